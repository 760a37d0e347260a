"""Draws the pictures in docs/pictures from the real app: `make pictures`."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from pipparlor_core.folders import Folders
from pipparlor_core.game.rules import Rules
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.app import ParlorApp
from tools.svg import screen_svg

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"


async def draw(home: Path) -> None:
    parlor = Parlor(Folders.under(home))
    match = parlor.friends(["Nova", "Pixel"], Rules.PARLOR, "picture")
    for _ in range(10):
        match.roll(())
        match.write(match.game.richest_box)
    app = ParlorApp(parlor, lambda app: app.play(match))
    app.animation_level = "none"
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("space", "1", "2")
        await pilot.pause()
        (PICTURES / "table.svg").write_text(screen_svg(app), encoding="utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(draw(Path(folder)))
