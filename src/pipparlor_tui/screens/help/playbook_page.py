"""The Help page that shows the playbook's rules, each with an example on small dice."""

from collections.abc import Collection
from typing import NamedTuple

from textual import events
from textual.widget import Widget

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.parsing import positions_of
from pipparlor_core.game.rules import Rules
from pipparlor_core.strategy.playbook.rules import PlaybookRule
from pipparlor_tui.drawing.pens import Pen, bold
from pipparlor_tui.drawing.spans import Span, Spans, beside, gap, left, width_of, wrapped
from pipparlor_tui.text import playbook as words
from pipparlor_tui.text.boxes import in_own_words
from pipparlor_tui.text.language import worded
from pipparlor_tui.widgets.artwork import Artwork

_INDENT = " " * 4
_ROWS = len(PlaybookRule) // 2


class Book(NamedTuple):
    rules: Rules
    learnt: Collection[PlaybookRule] = ()


class PlaybookPage(Artwork[Book]):
    GROUND = "paper"
    DEFAULT_CSS = "PlaybookPage { height: auto; }"

    def __init__(self, view: Book) -> None:
        super().__init__(view)
        self._tops: dict[PlaybookRule, int] = {}
        self._titles_top = 0

    def paint(self, width: int) -> list[Spans]:
        width -= 1  # This keeps the text clear of the scroll bar.
        rules, learnt = self.view
        lines = [*wrapped(words.promise(rules), width, bold("ink")), []]
        self._titles_top = len(lines)
        lines += [*_titles(self.view, width), *wrapped(words.learnt_legend(len(learnt)), width, "green"), []]
        lines += wrapped(in_own_words(rules, words.HOW_TO_READ), width, "pencil")
        for part in words.PARTS:
            lines += [[], [Span(f" {worded(part.heading)} ".ljust(width), bold("headink", "head"))]]
            lines += wrapped(in_own_words(rules, part.idea), width, "pencil")
            for rule in part.rules:
                self._tops[rule] = len(lines) + 1
                lines += [[], *_rule(rule, rules, width, rule in learnt)]
        return [*lines, [], *wrapped(in_own_words(rules, words.LAST_WORD), width, "ink")]

    def go_to(self, number: int) -> None:
        assert isinstance(self.parent, Widget)
        self.parent.scroll_to(y=self._tops[list(PlaybookRule)[number - 1]], animate=False)

    def on_click(self, event: events.Click) -> None:
        if (row := event.y - self._titles_top) in range(_ROWS):
            self.go_to(1 + row + (_ROWS if 2 * event.x >= self.size.width else 0))


def _titles(book: Book, width: int) -> list[Spans]:
    """Draw the titles of the twenty rules of thumb in two columns."""
    rules, learnt = book
    cells = [
        [
            Span(f"{words.number_of(rule):2}", "pencil"),
            Span("●" if rule in learnt else " ", "green"),
            Span(left(words.rule_title(rule, rules), width // 2 - 3), "green" if rule in learnt else "blue"),
        ]
        for rule in PlaybookRule
    ]
    return beside([cells[:_ROWS], cells[_ROWS:]], 0)


def _rule(rule: PlaybookRule, rules: Rules, width: int, is_learnt: bool) -> list[Spans]:
    title, sentence = words.rule_title(rule, rules), words.rule_sentence(rule, rules)
    dice, move = words.example(rule).dice, words.example_move(rule)
    held = () if isinstance(move, Box) else positions_of(move, dice)
    row = [Span(_INDENT)]
    for position, face in enumerate(dice):
        row += [Span(f" {face} ", bold("ink", "glow") if position in held else Pen("ink", "band")), gap(1)]
    first, *rest = wrapped(words.example_words(rule, rules), width, "green", " " * width_of(row))
    return [
        [
            Span(f"{words.number_of(rule):2}  {title}", bold("blue")),
            Span(("  ●" if is_learnt else ""), "green"),
        ],
        *wrapped(sentence, width, "ink", _INDENT),
        [*row, Span(first[0].text.lstrip(), "green")],
        *rest,
        *wrapped(words.worth_words(rule), width, "pencil", _INDENT),
    ]
