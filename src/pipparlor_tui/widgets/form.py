"""Rows of choices and text fields on a sheet of paper."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from textual import events
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widgets import Input

from pipparlor_tui.drawing.spans import Span, Spans, left, width_of
from pipparlor_tui.widgets.painted import Painted

Value = TypeVar("Value")
LABEL_WIDTH = 16
_TEXT_LIMIT = 300


def _label(label: str, focused: bool) -> Span:
    return Span(left(f"{'▶' if focused else ' '} {label}", LABEL_WIDTH), "bold ink" if focused else "ink")


class Form(Vertical):
    pass


class Chooser(Painted, Generic[Value], can_focus=True):
    """One of a few values. `options` gives each its label and a line that explains it."""

    GROUND = "paper"

    def __init__(self, key: str, label: str, options: Mapping[Value, tuple[str, str]], value: Value) -> None:
        super().__init__()
        self.add_class("field")
        self.key, self._label, self._options, self.value = key, label, options, value

    @property
    def note(self) -> str:
        return self._options[self.value][1]

    def step(self, by: int) -> None:
        values = list(self._options)
        self.value = values[(values.index(self.value) + by) % len(values)]

    def paint(self, width: int) -> list[Spans]:
        line = [_label(self._label, self.screen.focused is self)]
        lit = "bold pickink on pick" if self.screen.focused is self else "bold ink"
        here = list(self._options).index(self.value)
        for index, (label, _) in enumerate(self._options.values()):
            text, pen = (f" ● {label} ", lit) if index == here else (f" ○ {label} ", "pencil")
            line.append(Span(text, pen, f"step({index - here}, '{self.key}')"))
        if width_of(line) > width:
            back, forth = (f"step({by}, '{self.key}')" for by in (-1, 1))
            label = self._options[self.value][0]
            line[1:] = [Span(" ◀ ", lit, back), Span(f"{label} ▶ ", lit, forth)]
        return [line]


class TextInput(Input):
    class Refused(Message):
        """Control characters were pasted."""

    def on_mount(self) -> None:
        self.cursor_blink = False

    def replace(self, text: str, start: int, end: int) -> None:
        # Input would send these to the terminal as they are.
        if any(char < " " or "\x7f" <= char <= "\x9f" for char in text):
            self.post_message(self.Refused())
        else:
            super().replace(text, start, end)


class FieldLabel(Painted):
    GROUND = "paper"

    def __init__(self, label: str, field: TextInput) -> None:
        super().__init__()
        self._label, self._field = label, field

    def paint(self, width: int) -> list[Spans]:
        return [[_label(self._label, self.screen.focused is self._field)]]

    def on_click(self, event: events.Click) -> None:
        self._field.focus()


class TextField(Horizontal):
    def __init__(self, key: str, label: str, value: str, note: str, placeholder: str = "") -> None:
        self.key, self.note = key, note
        self.input = TextInput(value, placeholder=placeholder, max_length=_TEXT_LIMIT)
        super().__init__(FieldLabel(label, self.input), self.input, classes="field")

    @property
    def value(self) -> str:
        return self.input.value
