"""The rows of a form: a label beside a few choices or a line of text."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.events import Click, Paste
from textual.geometry import Size
from textual.message import Message
from textual.reactive import reactive
from textual.suggester import SuggestFromList
from textual.widget import Widget
from textual.widgets import Input, RadioButton, RadioSet

from pipparlor_core.store.settings import DEFAULT_NAME
from pipparlor_tui.text.language import shown_name
from pipparlor_tui.text.settings import NAME_NOTE
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose

Value = TypeVar("Value")
_TEXT_LIMIT = 600
_MOST_IN_A_ROW = 4
_ROW_WIDTH = 54


class Field(HorizontalGroup):
    def __init__(self, label: str, control: Widget, *beside: Widget) -> None:
        super().__init__()
        self._beside = beside
        self._label, self._caption, self._control = label, Prose(f"  {label}"), control

    @property
    def note(self) -> str:
        """A line that explains the field and its present value."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield self._caption
        yield self._control
        yield from self._beside

    def on_descendant_focus(self) -> None:
        self._caption.text = f"▶ {self._label}"
        self._caption.add_class("-focused")

    def on_descendant_blur(self) -> None:
        self._caption.text = f"  {self._label}"
        self._caption.remove_class("-focused")

    @on(Click)
    def focus_control(self) -> None:
        self._control.focus()


class Dot(RadioButton):
    """One radio button. Its dot is hollow or full, so that the choice shows without colour."""

    arrows = reactive((" ", " "))

    def render(self) -> Content:
        return Content(f"{'●' if self.value else '○'} {self.label.plain}".join(self.arrows))

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self.render().cell_length


class Dots(RadioSet, inherit_bindings=False):
    """A row of radio buttons in a form.

    Left and Right change the choice, and Up and Down move to another field.
    """

    BINDINGS = [
        bind("right space", "step(1)", "Change", "←→"),
        bind("left", "step(-1)"),
    ]

    def action_step(self, by: int) -> None:
        self.choose((self.pressed_index + by) % len(self.children))

    def choose(self, index: int) -> None:
        self.query(Dot)[index].value = True


class Chooser(Field, Generic[Value]):
    class Changed(Message):
        pass

    def __init__(self, label: str, options: Mapping[Value, tuple[str, str]], value: Value) -> None:
        """Build a row of choices with `value` chosen.

        `options` maps each value to its label and explanation.
        """
        self._options, self.value = options, value
        self._dots = Dots(*(Dot(Content(name), each == value) for each, (name, _) in options.items()))
        self._dots.set_class(len(options) > _MOST_IN_A_ROW, "-many")
        super().__init__(label, self._dots)

    @property
    def note(self) -> str:
        return self._options[self.value][1]

    def choose(self, value: Value) -> None:
        self._dots.focus().choose(list(self._options).index(value))

    def relabel(self, options: Mapping[Value, tuple[str, str]]) -> None:
        """Change the labels of the choices, keeping their values."""
        if options != self._options:
            self._options = options
            for dot, (name, _note) in zip(self.query(Dot), options.values(), strict=False):
                dot.label = Content(name)

    def on_radio_set_changed(self, event: RadioSet.Changed) -> None:
        self.value = list(self._options)[event.index]
        self.post_message(self.Changed())


class SlidingChooser(Chooser[Value]):
    """A chooser that stays on one row however many choices it has. An arrow shows where there are more."""

    def on_mount(self) -> None:
        self._dots.remove_class("-many")
        self._slide()

    def on_chooser_changed(self) -> None:
        self._slide()

    def _slide(self) -> None:
        dots, at = list(self.query(Dot)), list(self._options).index(self.value)

        def fit(start: int, end: int) -> bool:
            return sum(dot.label.cell_length + 4 for dot in dots[start:end]) <= _ROW_WIDTH

        start = next(start for start in range(at + 1) if fit(start, at + 1))
        end = next(end for end in range(len(dots), at, -1) if fit(start, end))
        for number, dot in enumerate(dots):
            dot.display = start <= number < end
            dot.arrows = "←" if 0 < start == number else " ", "→" if len(dots) > end == number + 1 else " "


class TextInput(Input):
    class Refused(Message):
        """Says that a paste was refused because it had control characters."""

    def on_mount(self) -> None:
        self.cursor_blink = False

    def replace(self, text: str, start: int, end: int) -> None:
        # Input would send these to the terminal as they are.
        if any(char < " " or "\x7f" <= char <= "\x9f" for char in text):
            self.post_message(self.Refused())
        else:
            super().replace(text, start, end)


class MessageInput(TextInput):
    """A text field that passes a paste on to its screen. An ordinary Input would keep only the first line."""

    def on_paste(self, event: Paste) -> None:
        event.prevent_default()


class TextField(Field):
    INPUT = TextInput

    def __init__(
        self, label: str, value: str, note: str, placeholder: str = "", offers: Sequence[str] = ()
    ) -> None:
        """`offers` are suggestions. One is shown as soon as its start is typed."""
        suggester = SuggestFromList(offers, case_sensitive=False) if offers else None
        self._input, self._note = (
            self.INPUT(value, placeholder, max_length=_TEXT_LIMIT, suggester=suggester),
            note,
        )
        super().__init__(label, self._input)

    @property
    def note(self) -> str:
        return self._note

    @property
    def value(self) -> str:
        return self._input.value

    def fill(self, text: str) -> None:
        self._input.value = text

    def show_while_empty(self, placeholder: str) -> None:
        self._input.placeholder = placeholder


class MessageField(TextField):
    INPUT = MessageInput


class NameField(TextField):
    """A field for a name.

    It shows the default name in the reader's language, but returns it in English, as it is stored.
    """

    def __init__(self, label: str, name: str) -> None:
        self._default = shown_name(DEFAULT_NAME)
        super().__init__(label, shown_name(name), NAME_NOTE)

    @property
    def value(self) -> str:
        return DEFAULT_NAME if super().value == self._default else super().value
