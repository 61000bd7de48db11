"""Runs the jars that the package holds."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from .wire import ParleyError

JARS = Path(__file__).with_name("jars")


def command(jar: str, arguments: Sequence[str], java_options: Sequence[str] = ()) -> list[str]:
    home = os.environ.get("JAVA_HOME")
    java = shutil.which("java", path=Path(home, "bin") if home else None)
    if java is None:
        place = f"in JAVA_HOME ({home})" if home else "on the PATH"
        raise ParleyError("no_java", f"Parley needs Java 17 or later, and there is no java {place}.")
    return [java, *java_options, "-jar", str(JARS / jar), *arguments]


def parley() -> NoReturn:
    _become("engine.jar")


def generator() -> NoReturn:
    _become("generator.jar")


def _become(jar: str) -> NoReturn:
    try:
        line = command(jar, sys.argv[1:])
    except ParleyError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    if sys.platform == "win32":  # There, exec gives the prompt back while the program still runs.
        sys.exit(subprocess.call(line))
    os.execv(line[0], line)
