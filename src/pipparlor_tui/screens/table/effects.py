"""The table's animations. They change only what is drawn, never the game."""

import random
from collections.abc import Callable

from textual.screen import Screen

from pipparlor_core.game.dice import FACES, POSITIONS, is_five_alike
from pipparlor_core.game.moves import Roll, Write
from pipparlor_core.play.mover import Step
from pipparlor_tui.widgets.dice import DiceView
from pipparlor_tui.widgets.flipbook import Flipbook

_TUMBLE_FRAMES = 6
_CHEER_FRAMES = 20


class Effects:
    def __init__(self, screen: Screen[None], on_frame: Callable[[], None]) -> None:
        self._book = Flipbook(screen, on_frame)
        self._tumble_frames = 0
        self._cheer = ""

    @property
    def tumbling(self) -> bool:
        return self._book.frame is not None and self._book.frame < self._tumble_frames

    def play(self, step: Step) -> None:
        move, seat = step.after.moves[-1], step.before.seat
        self._tumble_frames = (
            _TUMBLE_FRAMES if isinstance(move, Roll) and not step.after.setup.has_real_dice else 0
        )
        if isinstance(move, Write):
            bonus = step.after.cards[seat].upper_bonus - step.before.card.upper_bonus
            self._cheer = f"UPPER BONUS +{bonus}" if bonus else ""
        else:
            self._cheer = "FIVE ALIKE!" if is_five_alike(step.after.dice) else ""
        self._book.stop()
        if frames := self._tumble_frames + (_CHEER_FRAMES if self._cheer else 0):
            self._book.start(frames)

    def finish(self) -> None:
        self._book.stop()
        self._cheer = ""

    def cheer(self) -> str:
        if not self._cheer or self.tumbling:
            return ""
        stars = "★ · ★" if (self._book.frame or 0) // 3 % 2 == 0 else "· ★ ·"
        return f"{stars}  {self._cheer}  {stars}"

    def dress(self, view: DiceView) -> DiceView:
        frame = self._book.frame
        if frame is None:
            return view
        if not self.tumbling:
            wave = ((frame - self._tumble_frames) // 2 % len(POSITIONS),)
            return view._replace(faces=view.faces or (1, 2, 3, 4, 5), held=(), hopping=wave, golden=wave)
        loose = [position for position in POSITIONS if position not in view.held]
        faces = tuple(random.choice(FACES) if p in loose else face for p, face in enumerate(view.faces))
        return view._replace(faces=faces, hopping=tuple(p for p in loose if (p + frame) % 2 == 0), marks=())
