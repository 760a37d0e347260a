"""The playbook on paper, each example on a row of small dice."""

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.parsing import positions_of
from pipparlor_core.game.rules import Rules
from pipparlor_core.strategy.playbook.rules import PlaybookRule
from pipparlor_tui.drawing.pens import Pen, bold
from pipparlor_tui.drawing.spans import Span, Spans, beside, gap, left, width_of, wrapped
from pipparlor_tui.text import playbook as words
from pipparlor_tui.widgets.artwork import Artwork

_INDENT = " " * 4


class PlaybookPage(Artwork[Rules]):
    GROUND = "paper"
    DEFAULT_CSS = "PlaybookPage { height: auto; }"

    def paint(self, width: int) -> list[Spans]:
        width -= 1  # to stay clear of the scroll bar
        lines = [*wrapped(words.promise(self.view), width, bold("ink")), [], *_titles(width), []]
        lines += wrapped(words.HOW_TO_READ, width, "pencil")
        for part in words.PARTS:
            lines += [[], [Span(f" {part.heading} ".ljust(width), bold("headink", "head"))]]
            lines += wrapped(part.idea, width, "pencil")
            lines += [line for rule in part.rules for line in ([], *_rule(rule, width))]
        return [*lines, [], *wrapped(words.LAST_WORD, width, "ink")]


def _titles(width: int) -> list[Spans]:
    """The whole playbook at a glance."""
    cells = [
        [
            Span(f"{words.number_of(rule):2}  ", "pencil"),
            Span(left(words.WORDS[rule].title, width // 2 - 6), "blue"),
        ]
        for rule in PlaybookRule
    ]
    return beside([cells[: len(cells) // 2], cells[len(cells) // 2 :]], 2)


def _rule(rule: PlaybookRule, width: int) -> list[Spans]:
    title, sentence = words.WORDS[rule][:2]
    dice, move = words.example(rule).dice, words.example_move(rule)
    held = () if isinstance(move, Box) else positions_of(move, dice)
    row = [Span(_INDENT)]
    for position, face in enumerate(dice):
        row += [Span(f" {face} ", bold("ink", "glow") if position in held else Pen("ink", "band")), gap(1)]
    first, *rest = wrapped(words.example_words(rule), width, "green", " " * width_of(row))
    return [
        [Span(f"{words.number_of(rule):2}  {title}", bold("blue"))],
        *wrapped(sentence, width, "ink", _INDENT),
        [*row, Span(first[0].text.lstrip(), "green")],
        *rest,
        *wrapped(words.worth_words(rule), width, "pencil", _INDENT),
    ]
