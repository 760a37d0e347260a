import pytest

from pipparlor_core.game.rules import PARLOR
from pipparlor_core.online import messages
from pipparlor_core.online.server import room
from pipparlor_core.play.online import match as online_match
from pipparlor_core.play.online import session as online_session
from pipparlor_tui.routes import Play
from pipparlor_tui.screens import waiting
from tests.core.online import fakes
from tests.tui.driving import in_loop, opened, screen_name, still_app, until
from tests.tui.fitting import faults_along


@pytest.fixture
def invited(parlor, monkeypatch):
    """A room on a lobby with no sockets, with its secrets and clocks fixed."""
    for module in (room, online_session, fakes):
        monkeypatch.setattr(module, "new_random", lambda: "1" * 32)
    monkeypatch.setattr(room.secrets, "token_bytes", lambda count: bytes(range(count)))
    for module in (online_match, waiting):
        monkeypatch.setattr(module, "monotonic", lambda: 0)
    hall = fakes.Hall()
    monkeypatch.setattr(online_session, "ServerConnection", lambda *_, **__: fakes.FakeConnection(hall))
    parlor.online.invite("Zoë", PARLOR, "wss://dice.example")
    parlor.online.session.pump()
    parlor.online.session.pump()
    return hall


def begin(parlor, hall):
    other = fakes.Client(hall).hello("join", "[BOB]", room=next(iter(hall.lobby.rooms)))
    other.say(messages.Reveal(other.nonce))
    parlor.online.session.pump()
    parlor.online.session.pump()
    parlor.online.session.match.roll(())
    parlor.online.session.pump()
    return other


def test_setup(snap_compare, parlor):
    assert snap_compare(still_app(parlor), press=["o"])


def test_waiting(snap_compare, parlor, invited):
    app = still_app(parlor)
    app._opening = "waiting"
    assert snap_compare(app)


@pytest.mark.parametrize("key", ["1", "escape"])
def test_table(snap_compare, parlor, invited, key):
    begin(parlor, invited)
    assert snap_compare(still_app(parlor, parlor.online.session.match), press=[key])


def test_results(snap_compare, parlor, invited):
    begin(parlor, invited).say(messages.Resign())
    assert snap_compare(still_app(parlor, parlor.online.session.match), press=["z"])


@in_loop
async def test_the_wait_the_table_and_the_results_fit_in_every_language(parlor, invited, spoken):
    async with opened(parlor) as pilot:
        await pilot.app._open("waiting", pilot.app.screen)
        faults = await faults_along(pilot, "", spoken)
        other = begin(parlor, invited)
        await until(pilot, lambda: screen_name(pilot) == "GameScreen")
        faults |= await faults_along(pilot, "1 escape escape", spoken)
        other.say(messages.Resign())
        parlor.online.session.pump()
        await pilot.app._open(Play(parlor.online.session.match), pilot.app.screen)
        assert screen_name(pilot) == "OnlineResults"
        assert faults | await faults_along(pilot, "z", spoken) == set()
