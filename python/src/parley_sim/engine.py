"""Starts and stops `parley serve`."""

import atexit
import json
import os
import secrets
import subprocess
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from . import java
from .client import AsyncClient, Client
from .wire import ParleyError

Option = str | int | float | bool | Path | Mapping[str, object] | list[str] | None

STOP_SECONDS = 90


class Engine:
    """A server of this process's own, on a free port of loopback. It ends when this process does, at the latest.

    Arguments and keywords are `serve`'s options: `Engine(domain="travel", max_steps=60)`. Finished episodes are
    stored as a run in `save_to`, which defaults to a new folder under runs/.
    """

    def __init__(
        self, *arguments: str, save_to: str | Path | None = None, java_options: Sequence[str] = (), **options: Option
    ) -> None:
        # The workers of one trainer start in the same second, so the time alone would not tell them apart.
        name = os.fspath(save_to or f"{time.strftime('%Y%m%d_%H%M%S')}_served_{secrets.token_hex(3)}")
        self.folder = Path(name if isinstance(save_to, Path) or os.path.dirname(name) else f"runs/{name}").absolute()
        self.token = secrets.token_hex(16)
        flags = [flag for key, value in ({"port": 0} | options).items() for flag in _flags(key, value)]
        serve = ["serve", "--stop-on-input", f"--save-to={self.folder}", *flags, *arguments]
        self._process = subprocess.Popen(
            java.command("engine.jar", serve, java_options),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Training goes on long enough for Java's optimising compiler to pay, even on a small machine.
            env={"PARLEY_JIT": "full", **os.environ, "PARLEY_TOKEN": self.token},
            # Ctrl-C in a notebook interrupts a cell, and must not end the server too.
            start_new_session=True,
            text=True,
        )
        self._owner = os.getpid()
        atexit.register(self._stop)
        assert self._process.stdout is not None
        # Java's own notices may come before the address.
        self.url = next((line.strip() for line in self._process.stdout if line.startswith("http://")), "")
        if not self.url:
            self._stop()
            raise self._failure("did not start")

    def client(self) -> Client:
        return Client(self.url, self.token)

    def async_client(self) -> AsyncClient:
        return AsyncClient(self.url, self.token)

    def close(self) -> None:
        """Stops the server, once its run is on disk. Episodes that are still open are dropped."""
        if self._stop():
            raise self._failure("failed")

    def _stop(self) -> int:
        """Returns the exit code, the first time."""
        if os.getpid() != self._owner or self._process.returncode is not None:  # A forked child is not the owner.
            return 0
        atexit.unregister(self._stop)
        try:
            # A line as well as the end of the pipe, which a forked child may be holding open.
            self._process.communicate("\n", timeout=STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
        return self._process.wait()

    def _failure(self, what: str) -> ParleyError:
        code = self._process.returncode
        return ParleyError(
            "engine_failed", f"The engine {what} (exit code {code}). It gave the cause on standard error."
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _flags(key: str, value: Option) -> list[str]:
    flag = "--" + key.replace("_", "-")
    if value is None or isinstance(value, bool):
        return [flag] if value else []
    if isinstance(value, list):
        return [f"{flag}={item}" for item in value]
    return [f"{flag}={json.dumps(value) if isinstance(value, Mapping) else value}"]
