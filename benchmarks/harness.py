"""What the benchmarks share: the bundled lexicon, and running the command as a user does."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from dilmar import Lexicon
from pipeline import open_lexicon

DILMAR = str(Path(sys.executable).with_name("dilmar"))


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """The peak memory of its largest process."""
    output: bytes

    @property
    def json(self) -> Any:  # noqa: ANN401
        return json.loads(self.output)


@cache
def lexicon() -> Lexicon:
    return open_lexicon(personal=False)


@cache
def _home() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory()


def run(command: Sequence[object]) -> Run:
    """Runs with no personal list, and with cached bytecode as an installed copy has. Needs Linux or macOS."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("DILMAR_")}
    environment |= {"DILMAR_HOME": _home().name, "PYTHONDONTWRITEBYTECODE": ""}
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        began = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=errors, env=environment)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            raise SystemExit(f"{command} failed:\n{errors.read().decode()}")
        return Run(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), output.read())


def dilmar(*arguments: object) -> Run:
    return run([DILMAR, *arguments])
