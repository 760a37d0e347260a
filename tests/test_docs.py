"""The docs' examples run, and their pictures and links are current."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from pipparlor_core.career.directory import Directory
from pipparlor_core.folders import Folders
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.game import Game
from pipparlor_core.game.rules import Rules, house_card
from pipparlor_core.play.table.match import Match
from pipparlor_core.store.settings import Settings
from pipparlor_core.strategy.solver.solution import Solution
from tests.helpers import IS_LONG_RUN, ROOT
from tools.pictures import PICTURES, draw_all

PAGES = {
    path: path.read_text(encoding="utf-8") for path in [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/*.md"))]
}


def blocks(language):
    return [block for text in PAGES.values() for block in re.findall(f"```{language}\n(.*?)```", text, re.S)]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("example", [part for block in blocks("console") for part in block.split("$ ")[1:]])
def test_a_command_prints_what_the_docs_say(example, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    command, _, expected = example.partition("\n")
    printed = subprocess.run(command, shell=True, check=True, capture_output=True, encoding="utf-8").stdout
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert doctest.OutputChecker().check_output(expected, printed, flags), printed


@pytest.mark.parametrize("block", blocks("pycon"))
def test_the_python_example(block):
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(block, {}, "docs", None, 0))
    assert result.attempted and not result.failed


def test_the_settings_example_gives_every_default(home, launch):
    (example,) = (block for block in blocks("toml") if "[boxes]" not in block)
    (home / "config").mkdir()
    (home / "config" / "settings.toml").write_text(example, encoding="utf-8")
    parlor = launch()
    assert (parlor.settings, parlor.household.take_notices()) == (Settings(), [])
    assert re.findall(r"^\w+", example, re.M) == ["version", *Settings.__struct_fields__]


def test_the_example_card_can_be_played():
    (example,) = (block for block in blocks("toml") if "[boxes]" in block)
    assert house_card(example, "").label(Box.FIVE_KIND) == "Jackpot"


@pytest.mark.skipif(not IS_LONG_RUN, reason="make test-long checks them before a release")
def test_the_pictures_are_current(home):
    stored = {path.name: path.read_text(encoding="utf-8") for path in PICTURES.glob("*.svg")}
    assert draw_all(Folders.under(home)) == stored, "run make pictures"
    assert len(stored["turn.svg"].encode()) < 1_000_000


def test_every_link_leads_somewhere():
    def leads_somewhere(page, file, heading):
        target = page.parent / file if file else page
        headings = re.findall(r"^#+ (.*)", PAGES.get(target, ""), re.M)
        anchors = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
        return target.exists() and heading in ("", *anchors)

    links = [
        (page, *link) for page, text in PAGES.items() for link in re.findall(r"\]\(([^)#]*)#?([^)]*)", text)
    ]
    assert links
    assert [link for link in links if not leads_somewhere(*link)] == []


@pytest.mark.parametrize("central", [Game, Rules, Match, Directory, Solution])
def test_the_example_in_a_central_class(central):
    (example,) = (each for each in doctest.DocTestFinder(recurse=False).find(central) if each.examples)
    assert not doctest.DocTestRunner().run(example).failed
