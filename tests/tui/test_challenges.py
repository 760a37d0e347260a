"""Challenges in both front ends."""

import re
import sys

import pytest
from textual import events

from pipparlor_core.game.challenge_code import code_of, read_code
from pipparlor_core.game.rules import PARLOR
from tests.core.game.test_challenge_code import CODE, SENT, challenge
from tests.helpers import WHOLE_CARD, finish, first_code_in, play_turns, run
from tests.tui.driving import in_loop, opened, prose, shown, until_shown
from tests.tui.test_family_table import open_tab


def code_in(text):
    return re.search("^Code: (.*)", text, re.M)[1]


async def paste(pilot, text):
    pilot.app.post_message(events.Paste(text))
    return await shown(pilot)


def test_a_challenge_and_its_reply_in_line_mode():
    assert run("challenge").returncode == 2
    run("players", "add", "Bob")
    first = run("solo", "--name", "Ann", typed=WHOLE_CARD).stdout
    sent = run("challenge").stdout
    assert sent == f"Code: {code_in(first)}\n"
    second = run("challenge", "try", sent.lower(), "--player", "Bob", typed="hint\n" + WHOLE_CARD).stdout
    turns = re.findall(r"^(Ann|Bob) wrote", second, re.M)
    assert turns == ["Bob", "Ann"] * 13
    assert "This game has no hints" in second and re.search("to beat Ann's|have beaten Ann's", second)
    reply = run("challenge", code_in(second)).stdout
    assert "left to earn" in first and "left to earn" not in reply
    assert "Ann had the coach's help" in second and "You had the coach's help" in reply
    endings = [
        sorted(re.findall("^(?:Final score|Winner|Draw|You two).*", text, re.M)) for text in (second, reply)
    ]
    assert endings[0] == endings[1] and len(endings[0]) == 4


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_name_is_asked_once_on_a_terminal(parlor, on_terminal):
    finish(parlor.tables.solo("You", PARLOR, False))
    assert read_code(code_in(run("challenge").stdout)).name == "Player"
    game = on_terminal("challenge")
    game.read_until("call you?")
    game.type("Zoë\n")
    game.read_until("Code: ")
    assert "call you" not in on_terminal("challenge").read_until("Code: ")
    assert read_code(code_in(run("challenge").stdout)).name == "Zoë"


@in_loop
async def test_pasting_playing_comparing_and_sending_back(parlor):
    async with opened(parlor) as pilot:
        await paste(pilot, CODE[:50])
        await until_shown(pilot, "cut short")
        await paste(pilot, f"Beat this\n> {CODE[:40]}\n> {CODE[40:]}")
        await until_shown(pilot, "Against Ann")
        match = pilot.app.screen.match
        await pilot.press("space", "enter", "enter")
        assert "Ann wrote" in await prose(pilot) and match.scoreboard.cards[1].turns_played == 1
        play_turns(match, 11)
        await pilot.press("space", "enter", "enter")
        await until_shown(pilot, "Ann had the coach")
        assert f"Ann {SENT.score}" in (words := await prose(pilot)) and "first differed" in words
        assert "pays no coins" not in words and "Seed" not in words
        await pilot.press("i")
        assert "A challenge pays no coins." in (details := await shown(pilot)) and "Seed" in details
        await pilot.press("escape", "r", "right")
        assert "Ann on this roll: " in await prose(pilot)
        await pilot.press("tab")
        assert "You on this roll: " in await prose(pilot)
        await pilot.press("escape", "escape", "c", "enter")
        assert "can't be empty" in await shown(pilot)
        await pilot.press(*"[/]", "enter")
        await until_shown(pilot, "Your message")
        assert first_code_in(await shown(pilot)).name == first_code_in(pilot.app.clipboard).name == "[/]"
        await pilot.press("escape", "escape")
        await open_tab(pilot, "History")
        await until_shown(pilot, f"Ann had {SENT.score}")
        await pilot.press("escape")
        await open_tab(pilot, "Opponents")
        await until_shown(pilot, "Ann - - - - won 1 of 1")


@in_loop
async def test_the_longest_message_is_whole_on_screen_from_the_history(parlor):
    finish(parlor.tables.solo("Bo", PARLOR, True, "".join(chr(33 + n % 94) for n in range(200))))
    async with opened(parlor) as pilot:
        await open_tab(pilot, "History")
        await pilot.press("c")
        assert first_code_in(await shown(pilot)) == first_code_in(pilot.app.clipboard)


@in_loop
async def test_a_friends_daily_is_in_the_calendar(parlor):
    own = finish(parlor.tables.daily("You")).game.card.total
    sent = challenge(seed="daily-2027-03-10", boosts=False, unaided=True)
    async with opened(parlor) as pilot:
        await paste(pilot, code_of(sent))
        await until_shown(pilot, "Luck aside")
        await until_shown(pilot, f"1. You {own}")
        assert f"2. Ann {sent.score}" in (words := await prose(pilot)) and "coins," not in words
        await pilot.press("y")
        await until_shown(pilot, f"10: {own}+")


@in_loop
async def test_the_link_field_takes_the_link_out_of_a_message(parlor):
    async with opened(parlor) as pilot:
        await pilot.press("o", "right", "right", "down")
        await paste(pilot, "Hello!\rCome and play: ws://host:9/abc\rBye")
        assert re.search(r"Link +ws://host:9/abc ", await shown(pilot))


@in_loop
async def test_the_reviews_file_is_copied_only_when_asked(parlor):
    path = parlor.store.finished.path(finish(parlor.tables.solo("Bo", PARLOR, False)).record.id)
    async with opened(parlor) as pilot:
        await open_tab(pilot, "History")
        await pilot.press("enter", "f")
        assert "s file" in await shown(pilot) and not pilot.app.clipboard
        await pilot.press("c")
        assert pilot.app.clipboard == str(path)
