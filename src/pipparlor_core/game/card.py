"""One player's scorecard during a game: the points written so far, and the totals and bonus."""

from collections.abc import Mapping

from msgspec import Struct

from pipparlor_core.errors import IllegalMoveError, ParlorError
from pipparlor_core.game.boxes import UPPER_BOXES, UPPER_FACE, Box
from pipparlor_core.game.dice import DICE_COUNT, FACES, FIVE_ALIKE
from pipparlor_core.game.payment import FiveKind
from pipparlor_core.game.rules import PARLOR, Rules

PAR_COUNT = 3
"""The number of dice needed in each upper box to reach the usual upper bonus exactly."""


class Card(Struct, frozen=True, omit_defaults=True):
    written: tuple[int | None, ...] = (None,) * PARLOR.turns
    extra_points: int = 0
    rules: Rules = PARLOR

    @classmethod
    def of(cls, rules: Rules, written: Mapping[Box, int] | None = None, extra_points: int = 0) -> "Card":
        return cls(tuple(map((written or {}).get, rules.boxes)), extra_points, rules)

    def __getitem__(self, box: Box) -> int | None:
        """Return the points in a box, or None if it is open.

        A box that isn't on this scorecard reads as 0.
        """
        place = self.rules.places.get(box)
        return 0 if place is None else self.written[place]

    def write(self, box: Box, points: int, extra_points: int = 0) -> "Card":
        index = self.rules.places[box]
        written = (*self.written[:index], points, *self.written[index + 1 :])
        return Card(written, self.extra_points + extra_points, self.rules)

    @property
    def open_boxes(self) -> tuple[Box, ...]:
        return tuple(
            box for box, points in zip(self.rules.boxes, self.written, strict=True) if points is None
        )

    @property
    def writable_boxes(self) -> tuple[Box, ...]:
        """The open boxes, or only the first of them on a card that is filled in order."""
        return self.open_boxes[:1] if self.rules.terms.in_order else self.open_boxes

    @property
    def turns_played(self) -> int:
        return len(self.written) - self.turns_left

    @property
    def turns_left(self) -> int:
        return self.written.count(None)

    @property
    def is_full(self) -> bool:
        return None not in self.written

    @property
    def upper_total(self) -> int:
        return sum(filter(None, self.written[: len(UPPER_BOXES)]))

    @property
    def upper_bonus(self) -> int:
        terms = self.rules.terms
        return terms.bonus if self.upper_total >= terms.bonus_at else 0

    @property
    def upper_needed(self) -> int:
        terms = self.rules.terms
        return max(0, terms.bonus_at - self.upper_total) if terms.bonus else 0

    @property
    def upper_pace(self) -> int:
        """The points by which the filled upper boxes are ahead of the pace that earns the upper bonus.

        It is negative if they are behind.
        """
        faces = sum(face for box, face in UPPER_FACE.items() if self[box] is not None)
        return self.upper_total - round(self.rules.terms.bonus_at * faces / sum(FACES))

    @property
    def bonus_in_reach(self) -> bool:
        """Whether the upper bonus has not been earned yet, but still can be."""
        most = sum(DICE_COUNT * face for box, face in UPPER_FACE.items() if self[box] is None)
        return 0 < self.upper_needed <= most

    @property
    def five_kind(self) -> FiveKind:
        if (points := self[Box.FIVE_KIND]) is None:
            return FiveKind.OPEN
        return FiveKind.MADE if points else FiveKind.SCRATCHED

    @property
    def next_extra(self) -> int:
        """The bonus for rolling five alike once more, which is paid only if Five of a kind already has
        points.
        """
        return self.rules.terms.extra_five if self[Box.FIVE_KIND] else 0

    @property
    def extra_fives(self) -> int:
        return self.extra_points // (self.rules.terms.extra_five or 1)

    @property
    def total(self) -> int:
        return sum(filter(None, self.written)) + self.upper_bonus + self.extra_points

    def check_open(self, box: Box) -> None:
        self.check_has(box)
        if self[box] is not None:
            raise IllegalMoveError("{box} is already filled.", box=self.rules.label(box))
        if self.rules.terms.in_order and box not in self.writable_boxes:
            raise IllegalMoveError(
                "This card is filled in order, and {box} is next.", box=self.rules.label(self.open_boxes[0])
            )

    def check_has(self, box: Box) -> None:
        if box not in self.rules.places:
            raise IllegalMoveError("{card} has no box for {box}.", card=self.rules.name, box=box.usual_name)

    def check_five_again(self) -> None:
        """Raise IllegalMoveError if the Five again box has points although Five of a kind has none.

        This applies only to scorecards with two boxes for five alike.
        """
        rules = self.rules
        if self[Box.FIVE_AGAIN] and not rules.payment(Box.FIVE_AGAIN, FIVE_ALIKE[0], self.five_kind).points:
            raise IllegalMoveError(
                "{box} takes points only while {first} holds some.",
                box=rules.label(Box.FIVE_AGAIN),
                first=rules.label(Box.FIVE_KIND),
            )

    def check_possible(self) -> None:
        """Raise ParlorError unless some game could lead to this card."""
        rules, each = self.rules, self.rules.terms.extra_five
        if len(self.written) != rules.turns:
            raise ParlorError("A card has {turns} boxes.", turns=rules.turns)
        for box, written in zip(rules.boxes, self.written, strict=True):
            if written is not None and written not in rules.possible_points(box):
                raise ParlorError(
                    "{id}={points} is impossible: no dice pay that in {box}.",
                    id=box,
                    points=written,
                    box=rules.label(box),
                )
        if rules.terms.in_order and None in self.written[: self.turns_played]:
            raise ParlorError(
                "This card is filled in order, and {box} is next.", box=rules.label(self.open_boxes[0])
            )
        self.check_five_again()
        if self.extra_points < 0 or self.extra_points != self.extra_fives * each:
            raise ParlorError(
                "extra={extra_points} is impossible: each extra five pays {each}.",
                extra_points=self.extra_points,
                each=each,
            )
        if self.extra_points and not self[Box.FIVE_KIND]:
            raise ParlorError(
                "Extra fives are paid only with points in {box}.", box=rules.label(Box.FIVE_KIND)
            )
        others = (box for box in rules.boxes if box is not Box.FIVE_KIND)
        if self.extra_fives > sum(self[box] in rules.points_with_extra_five(box) for box in others):
            raise ParlorError(
                "extra={extra_points} is impossible: too few boxes hold what five alike pays.",
                extra_points=self.extra_points,
            )
