import pytest
from textual import events

from pipparlor_core.game.rules import PARLOR
from pipparlor_tui.text.help import basics, keys, more, rules_and_boosts
from tests.helpers import BOTH, play_turns
from tests.tui.driving import click_on, in_loop, opened, screen_name, shown, until_shown


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (["backspace"], "can't be empty"),
        (["a", "down", "A"], "Two players"),
        (["x"] * 13, "12 characters at most"),
    ],
)
@in_loop
async def test_a_bad_name_gets_a_plain_message(parlor, keys, message):
    async with opened(parlor) as pilot:
        await pilot.press("f", *keys, "enter", "enter", "enter")
        assert message in await shown(pilot)
        assert screen_name(pilot) == "FriendsSetup"


@in_loop
async def test_pasted_escape_codes_never_reach_the_terminal(parlor):
    async with opened(parlor) as pilot:
        await pilot.press("s")
        pilot.app.post_message(events.Paste("\x1b[31mred"))
        await until_shown(pilot, "control characters")
        assert "\x1b" not in await shown(pilot)


@in_loop
async def test_set_up_by_mouse_is_remembered(parlor, launch):
    async with opened(parlor) as pilot:
        for text in ("Solo  ", "all cards", "Classic", "Off", " Start  "):
            await click_on(pilot, text)
        setup = pilot.app.screen.match.game.setup
    assert (
        (setup.rules, setup.boosts)
        == (launch().settings.rules, launch().settings.boosts)
        == ("classic", False)
    )


@in_loop
async def test_deleting_a_game_asks_first(parlor):
    for turns in (1, 2):
        play_turns(parlor.tables.friends(["[/]", "B"], PARLOR), turns).close()
    async with opened(parlor) as pilot:
        await pilot.press("u", "d")
        assert len(parlor.unfinished.waiting()) == 2
        await pilot.press("d")
        await until_shown(pilot, "1 game")
        assert "turn 1: [/], B" in await shown(pilot)
    assert len(parlor.unfinished.waiting()) == 1


@pytest.mark.parametrize("rules", BOTH)
@in_loop
async def test_every_help_page_can_be_read_to_its_end_on_the_smallest_screen(parlor, rules):
    parlor.profile.change_settings(rules=rules)
    async with opened(parlor) as pilot:
        await pilot.press("question_mark")
        for name, page in {
            "Basics": basics(rules),
            "Rules": rules_and_boosts(rules),
            "Keys": keys(),
            "More": more(),
        }.items():
            await pilot.press(*["end"] * (name != "Basics"))
            assert page[-1][1][-20:] in " ".join((await shown(pilot)).split())
            await pilot.press("right", *["right"] * (name == "Basics"))  # the playbook is longer, and scrolls


@pytest.mark.parametrize(("key", "last"), [("question_mark", "More"), ("t", "History")])
@in_loop
async def test_every_tab_stays_in_view_on_the_last_page(parlor, key, last):
    async with opened(parlor) as pilot:
        await pilot.press(key, "left")
        await pilot.wait_for_scheduled_animations()
        tabs = (await shown(pilot)).splitlines()[1]
        assert tabs.split()[4:] == ["▶", last]
