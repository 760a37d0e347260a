"""The catalogues, which language is spoken, and what stays English."""

import json
import os
import plistlib
import re
import subprocess
import sys
import unicodedata
from itertools import combinations
from pathlib import Path

import pytest

from pipparlor_core.game.box_names import is_brand, squeezed
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.parsing import parse_box
from pipparlor_core.game.rules import Rules
from pipparlor_tui.text import language
from pipparlor_tui.text.language_choice import follow_setting
from tests.helpers import COMMAND, WHOLE_CARD, run
from tests.tui.driving import in_loop, opened, shown
from tools import words

SHIPPED = ["de", "fr", "pt_BR", "sv"]


@pytest.fixture(scope="module")
def english_messages():
    return words.template()


def catalogue(code):
    return words.stored(language.CATALOGUES / f"{code}.po")


@pytest.mark.parametrize("code", language.languages()[1:])
def test_a_catalogue_is_whole_and_compiled(english_messages, code):
    stored = catalogue(code)
    assert list(words.faults(stored, english_messages)) == []
    assert words.compiled(stored) == (language.CATALOGUES / f"{code}.mo").read_bytes(), "run make words"
    said = {word for message in stored if message.id for word in str(message.string).casefold().split()}
    assert {word for word in map(squeezed, said) if is_brand(word) or word in ("kniffel", "yams")} <= {
        "yacht",
        "yatzy",
    }


def test_no_catalogue_has_a_sentence_of_another():
    sentences = [{str(each.string) for each in catalogue(code) if each.id} for code in SHIPPED]
    shared = {text for one, other in combinations(sentences, 2) for text in one & other}
    assert [text for text in shared if len(re.findall(r"(?<![{\w-])[^\W\d]{3,}", text)) > 3] == []


def test_a_missing_or_stale_message_or_a_lost_place_is_a_fault(english_messages):
    stored = catalogue("de")
    stored.delete("Roll")
    stored.add("Gone", "Weg")
    stored["Turn {turn}"].string = "Runde {runde}"
    assert sorted(words.faults(stored, english_messages)) == [
        "its places differ: Turn {turn}",
        "missing: Roll",
        "stale: Gone",
    ]


@pytest.mark.parametrize("code", SHIPPED)
def test_a_box_is_read_by_its_name_in_any_language_with_or_without_accents(code):
    for box in Box:
        name = (
            language.catalogue_of(code).gettext(box.usual_name.text)
            if not box.usual_name.context
            else language.catalogue_of(code).pgettext(box.usual_name.context, box.usual_name.text)
        )
        card = Rules("generala" if box is Box.FIVE_AGAIN else "yatzy")
        bare = unicodedata.normalize("NFD", name.replace("ß", "ss")).encode("ascii", "ignore").decode()
        assert {parse_box(each, card) for each in (name, bare, name.upper())} == {box}


@pytest.mark.parametrize(
    ("system", "roll"),
    [
        ({"LANG": "de_AT.UTF-8"}, "Würfeln"),
        ({"LANG": "pt_PT"}, "Rolar"),
        ({"LANG": "de_DE", "LC_ALL": "fr_CA.UTF-8"}, "Lancer"),
        ({"LANG": "en_GB", "LANGUAGE": "nl:sv"}, "Slå"),
        ({"LANG": "C", "LANGUAGE": "sv"}, "Roll"),
        ({"LANG": "ja_JP"}, "Roll"),
    ],
)
def test_the_language_follows_the_system(monkeypatch, system, roll):
    monkeypatch.delenv("LC_ALL")
    for name, value in ({"LC_MESSAGES": "", "LANGUAGE": ""} | system).items():
        monkeypatch.setenv(name, value)
    follow_setting("")
    assert language.tr("Roll") == roll


