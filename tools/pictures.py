"""Draws the pictures in docs/pictures from the real app: `make pictures`."""

import asyncio
import os
import threading
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from pipparlor_core.folders import Folders
from pipparlor_core.game.moves import Roll, Write
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Computer
from pipparlor_core.play.match import Match
from pipparlor_core.play.opponent import Opponent
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.strategy.table_file import TableKey
from pipparlor_tui.app import ParlorApp
from pipparlor_tui.routes import Play, Review, Route
from tools.svg import screen_svg

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
SEED = "picture"


def _duel(parlor: Parlor, moves_until: Callable[[Match], bool]) -> Match:
    """A game against Mako, in which a rival of middling strength stands in for the person."""
    dealt = parlor.rival("You", Computer(Rival.MAKO, Level.NORMAL), Rules.PARLOR, True, SEED).record
    match = Match(
        replace(dealt, setup=replace(dealt.setup, practice=False)), parlor.store, parlor.advisors, parlor.now
    )
    stand_in = Opponent(parlor.advisors, Rules.PARLOR, Computer(Rival.PIXEL, Level.NORMAL))
    while not moves_until(match):
        move = stand_in.step(match.game).moves[-1]
        if isinstance(move, Roll):
            match.roll(move.held)
        elif isinstance(move, Write):
            match.write(move.box)
        match.finish_computer_turn()
    return match


async def _draw(parlor: Parlor, opening: Route | None, keys: str) -> str:
    app, threads = ParlorApp(parlor, opening), threading.enumerate()
    app.animation_level = "none"
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        await pilot.press(*keys.split())
        while any(thread.daemon and thread not in threads for thread in threading.enumerate()):
            await pilot.pause(0.05)  # for the chances
        await pilot.pause(0.05)
        await pilot.pause()
        return screen_svg(app)


def draw_all(folders: Folders) -> dict[str, str]:
    parlor = Parlor(folders, lambda: datetime(2027, 3, 10, 12, tzinfo=UTC))
    parlor.advisors.wait(TableKey(Rules.PARLOR, boosts=True))

    def glow_differs(match: Match) -> bool:
        game = match.game
        if game.turn < 5 or not match.held:
            return False
        return 9 <= game.legal_boxes[match.coach.best_box(game)] < game.legal_boxes[game.richest_box]

    playing, done = _duel(parlor, glow_differs), _duel(parlor, lambda match: match.is_over)
    scenes: dict[str, tuple[Route | None, str]] = {
        "table": (Play(playing), ""),
        "review": (Review(parlor.review(done.record, done.game)), ""),
        "rivals": (None, "r right"),
    }
    return {f"{name}.svg": asyncio.run(_draw(parlor, *scene)) for name, scene in scenes.items()}


if __name__ == "__main__":
    os.environ["COLORTERM"] = "truecolor"
    os.environ.pop("NO_COLOR", None)
    with TemporaryDirectory() as home:
        for name, picture in draw_all(Folders.under(Path(home))).items():
            (PICTURES / name).write_text(picture, encoding="utf-8")
