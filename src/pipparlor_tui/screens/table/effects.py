"""The table's animations. They change only what is drawn, never the game."""

import random
from collections.abc import Callable

from textual.screen import Screen

from pipparlor_core.game.dice import FACES, POSITIONS, is_five_alike
from pipparlor_core.game.moves import Fix, Leave, Points, Roll, Write
from pipparlor_core.game.scoring import extra_on_offer
from pipparlor_core.play.table.mover import Step
from pipparlor_tui.text.language import tr, tr_in
from pipparlor_tui.widgets.celebration import Celebration, Moment
from pipparlor_tui.widgets.dice import DiceView
from pipparlor_tui.widgets.flipbook import Flipbook

_TUMBLE_FRAMES = 6


def moment_of(step: Step) -> Moment | None:
    before, after = step
    if isinstance(after.moves[-1], Fix | Leave):
        return None
    if isinstance(after.moves[-1], Write | Points):
        bonus = after.cards[before.seat].upper_bonus - before.card.upper_bonus
        return (
            Moment(tr_in("fireworks", "UPPER BONUS"), tr("Upper bonus: +{bonus}", bonus=bonus), before.dice)
            if bonus
            else None
        )
    if extra := extra_on_offer(after.card, after.dice):
        return Moment(
            tr_in("fireworks", "EXTRA FIVE"), tr("Five alike again: +{extra}", extra=extra), after.dice
        )
    return (
        Moment(tr_in("fireworks", "FIVE ALIKE"), tr("Five alike!"), after.dice)
        if is_five_alike(after.dice)
        else None
    )


class Effects:
    def __init__(self, screen: Screen[None], on_frame: Callable[[], None]) -> None:
        self.celebration = Celebration()
        self._book, self._on_frame = Flipbook(screen, self._turn_page), on_frame
        self._moment: Moment | None = None
        self._celebrates = False

    @property
    def tumbling(self) -> bool:
        return self._book.frame is not None

    def play(self, step: Step, *, celebrate: bool) -> None:
        """Start the animations for a move. Without `celebrate`, a big moment gets only the banner."""
        self._moment, self._celebrates = moment_of(step), celebrate
        self._book.stop()
        if isinstance(step.after.moves[-1], Roll) and not step.after.setup.has_real_dice:
            self._book.start(_TUMBLE_FRAMES)
        self._celebrate_once_landed()

    def finish(self) -> None:
        self._book.stop()
        self.celebration.stop()
        self._moment = None

    def cheer(self) -> str:
        return self._moment.caption if self._moment and not self.tumbling else ""

    def dress(self, view: DiceView) -> DiceView:
        if (frame := self._book.frame) is None:
            return view
        loose = [position for position in POSITIONS if position not in view.held]
        faces = tuple(random.choice(FACES) if p in loose else face for p, face in enumerate(view.faces))
        return view._replace(faces=faces, hopping=tuple(p for p in loose if (p + frame) % 2 == 0), marks=())

    def _turn_page(self) -> None:
        self._celebrate_once_landed()
        self._on_frame()

    def _celebrate_once_landed(self) -> None:
        if self._moment and self._celebrates and not self.tumbling:
            self._celebrates = False
            self.celebration.play(self._moment)