def test_numbers_and_plurals_follow_the_language():
    language.speak("de")
    assert (
        language.tr("Worth {points:.1f} points a game.", points=2.5)
        == "Die Regel bringt 2,5 Punkte je Spiel."
    )
    assert language.tr_n("{count:,} coin", "{count:,} coins", 1234) == "1.234 Münzen"
    language.speak("fr")
    assert language.tr_n("{count:,} coin", "{count:,} coins", 0) == "0 jeton"


@in_loop
async def test_a_choice_in_settings_shows_at_once_and_is_that_persons_own(parlor, launch):
    async with opened(parlor) as pilot:
        await pilot.press("g", "down", "right", "right")
        assert "Einstellungen" in (settings := await shown(pilot)) and "Esc Zurück" in settings
        await pilot.press("escape")
        menu = await shown(pilot)
        assert all(text in menu for text in ("Fünf Würfel", "Anleitung", "Q Ende", "0 Münzen"))
    language.speak("en")
    async with opened(launch()) as pilot:
        assert "Anleitung" in await shown(pilot)
    async with opened(parlor) as pilot:
        await pilot.press("w", "a", "B", "o", "enter", "enter")
        assert parlor.household.current.name == "Bo" and "How to play" in await shown(pilot)


def test_a_pipe_gets_english_unless_it_asks(monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    assert "Turn 1 of 13" in run("solo", "--seed", "demo").stdout
    asked = run("solo", "--seed", "demo", "--language", "de", typed=WHOLE_CARD).stdout
    assert "Kleine Straße" in asked and "Dice: 3 2 5 1 4\n" in asked
    assert asked.splitlines()[-1].startswith("Final score: ")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_errors_that_go_to_a_file_are_english_beside_a_terminal(monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    ours, theirs = os.openpty()
    with os.fdopen(ours, "rb", buffering=0) as seen, os.fdopen(theirs, "wb") as terminal:
        command = [*COMMAND, "advise", "3335"]
        logged = subprocess.run(command, stdout=terminal, stderr=subprocess.PIPE, timeout=120).stderr
        subprocess.run(command, stdout=terminal, stderr=terminal, timeout=120)
        assert b"give all five" in logged and "Würfel" in seen.read(1000).decode()


def test_a_mac_without_lang_follows_its_preferences(monkeypatch, tmp_path):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    (folder := tmp_path / "Library/Preferences").mkdir(parents=True)
    stored = plistlib.dumps({"AppleLanguages": ["nl-NL", "pt-BR", "en"]}, fmt=plistlib.FMT_BINARY)
    (folder / ".GlobalPreferences.plist").write_bytes(stored)
    with monkeypatch.context() as mac:
        mac.setattr(Path, "home", lambda: tmp_path)
        mac.setattr(sys, "platform", "darwin")
        follow_setting("")
    assert language.tr("Roll") == "Rolar"


def test_json_is_the_same_in_every_language():
    english, german = (run("advise", "33356", "--json", "--language", code).stdout for code in ("en", "de"))
    assert json.loads(german) == json.loads(english)


def test_help_and_errors_are_translated():
    usage = run("--help", "--language", "sv").stdout
    assert usage.startswith("användning: ") and not re.search(r"\b(the|and|show|commands|options)\b", usage)
    refused = run("advise", "33356", "--filled", "kåk=24", "--language", "fr")
    assert refused.returncode == 2 and "Full" in refused.stderr and "impossible" in refused.stderr


@pytest.mark.parametrize(("code", "name"), [("de", "Grosse Strasse"), ("sv", "Kak"), ("pt_BR", "Premios")])
def test_ascii_keeps_words_readable(code, name):
    output = run("solo", "--seed", "demo", "--ascii", "--language", code, typed="card\n").stdout
    assert output.isascii() and name in output


def test_the_core_has_every_catalogues_box_names():
    stored = [catalogue(code) for code in language.languages()[1:]]
    assert words.BOX_NAMES.read_text(encoding="utf-8") == words.box_names(stored), "run make words"
