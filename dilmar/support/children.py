"""A program that Dilmar runs. It and all that it starts end when Dilmar is done with it, however that comes about."""

import atexit
import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

_GRACE_SECONDS = 2.0
# It waits for the end of its input, which comes even if this process is killed.
_WATCHDOG = 'read line; sleep 1; kill -s KILL -- "-$1"'

_running: set["Child"] = set()


class Child:
    """Has pipes to its standard input and output. While `is_busy`, it would not notice the end of its input."""

    def __init__(self, command: Sequence[str], environment: Mapping[str, str], folder: Path | None = None) -> None:
        import subprocess  # A quick command runs no program, and does not wait for this import.

        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        # In a session of its own it has one process group to end, and Ctrl-C is for Dilmar alone.
        self.process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, env=environment, cwd=folder, start_new_session=True
        )
        self.is_busy = False
        self._watchdog = None
        _running.add(self)
        if os.name == "posix":
            watch = ["/bin/sh", "-c", _WATCHDOG, "sh", str(self.process.pid)]
            self._watchdog = subprocess.Popen(watch, stdin=pipe, stdout=nowhere, stderr=nowhere, start_new_session=True)

    def end(self) -> None:
        """Close its input, give it a moment to finish unless it is busy, and kill what is left."""
        import subprocess

        try:
            with suppress(OSError, subprocess.TimeoutExpired, RuntimeError):
                if not self.is_busy and self.process.stdin:
                    self.process.stdin.close()
                    self.process.wait(_GRACE_SECONDS)
        finally:
            self._kill()
            _running.discard(self)

    def _kill(self) -> None:
        import signal
        import subprocess

        for process in filter(None, (self.process, self._watchdog)):
            with suppress(OSError):
                if sys.platform == "win32":
                    subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
                else:
                    os.killpg(process.pid, signal.SIGKILL)
            with suppress(subprocess.TimeoutExpired):
                process.wait(_GRACE_SECONDS)
        if self._watchdog and self._watchdog.stdin:
            self._watchdog.stdin.close()


@atexit.register
def end_children() -> None:
    for child in list(_running):
        child.end()
