import pytest
from textual import events

from pipparlor_core.game.rules import PARLOR
from pipparlor_tui.screens import waiting
from tests.core.game.test_challenge_code import CODE
from tests.tui.driving import in_loop, opened, prose, screen_name, shown, until, until_shown


def hearing(friend, condition):
    def check():
        friend.online.session.pump()
        return condition()

    return check


@in_loop
async def test_hosting_a_game_resigning_and_a_rematch(parlor, friend):
    async with opened(parlor) as pilot:
        await pilot.press("o", "right", "enter")
        assert "call you?" in await shown(pilot)
        await pilot.press("Z", "o", "enter")
        assert "Host the room here?" in await shown(pilot)
        assert parlor.online.session is None
        await pilot.press("enter")
        await until(pilot, lambda: parlor.online.session.link)
        assert parlor.online.session.link in await shown(pilot) and "leaving ends the invite" in await shown(
            pilot
        )
        friend.online.join("[/]", parlor.online.session.link)
        await until(pilot, hearing(friend, lambda: screen_name(pilot) == "GameScreen"))
        match = parlor.online.session.match
        await pilot.press("space")
        await until(pilot, hearing(friend, lambda: match.game.dice))
        await pilot.press("2", "h")
        await until(pilot, hearing(friend, lambda: friend.online.session.match.held == (1,)))
        assert "no hints" in await prose(pilot)
        assert "Your turn, " in await prose(pilot)
        await pilot.press("q")
        assert "Leave this game?" in await shown(pilot)
        await pilot.press("escape", "x", "escape", "x")
        await until(
            pilot,
            hearing(
                friend, lambda: screen_name(pilot) == "OnlineResults" and friend.online.session.match.is_over
            ),
        )
        for words in ("[/] wins", "Zo resigned.", "Dice checked: 1 of 1 roll fair.", "Zo (you)"):
            assert words in await prose(pilot)
        friend.online.session.offer_rematch()
        await until(pilot, lambda: match.other == "rematch")
        assert "[/] wants a rematch!" in await prose(pilot)
        await pilot.press("p")
        await until(pilot, hearing(friend, lambda: screen_name(pilot) == "GameScreen"))
        assert "[/]'s turn" in await prose(pilot) and "Series: Zo 0, [/] 1" in await shown(pilot)
        await pilot.press("escape", "l")
        assert (await shown(pilot)).count("Online, turn 1: [/]'s move when you left") == 1
        assert parlor.online.session is None


@in_loop
async def test_the_wait_offers_a_rival_and_the_server_is_remembered(parlor, server, launch, monkeypatch):
    monkeypatch.setattr(waiting, "RIVAL_OFFER_SECONDS", 0)
    async with opened(parlor) as pilot:
        await pilot.press("o", "left")
        assert "Needs a server" in await shown(pilot)
        await pilot.press("enter")
        assert "needs a server's address" in await shown(pilot)
        await pilot.press("down", *server.url, "enter")
        await until(pilot, lambda: parlor.online.session and parlor.online.session.connected)
        assert "Nobody yet" in await shown(pilot)
        await pilot.press("r")
        assert (screen_name(pilot), parlor.online.session) == ("RivalSetup", None)
    assert launch().settings.server == server.url


@in_loop
async def test_a_room_that_cannot_be_joined_says_why(parlor, server):
    async with opened(parlor) as pilot:
        await pilot.press("o", "right", "right", "down", *f" {server.url}/abc", "enter", "A", "enter")
        await until(pilot, lambda: parlor.online.session and parlor.online.session.failure)
        assert "That room is unknown" in await shown(pilot) and "ask for a new link" in await shown(pilot)


@pytest.mark.parametrize("keys", ["", "o"])
@in_loop
async def test_a_pasted_link_is_taken_wherever_a_challenge_is(parlor, friend, server, pump, keys):
    parlor.profile.change_settings(name="Bob")
    friend.online.invite("Ann", PARLOR, server.url)
    pump(lambda: friend.online.session.link)
    async with opened(parlor) as pilot:
        await pilot.press(*keys)
        pilot.app.post_message(events.Paste(f"Come and play:\n<{friend.online.session.link}>. See you!"))
        await until_shown(pilot, "Takes the seat")
        await pilot.press("enter")
        await until(pilot, hearing(friend, lambda: screen_name(pilot) == "GameScreen"))


@in_loop
async def test_a_guest_reads_the_clock_first_and_can_leave_a_slow_game(
    parlor, friend, server, pump, monkeypatch
):
    monkeypatch.setattr(waiting, "CLOCK_SHOWN_SECONDS", 1000)
    parlor.profile.change_settings(name="Bob")
    friend.online.invite("Ann", PARLOR, server.url, None, 86_400)
    pump(lambda: friend.online.session.link)
    async with opened(parlor) as pilot:
        await pilot.press("o", "right", "right")
        assert "Link" in (text := await shown(pilot)) and "Server" not in text and "Rules" not in text
        pilot.app.post_message(events.Paste(friend.online.session.link))
        await pilot.press("enter")
        await until(
            pilot,
            hearing(friend, lambda: parlor.online.session.match and parlor.online.session.match.started),
        )
        assert "The clock: 1 day a move." in await shown(pilot) and screen_name(pilot) == "WaitingScreen"
        await pilot.press("enter")
        await until_shown(pilot, "Ann's turn, 23 h 59 min")
        await pilot.press("escape", "enter")
        assert "Ann's move when you left" in await shown(pilot)


@in_loop
async def test_a_challenge_is_offered_with_no_server(parlor):
    async with opened(parlor) as pilot:
        await pilot.press("o", "enter")
        assert "finish a Solo or Daily game first" in await shown(pilot)
        await pilot.press("down")
        pilot.app.post_message(events.Paste(f"Beat this!\nCode: {CODE}"))
        await until_shown(pilot, "Against Ann")
