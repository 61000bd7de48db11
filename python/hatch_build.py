"""Puts the jars into the package, building them with Maven unless PARLEY_JARS names their folder."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

JARS = ("engine.jar", "generator.jar")


class JarsHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        checkout = Path(self.root).parent
        target = Path(self.root, "src", "parley_sim", "jars")
        # A source distribution has no Java sources, and holds the jars already.
        if not Path(self.root, "PKG-INFO").exists():
            source = Path(os.environ.get("PARLEY_JARS") or build_jars(checkout))
            target.mkdir(exist_ok=True)
            for jar in JARS:
                shutil.copyfile(source / jar, target / jar)
            shutil.copyfile(checkout / "LICENSE", target / "LICENSE")
        build_data["artifacts"].append("/src/parley_sim/jars/*")


def build_jars(checkout: Path) -> Path:
    maven = shutil.which("mvn")
    if maven is None:
        raise RuntimeError("Building from source needs Maven and JDK 17 or later. A release's wheel needs only Java.")
    subprocess.run(
        [maven, "--batch-mode", "--quiet", "-Dquick", "-Dmaven.test.skip", "package"], cwd=checkout, check=True
    )
    return checkout
