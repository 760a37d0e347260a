"""Imports every module of an installed Pip Parlor and plays up to the first roll."""

import asyncio
import importlib
from pathlib import Path

from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.app import ParlorApp

SOURCE = Path(__file__).parent.parent / "src"


async def main():
    for path in (path for path in SOURCE.rglob("[a-z]*.py") if path.stem != "windows_input"):
        importlib.import_module(".".join(path.relative_to(SOURCE).with_suffix("").parts))
    app = ParlorApp(Parlor())
    async with app.run_test() as pilot:
        for key in ("s", "enter", "space"):
            await pilot.press(key)
            while not app.gate.is_open:
                await pilot.pause()
        assert app.screen.match.game.dice
        assert app.screen.query_one("Scorecard").region.x > 40, "the styles are missing"
    print("The installed game opens with its styles.")


asyncio.run(main())
