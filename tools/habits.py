"""The plainer habit that each rule of the playbook is measured against, as `text/playbook.py` words it."""

from pipparlor_core.game.boxes import UPPER_BOXES, Box
from pipparlor_core.strategy.playbook.rules import (
    AFTER_ANY_ROLL,
    WITH_A_ROLL_LEFT,
    WITH_NO_ROLL_LEFT,
    Choice,
    Sight,
    Step,
)
from pipparlor_core.strategy.playbook.rules import PlaybookRule as Rule


def _skipped(sight: Sight) -> None:
    return None


def _first_made(*boxes: Box) -> Step:
    return lambda sight: next((box for box in boxes if box in sight.made), None)


def _upper_box_first(sight: Sight) -> Choice | None:
    by_book = AFTER_ANY_ROLL[Rule.FIVE_ALIKE](sight)
    return by_book and (sight.first_open([UPPER_BOXES[sight.dice[0] - 1]]) or by_book)


def _pair_first(sight: Sight) -> Choice | None:
    by_book = WITH_A_ROLL_LEFT[Rule.FOUR_IN_A_ROW](sight)
    return by_book and (sight.most_alike if len(sight.most_alike) == 2 else by_book)


def _alike_for_an_upper_box(sight: Sight) -> Choice | None:
    return (
        sight.most_alike if len(sight.most_alike) >= 3 and sight.most_alike[0] in sight.open_faces else None
    )


def _any_two_pairs(sight: Sight) -> Choice | None:
    pairs = tuple(face for face in sight.dice if sight.dice.count(face) == 2)
    return pairs if len(pairs) == 4 and Box.FULL_HOUSE in sight.open else None


def _highest_pair(sight: Sight) -> Choice | None:
    return next((alike for alike in sight.groups.values() if len(alike) == 2), None)


def _kinds_first(sight: Sight) -> Choice | None:
    return WITH_NO_ROLL_LEFT[Rule.TAKE_KIND](sight) or WITH_NO_ROLL_LEFT[Rule.UPPER_SET](sight)


HABITS: dict[Rule, Step] = {
    Rule.FIVE_ALIKE: _upper_box_first,
    Rule.TAKE_STRAIGHT: _first_made(Box.LARGE_STRAIGHT, Box.SMALL_STRAIGHT),
    Rule.TAKE_FULL_HOUSE: _first_made(Box.FULL_HOUSE),
    Rule.FOUR_IN_A_ROW: _pair_first,
    Rule.THREE_ALIKE: _alike_for_an_upper_box,
    Rule.TWO_PAIRS: _any_two_pairs,
    Rule.OPEN_PAIR: _highest_pair,
    Rule.THREE_MIDDLES: _skipped,
    Rule.HIGH_PAIR: _skipped,
    Rule.ONE_GAP: _skipped,
    Rule.OPEN_FACE: lambda sight: sight.groups[sight.dice[-1]] if sight.open_faces else None,
    Rule.ANY_MIDDLES: _skipped,
    Rule.MOST_ALIKE: lambda sight: (),
    Rule.ONLY_CHANCE: _skipped,
    Rule.WIN_BONUS: _skipped,
    Rule.UPPER_SET: _kinds_first,
    Rule.TAKE_KIND: _first_made(Box.THREE_KIND, Box.FOUR_KIND),
    Rule.GOOD_CHANCE: _first_made(Box.CHANCE),
    Rule.LOW_PAIR: _skipped,
    Rule.SCRATCH_ORDER: Sight.richest_box,
}
