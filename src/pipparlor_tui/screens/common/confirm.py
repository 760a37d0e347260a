"""The confirmation dialog that every screen uses to ask the player a question."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.screen import ModalScreen

from pipparlor_tui.screens.common.footer import ParlorFooter
from pipparlor_tui.screens.common.size_notice import SizeNotice
from pipparlor_tui.widgets.button import ButtonRow, ParlorButton
from pipparlor_tui.widgets.keys import add_keys, bind
from pipparlor_tui.widgets.prose import Prose
from pipparlor_tui.widgets.stylesheets import stylesheets


class Answer(NamedTuple):
    key: str
    label: str
    act: Callable[[], object]
    is_usual: bool = False
    """Whether Enter gives this answer, and not the one that declines."""


class Question(NamedTuple):
    title: str
    detail: str
    decline: str
    """The label of the answer that changes nothing.

    Esc gives it, and so does Enter unless another answer has that key.
    """
    answers: tuple[Answer, ...]


class Confirm(ModalScreen[Answer | None]):
    CSS_PATH = stylesheets("buttons", "confirm")
    BINDINGS = [bind("left up", "app.focus_previous"), bind("right down", "app.focus_next", "Choose", "←→")]
    AUTO_FOCUS = ".-first"

    def __init__(self, question: Question) -> None:
        super().__init__()
        self._question = question
        for index, answer in enumerate(question.answers):
            # Enter presses whichever button has the focus, so the footer does not promise it to one.
            if answer.key != "enter":
                add_keys(self, [bind(answer.key, f"answer({index})", answer.label)])
        add_keys(self, [bind("escape", "decline", question.decline, "Esc")])

    def compose(self) -> ComposeResult:
        title, detail, decline, answers = self._question
        buttons = [ParlorButton(decline, self.action_decline)]
        buttons += (ParlorButton(answer.label, partial(self._close, answer)) for answer in answers)
        usual = (n for n, answer in enumerate(answers, 1) if answer.is_usual or answer.key == "enter")
        buttons[next(usual, 0)].add_class("-first")
        yield VerticalGroup(Prose(title, "question"), Prose(detail), ButtonRow(*buttons), id="dialog")
        yield ParlorFooter()
        yield SizeNotice(None)

    def action_answer(self, index: int) -> None:
        self._close(self._question.answers[index])

    def action_decline(self) -> None:
        self._close(None)

    def _close(self, answer: Answer | None) -> None:
        if self.is_active:
            self.dismiss(answer)
