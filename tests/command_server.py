"""Runs the pipparlor command for the tests without paying for Python's start and NumPy's import each time.

It imports the core once. For each request on standard input it then forks, and the child runs the command.
"""

import gc
import importlib
import json
import os
import pkgutil
import runpy
import signal
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from pipparlor_core.strategy.chances import forecaster

_STREAMS = ("stdin", "stdout", "stderr")
_SECONDS_ALLOWED = 120
ROUGH_PLAYOUT_COUNTS = {"MOST_GAMES": 200, "_GAMES_FOR_A_RIVALS_HOLD": 50}
"""The forecaster's constants that the screens' tests lower. A forked command gets the test's values."""


def run_forked(arguments, typed):
    """Run the command with this process's environment and folder, and return what subprocess.run would."""
    server = _server()
    with tempfile.TemporaryDirectory() as folder:
        stdin, stdout, stderr = (Path(folder, name) for name in _STREAMS)
        stdin.write_bytes(typed.encode())
        counts = {name: getattr(forecaster, name) for name in ROUGH_PLAYOUT_COUNTS}
        request = [list(map(os.fspath, arguments)), dict(os.environ), str(Path.cwd()), folder, counts]
        print(json.dumps(request), file=server.stdin, flush=True)
        status = int(server.stdout.readline())
        return subprocess.CompletedProcess(
            arguments, status, stdout.read_text("utf-8"), stderr.read_text("utf-8")
        )


@cache
def _server():
    return subprocess.Popen(
        [sys.executable, "-P", __file__], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )


def _become_command(arguments, environment, working_folder, streams_folder, playout_counts):
    vars(forecaster).update(playout_counts)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(working_folder)
    for number, name in enumerate(_STREAMS):
        os.dup2(os.open(Path(streams_folder, name), os.O_RDWR | os.O_CREAT), number)
    signal.alarm(_SECONDS_ALLOWED)
    sys.argv[1:] = arguments
    runpy.run_module("pipparlor_tui", run_name="__main__")
    sys.exit()


def _serve():
    for module in pkgutil.walk_packages(
        importlib.import_module("pipparlor_core").__path__, "pipparlor_core."
    ):
        importlib.import_module(module.name)
    for name in ("filelock", "rich.console", "rich.table"):
        importlib.import_module(name)
    gc.freeze()
    for line in sys.stdin:
        if (child := os.fork()) == 0:
            _become_command(*json.loads(line))
        os.write(1, b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))


if __name__ == "__main__":
    _serve()
