"""Draws the pictures in docs/pictures from the real app: `make pictures`."""

import asyncio
import os
import threading
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from datetime import UTC, date, datetime
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pipparlor_core.career.daily import daily_setup
from pipparlor_core.coach.themes import PuzzleTheme
from pipparlor_core.folders import Folders
from pipparlor_core.game.challenge import Challenge
from pipparlor_core.game.challenge_code import code_of
from pipparlor_core.game.game import Game
from pipparlor_core.game.identity import derived_identity
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Computer, Player, Setup
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.table.match import Match
from pipparlor_core.play.table.opponent import Opponent
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_tui.app import ParlorApp
from pipparlor_tui.routes import Play, Review, Route, Train
from pipparlor_tui.text.game import headline_words
from pipparlor_tui.widgets.celebration import Celebration, Moment
from pipparlor_tui.widgets.flipbook import FRAME_SECONDS
from tools.svg import SIZE, animation, picture, screen_shapes

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
SEED, FILM_SEED = "picture-145", "film-136"
_RESTING_KEYS = {"h": 2.2, "r": 3, "1": 2.5}
"""The seconds to look at what these keys bring up."""


Shoot = Callable[..., Coroutine[Any, Any, str]]


def _duel(parlor: Parlor, moves_until: Callable[[Match], bool], seed: str = SEED) -> Match:
    """A game against Mako, in which a rival of middling strength stands in for the person."""
    players = (Player("You"), Player("Mako", Computer(Rival.MAKO, Level.NORMAL)))
    match = parlor.tables.start(Setup(Mode.RIVAL, players, PARLOR, seed))
    stand_in = Opponent(parlor.solutions, PARLOR, Computer(Rival.PIXEL, Level.NORMAL))
    while not moves_until(match):
        match.make(stand_in.step(match.game).moves[-1])
        match.finish_computer_turn()
    match.take_steps()
    return match


@asynccontextmanager
async def _camera(parlor: Parlor, opening: Route | None) -> AsyncIterator[tuple[ParlorApp, Shoot]]:
    """Gives the app, and a function that presses keys and draws what comes of them."""
    app, threads = ParlorApp(parlor, opening), threading.enumerate()
    app.animation_level = "none"
    async with app.run_test(size=SIZE) as pilot:

        async def shoot(*keys: str) -> str:
            for key in ("", *keys):
                await pilot.press(*key.split())
                await pilot.pause(0.05)
                while not app.gate.is_open or any(
                    each.daemon and each not in threads for each in threading.enumerate()
                ):
                    await pilot.pause(0.05)  # for the chances
                await pilot.pause(0.05)
                await pilot.pause()
            return screen_shapes(app)

        yield app, shoot


async def _still(parlor: Parlor, opening: Route | None, keys: str) -> str:
    async with _camera(parlor, opening) as (_, shoot):
        return picture(await shoot(*keys.split()))


async def _last_turn_and_review(parlor: Parlor) -> str:
    match = _duel(parlor, lambda match: match.game.turn == PARLOR.turns, FILM_SEED)
    async with _camera(parlor, Play(match)) as (app, shoot):
        frames = [(await shoot("space"), 1.5)]
        for key in ("h", "a", "space", "h", "a", "space", "enter", "enter"):
            frames.append((await shoot(key), _RESTING_KEYS.get(key, 0.9)))
        results = await shoot("x")
        assert match.outcome.kind == "won"
        party = app.screen.query_one(Celebration)
        for frame in range(4, 20, 2):
            party.view, party.display = (Moment("YOU WIN", headline_words(match)), frame), True
            frames.append((await shoot(), 2 * FRAME_SECONDS))
        party.stop()
        frames.append((results, 2.5))
        frames += [(await shoot(key), _RESTING_KEYS.get(key, 3)) for key in ("r", "1", "a")]
    return animation(frames)


def _last_weeks_chat(parlor: Parlor) -> str:
    """Return a week of Daily codes, in which rivals stand in for three friends."""
    friends = {
        "Ana": (Rival.MAKO, Level.HARD),
        "Ben": (Rival.NOVA, Level.HARD),
        "Zoë": (Rival.VEGA, Level.NORMAL),
    }
    codes = []
    for (name, rival), day in product(friends.items(), range(1, 8)):
        stand_in = Opponent(parlor.solutions, PARLOR, Computer(*rival))
        game = Game.start(daily_setup(Player(name), date(2027, 3, day)))
        while not game.is_over:
            game = stand_in.step(game)
        codes.append(code_of(Challenge(game, True, True).named(name, derived_identity(name))))
    return " ".join(codes)


def draw_all(folders: Folders) -> dict[str, str]:
    parlor = Parlor(folders, lambda: datetime(2027, 3, 10, 12, tzinfo=UTC))
    for boosts in (False, True):
        parlor.solutions.wait(SolutionKey(PARLOR, boosts))
    first = _duel(parlor, lambda match: True)
    scenes: dict[str, tuple[Route | None, str]] = {
        "hold": (Play(first), "space 1 3 5"),
        "rivals": (None, "r right"),
        "cards": (None, "s down space down down down down down down"),
    }
    pictures = {name: asyncio.run(_still(parlor, *scene)) for name, scene in scenes.items()}
    pictures["write"] = asyncio.run(_still(parlor, Play(first), "space enter"))
    done = _duel(parlor, lambda match: match.is_over)
    pictures["review"] = asyncio.run(
        _still(parlor, Review(parlor.reviews.of_game(done.record, done.game)), "")
    )
    pictures["train"] = asyncio.run(
        _still(parlor, Train(parlor.trainer.round(PuzzleTheme.BONUS)), "enter enter")
    )
    pictures["turn"] = asyncio.run(_last_turn_and_review(parlor))
    parlor.chats.take_paste(_last_weeks_chat(parlor))
    pictures["crowns"] = asyncio.run(_still(parlor, None, "e"))
    return {f"{name}.svg": svg for name, svg in pictures.items()}


if __name__ == "__main__":
    os.environ["COLORTERM"] = "truecolor"
    os.environ.pop("NO_COLOR", None)
    with TemporaryDirectory() as home:
        for name, svg in draw_all(Folders.under(Path(home))).items():
            (PICTURES / name).write_text(svg, encoding="utf-8")
