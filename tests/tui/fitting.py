"""Finds text that is cut short, runs past its place, or has stayed English."""

import re

from rich.cells import cell_len
from textual.widgets import Button, DataTable, Input, RadioButton, Static, Tab
from textual.widgets._footer import FooterKey

from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.fields import Field
from pipparlor_tui.widgets.notepad import Notepad
from pipparlor_tui.widgets.paper_list import PaperList
from tests.helpers import MADE_UP
from tests.tui.driving import rows, settled
from tests.tui.made_up_language import exaggeration
from tests.tui.test_family_table import FAMILY

LONGEST_NAMES = ("Maximilianus", "Wilhelmintje")
NAMES = [
    *FAMILY,
    *LONGEST_NAMES,
    "Ann",
    "Bob",
    "Bo",
    "BOB",
    "Zoë",
    "Christopher",
    "Kim",
    "Lee",
    "Nova",
    "Pixel",
    "Mako",
    "Vega",
]
_UNTRANSLATED = {
    *NAMES,
    "PIP",
    "PARLOR",
    "Parlor",
    "Yatzy",
    "Yacht",
    "Deutsch",
    "Français",
    "Português",
    "Svenska",
    "Español",
    "General",
    "Generala",
    "doble",
    "Hurra",
    "English",
    "Esc",
    "Tab",
    "demo",
}


async def faults_along(pilot, keys, spoken):
    faults = set()
    for key in [None, *keys.split()]:
        await (pilot.press(key) if key else settled(pilot))
        faults |= {*_misfits(pilot), *(_english_left(pilot) if spoken == MADE_UP else ())}
    return faults


def _english_left(pilot):
    for row in rows(pilot):
        without_codes = re.sub(r"\S*[/_-]\S*|\S{20,}", "", row)
        if any(
            not any(known.startswith(word) for known in _UNTRANSLATED)
            for word in re.findall(r"[a-zA-Zçêëñ]{3,}", without_codes)
        ):
            yield " ".join(row.split())


def _misfits(pilot):
    """A player's name may be cut, and nothing else."""
    for row in rows(pilot):
        for cut in re.findall(r"(\w*),?…", row):
            if not any(cut and name.startswith(cut) for name in NAMES):
                yield f"cut: {' '.join(row.split())}"
    for widget, (region, clip) in pilot.app.screen._compositor.visible_widgets.items():
        if region.area and (text := _overflow(widget, region, clip)):
            yield f"{type(widget).__name__} overflows: {' '.join(str(text).split())}"


def _overflow(widget, region, clip):
    width, height = widget.size
    if isinstance(widget, Notepad) and type(widget.screen).__name__ == "LessonScreen":
        drawn = "".join(span.text for line in widget._current(width) for span in line).replace(" ", "")
        if left_out := [note.text for note in widget.view if note.text.replace(" ", "")[-12:] not in drawn]:
            return left_out
    if isinstance(widget, Artwork):
        lines = ["".join(span.text for span in line).rstrip() for line in widget._current(width)]
        return next(
            (line for y, line in enumerate(lines) if cell_len(line) > width or (y >= height and line)), ""
        )
    if isinstance(widget, PaperList):
        room = widget.scrollable_content_region.width - 3
        lines = ("".join(span.text for span in widget.row(item, room)).rstrip() for item in widget.items)
        return next((line for line in lines if cell_len(line) > room), "")
    if isinstance(widget, DataTable):
        return widget.virtual_size.width > width and widget._grid.headers
    if isinstance(widget, Input):
        return cell_len(widget.placeholder) > width and widget.placeholder
    is_outside = region.right > clip.right or region.x < clip.x
    if isinstance(widget, RadioButton | FooterKey) and is_outside:
        return _row_overflows(widget.parent, clip) and widget.render()
    if isinstance(widget, Button | RadioButton | Tab | FooterKey):
        is_narrow = widget.get_content_width(widget.size, widget.size) > width
        return (is_outside or is_narrow) and widget.render()
    if isinstance(widget, Static) and (text := str(widget.content)):
        scrolls = any(getattr(each, "allow_vertical_scroll", False) for each in widget.ancestors[:-2])
        if isinstance(widget.parent, Field) and cell_len(text) > width:
            return text
        is_low = widget.visual.get_height(widget.styles, width) > height
        is_broken = max(map(cell_len, re.findall(r"\w+|$", text))) > width and not re.search(r"PIP\w", text)
        return (is_outside or is_low or is_broken or (region.bottom > clip.bottom and not scrolls)) and text
    return ""


def _row_overflows(row, clip):
    """A row of several messages need only fit with all of them in the same real language."""
    shown = [each for each in row.children if each.display]
    texts = [
        text
        for each in shown
        for text in (
            (each.key_display, each.description) if isinstance(each, FooterKey) else [each.label.plain]
        )
    ]
    return max(each.region.right for each in shown) - exaggeration(texts) > clip.right
