"""Textual's own controls behave here as they do in any app, and nothing that they name is misspelt."""

import gc
import inspect
import pkgutil
import re
from importlib import import_module
from typing import get_args

import pytest
from textual import actions, events
from textual._styles_cache import StylesCache
from textual.binding import Binding
from textual.css.stylesheet import Stylesheet
from textual.dom import DOMNode

import pipparlor_tui
from pipparlor_core.game.rules import PARLOR
from pipparlor_tui.app import ParlorApp
from pipparlor_tui.drawing.palettes import DICE, SIXTEEN, THEMES
from pipparlor_tui.drawing.pens import Role
from pipparlor_tui.screens.help import screen as help_screen
from tests.helpers import ROOT, finish, play_turns
from tests.tui.driving import click_on, in_loop, opened, point_at, rows, screen_name, shown, until


def widget_classes():
    names = (found.name for found in pkgutil.walk_packages(pipparlor_tui.__path__, "pipparlor_tui."))
    for module in (import_module(name) for name in names if not name.endswith(("__main__", "windows_input"))):
        for _, kind in inspect.getmembers(module, inspect.isclass):
            if issubclass(kind, DOMNode) and kind.__module__ == module.__name__:
                yield kind


def test_every_key_leads_to_an_action_that_takes_its_arguments():
    bindings = [(kind, b) for kind in widget_classes() for b in Binding.make_bindings(kind.BINDINGS)]
    assert len(bindings) > 100
    for kind, binding in bindings:
        namespace, name, arguments = actions.parse(binding.action)
        inspect.signature(getattr(ParlorApp if namespace == "app" else kind, f"action_{name}")).bind(
            None, *arguments
        )


def test_every_look_fills_every_role():
    palettes = [SIXTEEN, *(table | dice for table in THEMES.values() for dice in DICE.values())]
    assert all(palette.keys() == set(get_args(Role)) for palette in palettes)


def test_the_stylesheets_name_only_colours_and_widgets_that_exist(parlor):
    sheets = Stylesheet(variables=ParlorApp(parlor).current_theme.variables)
    sheets.read_all(list((ROOT / "styles").glob("*.tcss")))
    sheets.parse()
    known = {base.__name__ for kind in widget_classes() for base in kind.__mro__}
    known |= {"Footer", "FooterKey", "Toast", "ToastRack", "ToastHolder", "Center", "ContentSwitcher"}
    known |= {"TabbedContent", "TabPane", "Tabs", "Tab", "Underline"}
    assert {name for rule in sheets.rules for name in re.findall(r"\b[A-Z]\w+", rule.selectors)} <= known


def test_no_front_end_reaches_past_the_parlor():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "src/pipparlor_tui").rglob("*.py"))
    assert re.findall(r"parlor\.(?:store|advisors|supply)\b", source) == []


def marked(pilot):
    return next(row for row in rows(pilot)[2:] if "▶" in row)


@in_loop
async def test_the_menu_takes_focus_and_the_usual_keys(parlor):
    async with opened(parlor) as pilot:
        for key, entry in [
            ("end", "How to play"),
            ("shift+tab", "Settings"),
            ("home", "Learn to play"),
            ("tab", "Solo"),
            ("pagedown", "How to play"),
            ("pageup", "Learn to play"),
        ]:
            await pilot.press(key)
            assert entry in marked(pilot)


@pytest.mark.parametrize("no_colour", ["", "1"])
@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("", "Friends"),
        ("t", "Opponents"),
        ("question_mark", "Keys"),
        ("l", "Claret"),
        ("s", "Most points"),
        ("s enter", "Lucky"),
        ("", "Quit"),
    ],
)
@in_loop
async def test_hovering_shows(parlor, monkeypatch, keys, text, no_colour):
    if no_colour:
        monkeypatch.setenv("NO_COLOR", no_colour)
    async with opened(parlor) as pilot:
        await pilot.press(*keys.split())
        await until(pilot, lambda: any(text in row for row in rows(pilot)))
        x, y = next((row.index(text), y) for y, row in enumerate(rows(pilot)) if text in row)

        def look():
            style = pilot.app.screen.get_style_at(x, y)
            return style.bgcolor, style.underline

        before = look()
        point_at(pilot, x, y, events.MouseMove)
        await until(pilot, lambda: look() != before, seconds=10)


