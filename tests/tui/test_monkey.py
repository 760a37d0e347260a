"""Thousands of seeded keys, clicks and resizes."""

import asyncio
from itertools import cycle
from random import Random
from types import SimpleNamespace

import pytest
from textual import events

from pipparlor_core.coach.themes import PuzzleTheme
from pipparlor_core.game.challenge_code import code_of
from pipparlor_core.game.game import Game
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR, Rules
from pipparlor_core.game.setup import Computer
from pipparlor_core.online import messages
from pipparlor_core.online.client import own_address
from pipparlor_core.online.server import room
from pipparlor_core.play.online import match as online_match
from pipparlor_core.play.online import session as online_session
from pipparlor_tui.routes import Pasted, Play, Replay, Train
from pipparlor_tui.screens.common import stray_key
from pipparlor_tui.screens.common.messages import Go
from pipparlor_tui.screens.household import export_import
from pipparlor_tui.screens.table.screen import TableScreen
from tests.core.game.test_challenge_code import CODE, challenge
from tests.core.online import fakes
from tests.core.online.fakes import Client, FakeConnection, Hall
from tests.core.play.test_family_table import NOVA, VEGA, pad, scratch_out
from tests.helpers import CLASSIC, IS_LONG_RUN, daily_code, finish, play_turns, quietly, take
from tests.tui.driving import in_loop, opened, point_at, rows, screen_name

KEYS = [
    "space",
    "enter",
    "up",
    "down",
    "left",
    "right",
    "tab",
    "escape",
    "question_mark",
    "backspace",
    "pagedown",
    "end",
    "home",
    "shift+tab",
    "é",
    "[",
    "/",
    "*",
]
KEYS += [*"123456abcdefghjklmnoprstuvwxyHN"]
PLAY = ["space", "enter", "enter", "enter", "1", "3", "down"]
SIZES = [(80, 24), (80, 24), (97, 33), (160, 48), (81, 60), (230, 25), (20, 5), (79, 40)]
ACTIONS = 1000 if IS_LONG_RUN else 240
ACTIONS_A_VISIT = 50 if IS_LONG_RUN else 15
QUITS = ("MenuScreen", "ResultsScreen", "OnlineResults")
"""Their bottom row has a Quit to click."""


def is_busy(screen):
    return getattr(screen, "is_busy", False)


def kind_of(screen):
    """One table serves many kinds of game."""
    setup = screen.match.game.setup if isinstance(screen, TableScreen) and hasattr(screen, "match") else None
    return type(screen), type(getattr(screen, "poser", None)), setup and (setup.dice_source, setup.scorepad)


def far_places(parlor):
    def puzzles(index):
        dealt = parlor.trainer.round(PuzzleTheme.SETS)
        for number in range(10):
            dealt.index = number
            attempt = dealt.wait(quietly)
            if number < index:
                attempt.write(attempt.game.richest_box)
        dealt.index = index
        return Train(dealt)

    def second_try():
        match = finish(parlor.tables.solo("[/]", PARLOR, True))
        return Replay(parlor.reviews.of_game(match.record, match.game), 0, 11)

    return [
        *(lambda route=route: route for route in ("lesson", "people", "export import", "calendar", "stats")),
        lambda: "groups",
        lambda: Pasted(
            parlor.chats.take_paste(" ".join(daily_code(name, "2027-03-01") for name in ("[/]", "Bo")))
        ),
        lambda: puzzles(0),
        lambda: puzzles(9),
        second_try,
        lambda: Play(take(parlor, CODE, "[/]")),
        lambda: Play(finish(take(parlor, code_of(challenge(seed="other")), "Ann"))),
        lambda: Play(parlor.tables.real_dice(["[/]", "小明"], CLASSIC, scorepad=True)),
        lambda: Play(parlor.tables.real_dice([*"ABCDEFGH"], Rules("yatzy"), scorepad=True)),
        lambda: Play(
            play_turns(
                parlor.tables.rival("[/]", NOVA, Rules("name = '[/]'\nbonus = 0\ntwo-pairs = all"), True), 5
            )
        ),
        lambda: Play(parlor.tables.real_dice(["[/]"], PARLOR, scorepad=False)),
        lambda: Play(scratch_out(pad(parlor, "5k 50", names=["[/]", *"BCDEFGH"]), leaving=4)),
        lambda: Play(parlor.tables.friends(["[/]", NOVA, "C", VEGA, "E", "F"], PARLOR)),
    ]


