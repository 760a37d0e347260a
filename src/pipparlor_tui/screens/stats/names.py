"""The Stats page that lists each friend's record, and merges or splits their names."""

from collections.abc import Callable
from functools import partial

from pipparlor_core.career.friends import NameRecord
from pipparlor_core.play.household.statistics import Statistics
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.spans import Span, Spans, left, right
from pipparlor_tui.routes import Friend
from pipparlor_tui.screens.common.confirm import Answer, Question
from pipparlor_tui.screens.common.parlor_screen import ParlorScreen
from pipparlor_tui.text.household import split_words
from pipparlor_tui.text.language import shown_name, tr
from pipparlor_tui.text.stats import name_cells, name_heads
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.paper_list import PaperList
from pipparlor_tui.widgets.prose import Prose

_WIDTHS = (13, 6, 9, 7, 17)
_NAME_WIDTH = 16


def names_heading() -> Prose:
    name, *heads = (head.lstrip(">") for head in name_heads())
    return Prose(f"   {name:{_NAME_WIDTH}}{''.join(map(right, heads, _WIDTHS))}", "heading")


class NameList(PaperList[NameRecord]):
    BINDINGS = [
        bind("down j", "cursor_down"),
        bind("enter space", "select", "Your record"),
        bind("m", "merge", "Merge"),
        bind("s", "split", "Split"),
    ]

    def __init__(self, owner: ParlorScreen, stats: Statistics, on_change: Callable[[], object]) -> None:
        super().__init__(stats.names)
        self._owner, self._stats, self._on_change = owner, stats, on_change
        self._dropped: str | None = None

    def row(self, item: NameRecord, width: int) -> Spans:
        return [
            Span(
                left(shown_name(item.name), _NAME_WIDTH), bold("red" if item.name == self._dropped else "ink")
            ),
            Span("".join(map(right, name_cells(item)[1:], _WIDTHS)), "ink"),
        ]

    def on_option_list_option_selected(self) -> None:
        if self._dropped:
            self.action_merge()
        elif self.chosen.name == self._owner.parlor.household.current.name:
            self._owner.tell(tr("That is you. Choose a friend to see your record against them."))
        else:
            self._owner.go(Friend(self.chosen.name, self._stats))

    def action_merge(self) -> None:
        """Merge two names. The first press chooses the name to drop, and the second the name to keep."""
        old, new = self._dropped, self.chosen.name
        self._dropped = None if old else new
        self.watch_items()
        self.app.clear_notifications()
        if old is None:
            self._owner.tell(
                tr("Now choose the name that {new} belongs with, or {new} again to stop.", new=new)
            )
        elif old != new:
            merge = Answer("m", tr("Merge"), partial(self._merge, old, new))
            detail = tr("Games under {old} will count as {new}'s, until you split them.", old=old, new=new)
            self._owner.ask(
                Question(
                    tr("Is {old} the same person as {new}?", old=old, new=new), detail, tr("No"), (merge,)
                )
            )

    def _merge(self, old: str, new: str) -> None:
        with self._owner.telling_refusals():
            self._owner.parlor.household.names.merge(old, new)
            self._on_change()

    def action_split(self) -> None:
        with self._owner.telling_refusals():
            self._owner.tell(split_words(self._owner.parlor.household.names.split(self.chosen.name)))
            self._on_change()