@in_loop
async def test_a_long_page_scrolls_and_shows_that_it_does(parlor, monkeypatch):
    monkeypatch.setattr(
        help_screen, "basics", lambda rules: [(f"Term {number}", "Words") for number in range(60)]
    )
    async with opened(parlor) as pilot:
        await pilot.press("question_mark")
        page = pilot.app.focused
        assert page.show_vertical_scrollbar
        for key, term in (("pagedown", "Term 12 "), ("end", "Term 59"), ("home", "Term 0 ")):
            await pilot.press(key)
            await until(pilot, lambda term=term: any(term in row for row in rows(pilot)), seconds=10)
        point_at(pilot, 30, 10, events.MouseScrollDown)
        await until(pilot, lambda: page.scroll_y, seconds=10)
        await pilot.press("tab")
        assert pilot.app.focused not in (None, page)


@in_loop
async def test_the_history_reaches_its_last_game(parlor, seeds):
    for _ in range(25):
        finish(parlor.tables.solo("You", PARLOR, False))
    async with opened(parlor) as pilot:
        await pilot.press("t", "shift+tab", "end")
        assert "Game 25 of 25" in await shown(pilot)
        await pilot.press("enter")
        assert screen_name(pilot) == "ReviewScreen"


@in_loop
async def test_next_slip_goes_forward_and_back_over_best_moves(parlor):
    match = finish(parlor.tables.solo("You", PARLOR, False, "demo"))
    slips = [
        n
        for n, d in enumerate(parlor.reviews.of_game(match.record, match.game).players[0].decisions)
        if d.cost
    ]
    assert slips[0] > 0
    async with opened(parlor, match) as pilot:
        await pilot.press("r", "right")
        for key, index in (
            ("down", slips[0]),
            ("down", slips[1]),
            ("up", slips[0]),
            ("up", slips[0]),
            ("end", 12),
        ):
            await pilot.press(key)
            assert pilot.app.screen.index == index


@in_loop
async def test_a_dialog_answers_to_the_mouse_and_enter_never_deletes(parlor):
    play_turns(parlor.tables.friends(["[/]", "[BOB]"], PARLOR), 1).close()
    async with opened(parlor) as pilot:
        await pilot.press("u", "d")
        assert (await shown(pilot)).count("[/], [BOB]") == 1
        await pilot.press("enter")
        assert (screen_name(pilot), len(parlor.unfinished.waiting())) == ("UnfinishedScreen", 1)
        await pilot.press("d")
        await click_on(pilot, "Delete    ")
        await until(pilot, lambda: screen_name(pilot) == "MenuScreen")
        assert (screen_name(pilot), parlor.unfinished.waiting()) == ("MenuScreen", [])


@in_loop
async def test_a_notice_leaves_with_its_screen(parlor):
    async with opened(parlor, finish(parlor.tables.solo("You", PARLOR, False))) as pilot:
        await pilot.press("r")
        pilot.app.screen.tell("A notice")
        await until(pilot, lambda: any("A notice" in row for row in rows(pilot)))
        await pilot.press("escape")
        assert not pilot.app._notifications


@pytest.mark.paints_every_frame
@in_loop
async def test_closed_screens_leave_no_drawn_lines_behind(parlor):
    def caches():
        gc.collect()
        return sum(isinstance(each, StylesCache) for each in gc.get_objects())

    async with opened(parlor) as pilot:
        counts = []
        for games in (1, 3):
            await pilot.press(*("s", "enter", "escape") * games)
            counts.append(caches())
        assert counts[-1] - counts[0] < 20


@in_loop
async def test_end_in_a_form_goes_to_its_last_field_and_changes_nothing(parlor):
    async with opened(parlor) as pilot:
        before = parlor.settings
        await pilot.press("g", "down", "end")
        assert ("Phone page" in marked(pilot), parlor.settings) == (True, before)