@pytest.mark.paints_every_frame
@pytest.mark.parametrize("seed", range(4) if IS_LONG_RUN else (0, 3))
@in_loop
async def test_no_crash_and_no_illegal_state(
    parlor, launch, monkeypatch, quick_rolls, seeds, use_card, seed, tmp_path
):
    use_card("yatzy")
    rng, hall, others, seen = Random(seed), Hall(), [], set()
    secrets = Random(seed)
    # Whatever address gets typed, there is no socket.
    monkeypatch.setattr(online_session, "ServerConnection", lambda *_, **__: FakeConnection(hall))
    monkeypatch.setattr(
        online_session,
        "Host",
        lambda *_: SimpleNamespace(address="localhost", url="ws://localhost:1", port=1, close=lambda: None),
    )
    monkeypatch.setattr(own_address, "own_addresses", lambda: [own_address.LOOPBACK])
    for module in (room, online_session, fakes):
        monkeypatch.setattr(module, "new_random", lambda: f"{secrets.getrandbits(128):032x}")
    monkeypatch.setattr(online_match, "steady_time", lambda: hall.now)
    # Whatever path gets typed, it is in the test's own folder.
    monkeypatch.setattr(export_import, "typed_path", lambda typed: tmp_path / "typed" / f"{len(typed) % 3}")
    (tmp_path / "typed").mkdir()
    monkeypatch.setattr(stray_key, "STRAY_SECONDS", 0)
    parlor.profile.change_settings(server="ws://localhost:1")
    finish(parlor.tables.rival("[/]", Computer(Rival.MAKO, Level.EASY), CLASSIC, True))
    play_turns(parlor.tables.friends(["[/]", "小明", "Zoë"], PARLOR), 35).close()
    visits = cycle(rng.sample(places := far_places(parlor), len(places)))
    async with opened(parlor, ascii_only=seed == 3) as pilot:
        app = pilot.app
        app.animation_level = "full" if seed % 2 else "none"
        for action in range(ACTIONS):
            if (action + 1) % ACTIONS_A_VISIT == 0 and not is_busy(app.screen):
                # Chance alone seldom finds the way to these.
                app.post_message(Go(next(visits)(), app.screen))
                await pilot.pause()
            luck, (width, height) = rng.random(), app.size
            if luck < 0.01 or width < 80:
                await pilot.resize_terminal(*rng.choice(SIZES))
            elif luck < 0.15:
                x, y = rng.randrange(width), rng.randrange(height - (screen_name(pilot) in QUITS))
                point_at(pilot, x, y, events.MouseDown, events.MouseUp)
                await pilot.pause()
            else:
                at_table = isinstance(app.screen, TableScreen)
                key = (
                    "escape"
                    if luck < 0.2 and not at_table
                    else rng.choice(PLAY if at_table and luck < 0.75 else KEYS)
                )
                app.post_message(events.Key(key, key if len(key) == 1 else None))
                await pilot.pause(0)
            while not app.gate.is_open or is_busy(app.screen):
                await asyncio.sleep(0)
            for code in [code for code, each in hall.lobby.rooms.items() if not each.is_full]:
                others.append(Client(hall).hello("join", "[BOB]", room=code))
                others[-1].say(messages.Reveal(others[-1].nonce))
            hall.wait(2)
            if parlor.online.session:
                app.wake()
            seen.add(kind_of(app.screen))
            assert app.return_code is None
            assert seed != 3 or "".join(rows(pilot)).isascii()
            if match := getattr(app.screen, "match", None):
                assert Game.replay(match.game.setup, match.game.moves) == match.game == match.record.replay()
        await pilot.pause()
    assert len(seen) >= (16 if IS_LONG_RUN else 12)
    parlor.close()
    after = launch()
    cached = after.profile.totals()
    (after.folders.data / "index.sqlite3").unlink(missing_ok=True)
    assert launch().profile.totals() == cached
    after.unfinished.settle_ended()
    assert after.store.files.take_notices() == []
