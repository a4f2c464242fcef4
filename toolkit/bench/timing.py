"""Measures one run of one process."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple


class Command(NamedTuple):
    arguments: list[str | Path]
    variables: Mapping[str, str] = {}
    # It prints the seconds that count, rather than being timed from start to end.
    times_itself: bool = False
    # Runs first, in the same folder and untimed, to fill the cache.
    before: "Command | None" = None


class Timing(NamedTuple):
    seconds: float
    # The most that the process, or the largest of its children, held in memory.
    megabytes: int


def measure(command: Command) -> Timing:
    """Runs the command in an empty folder. A command that fails ends the benchmarks."""
    with tempfile.TemporaryDirectory() as folder:
        if command.before:
            run(command.before, folder)
        return run(command, folder)


def run(command: Command, folder: str) -> Timing:
    with tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        with subprocess.Popen(
            command.arguments,
            cwd=folder,
            env={**os.environ, **command.variables},
            stdout=subprocess.PIPE if command.times_itself else subprocess.DEVNULL,
            stderr=errors,
        ) as process:
            printed = process.stdout.read() if process.stdout else b""
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status != 0:
            errors.seek(0)
            sys.exit(f"{' '.join(map(str, command.arguments))} failed:\n{errors.read()}")
    megabytes = usage.ru_maxrss >> (20 if sys.platform == "darwin" else 10)
    return Timing(float(printed) if command.times_itself else seconds, megabytes)
