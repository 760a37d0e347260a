"""Drives the real app by keys and clicks, and reads what is on its screen."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps

from rich.cells import cell_len
from textual import events
from textual._compositor import Compositor
from textual._context import active_app

from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_tui.app import ParlorApp
from pipparlor_tui.routes import Play
from tests.helpers import BOTH

_QUIET_ROUNDS = 4
_RENDER_UPDATE = Compositor.render_update


def in_loop(test):
    @wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(test(*arguments, **fixtures))

    return run


def still_app(parlor, match=None, **options):
    """An app with no animation, whose solver is ready if its tables are cached."""
    for key in (SolutionKey(rules, boosts) for rules in BOTH for boosts in (False, True)):
        if key.path(parlor.folders.cache).exists():
            parlor.solutions.wait(key)
    app = ParlorApp(parlor, match and (Play(match)), **options)
    app.animation_level = "none"
    return app


@asynccontextmanager
async def opened(parlor, match=None, size=(80, 24), **options):
    async with still_app(parlor, match, **options).run_test(size=size, notifications=True) as pilot:
        press = pilot.press

        async def press_and_settle(*keys):
            await press(*keys)
            await settled(pilot)

        pilot.press = press_and_settle
        yield pilot


def rows(pilot):
    return [strip.text for strip in pilot.app.screen._compositor.render_strips()]


async def until_quiet(*_):
    """Stands in for Textual's wait, which sleeps until the processor has been idle for a while."""
    app, quiet_rounds = active_app.get(), 0
    async with asyncio.timeout(60):
        while quiet_rounds < _QUIET_ROUNDS and app.is_running and app.return_code is None:
            quiet_rounds = 0 if _is_stirring(app) else quiet_rounds + 1
            await asyncio.sleep(0 if quiet_rounds else 0.001)


def paint_only_screenshots(compositor, full=False, **options):
    if full:
        return _RENDER_UPDATE(compositor, full, **options)
    return compositor._dirty_regions.clear()


def _is_stirring(app):
    if app.message_queue_size or not app.gate.is_open or not app.screen_stack:
        return True
    screen = app.screen
    if screen._callbacks or screen._layout_required or screen._repaint_required or screen._dirty_widgets:
        return True
    return any(node.message_queue_size for node in screen.walk_children(with_self=True))


async def settled(pilot):
    await pilot.pause()
    await until(pilot, lambda: pilot.app.gate.is_open)


async def shown(pilot):
    await settled(pilot)
    return "\n".join(rows(pilot))


async def prose(pilot):
    """The words on the felt, with their lines joined."""
    await settled(pilot)
    felt = pilot.app.screen.query_one("Scorecard").region.x
    return " ".join(" ".join(row[:felt] for row in rows(pilot)).split())


def point_at(pilot, x, y, *kinds):
    """As the terminal would send them; the pilot's own clicks go past the app."""
    for kind in kinds:
        pilot.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))


async def click_on(pilot, text):
    await settled(pilot)
    y, row = next((y, row) for y, row in enumerate(rows(pilot)) if text in row)
    point_at(pilot, cell_len(row[: row.index(text)]), y, events.MouseDown, events.MouseUp)
    await settled(pilot)


async def until(pilot, condition, seconds=60):
    try:
        async with asyncio.timeout(seconds):
            while not condition():
                await pilot.pause(0.005)
    except TimeoutError as error:
        error.add_note("\n".join(rows(pilot)))
        raise


async def until_shown(pilot, text):
    await until(pilot, lambda: text in " ".join(" ".join(rows(pilot)).split()))


def screen_name(pilot):
    return type(pilot.app.screen).__name__
