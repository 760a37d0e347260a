"""One player's scorecard."""

from msgspec import Struct

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.boxes import BOX_INDEX, BOXES, UPPER_BOXES, UPPER_FACE, Box, possible_points
from pipparlor_core.game.boxes import points as points_for
from pipparlor_core.game.dice import DICE_COUNT, FACES

BONUS_TARGET = 63
UPPER_BONUS = 35
EXTRA_FIVE_BONUS = 100
HIGHEST_TOTAL = 1575
PAR_COUNT = 3
"""Three of each face makes exactly 63."""


class Card(Struct, frozen=True):
    written: tuple[int | None, ...] = (None,) * len(BOXES)
    extra_points: int = 0

    def __getitem__(self, box: Box) -> int | None:
        return self.written[BOX_INDEX[box]]

    def write(self, box: Box, points: int, extra_points: int = 0) -> "Card":
        index = BOX_INDEX[box]
        written = (*self.written[:index], points, *self.written[index + 1 :])
        return Card(written, self.extra_points + extra_points)

    @property
    def open_boxes(self) -> tuple[Box, ...]:
        return tuple(box for box, points in zip(BOXES, self.written, strict=True) if points is None)

    @property
    def turns_played(self) -> int:
        return len(BOXES) - self.written.count(None)

    @property
    def is_full(self) -> bool:
        return None not in self.written

    @property
    def upper_total(self) -> int:
        return sum(filter(None, self.written[: len(UPPER_BOXES)]))

    @property
    def upper_bonus(self) -> int:
        return UPPER_BONUS if self.upper_total >= BONUS_TARGET else 0

    @property
    def upper_needed(self) -> int:
        return max(0, BONUS_TARGET - self.upper_total)

    @property
    def upper_pace(self) -> int:
        """How far the written upper boxes are ahead of three of each face."""
        par = sum(PAR_COUNT * face for box, face in UPPER_FACE.items() if self[box] is not None)
        return self.upper_total - par

    @property
    def bonus_in_reach(self) -> bool:
        """The bonus is not yet earned, and still can be."""
        most = sum(5 * face for box, face in UPPER_FACE.items() if self[box] is None)
        return 0 < self.upper_needed <= most

    @property
    def total(self) -> int:
        return sum(filter(None, self.written)) + self.upper_bonus + self.extra_points

    def check_possible(self) -> None:
        """Raises ParlorError unless some game could lead to this card."""
        if len(self.written) != len(BOXES):
            raise ParlorError(f"A card has {len(BOXES)} boxes.")
        for box, written in zip(BOXES, self.written, strict=True):
            if written is not None and written not in possible_points(box):
                raise ParlorError(f"{box}={written} is impossible: no dice pay that in {box.label}.")
        extras, odd = divmod(self.extra_points, EXTRA_FIVE_BONUS)
        if odd or extras < 0:
            raise ParlorError(
                f"extra={self.extra_points} is impossible: each extra five pays {EXTRA_FIVE_BONUS}."
            )
        if extras and not self[Box.FIVE_KIND]:
            raise ParlorError("Extra fives are paid only with 50 in Five of a kind.")
        if extras > sum(takes_five_alike(box, self[box]) for box in BOXES if box is not Box.FIVE_KIND):
            raise ParlorError(
                f"extra={self.extra_points} is impossible: too few boxes hold what five alike pays."
            )


def takes_five_alike(box: Box, written: int | None) -> bool:
    return written in {points_for(box, (face,) * DICE_COUNT, joker=True) for face in FACES}
