"""What the commands write, on any system."""

import os
import subprocess
import sys

import pytest

from pipparlor_core.game.rules import PARLOR
from tests.helpers import COMMAND, WHOLE_CARD, run


@pytest.mark.parametrize("call", [["solo"], ["stats"], ["advise", "12345"], ["--help"]])
def test_a_closed_pipe_ends_quietly(call):
    read, write = os.pipe()
    os.close(read)
    result = subprocess.run(
        [*COMMAND, *call], input=WHOLE_CARD.encode(), stdout=write, stderr=subprocess.PIPE
    )
    os.close(write)
    assert (result.returncode, result.stderr) == (0, b"")


def test_piped_output_keeps_any_script_and_has_no_escape_codes():
    run("solo", "--name", "小明", "--no-boosts", typed=WHOLE_CARD)
    printed = run("review").stdout + run("stats").stdout + run("advise", "12345").stdout
    assert ("小明" in printed, "\x1b" in printed) == (True, False)


def test_a_log_that_nobody_reads_holds_up_nothing():
    script = """
import logging
from pipparlor_tui.cli.serve import UnhurriedLog
logging.basicConfig(handlers=[UnhurriedLog()])
for _ in range(30_000):
    logging.error("a game has ended" * 5)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as server:
        try:
            assert server.wait(60) == 0
        finally:
            server.kill()


def test_a_table_can_be_cached_beside_a_running_game(parlor):
    parlor.tables.solo("You", PARLOR, False).coach.wait()
    assert '"cached": true' in run("solve", "--no-boosts", "--json").stdout
