"""The rules of a turn as a plain recursion, sharing nothing with the solver but the engine's scoring.

It allows a nudge after any roll, so it also checks the solver's claim that a boost may as well come last.
"""

from collections import Counter
from functools import cache
from itertools import combinations, product

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.scoring import extra_bonus, legal_boxes


@cache
def outcomes(hold):
    rolls = Counter(tuple(sorted(hold + rest)) for rest in product(range(1, 7), repeat=5 - len(hold)))
    return [(roll, count / rolls.total()) for roll, count in rolls.items()]


def essentials(card):
    """The same card, less what can't affect the future."""
    kept = Card(tuple(None if points is None else 0 for points in card.written), 0, card.rules)
    first_upper = next(box for box in card.rules.boxes if card[box] is not None)
    kept = kept.write(first_upper, card.upper_total)
    return (
        kept.write(Box.FIVE_KIND, 50) if Box.FIVE_KIND in card.rules.boxes and card[Box.FIVE_KIND] else kept
    )


@cache
def before_rolling(rules, card, hold, rolls_left, extra, nudge):
    if card.is_full:
        return 0
    is_first = rolls_left == 3 and rules.pays_first_roll
    return sum(
        share * worth(rules, card, roll, rolls_left - 1, extra, nudge, is_first)
        for roll, share in outcomes(hold)
    )


@cache
def worth(rules, card, dice, rolls_left, extra, nudge, is_first_roll=False):
    options = []
    for box, points in legal_boxes(card, dice, is_first_roll).items():
        after = card.write(box, points, extra_bonus(card, dice, box))
        options.append(
            after.total - card.total + before_rolling(rules, essentials(after), (), 3, extra, nudge)
        )
    for hold in {hold for size in range(5) for hold in combinations(dice, size)}:
        if rolls_left:
            options.append(before_rolling(rules, card, hold, rolls_left, extra, nudge))
        elif extra:
            options.append(before_rolling(rules, card, hold, 1, False, nudge))
    if nudge:
        for die, face in product(range(5), range(1, 7)):
            turned = tuple(sorted((*dice[:die], face, *dice[die + 1 :])))
            if turned != dice:
                options.append(worth(rules, card, turned, rolls_left, extra, False, False))
    return max(options)


@cache
def chance(card, target, hold=(), rolls_left=3):
    """Return the best chance of a total, without boosts, before these dice are held and the rest rolled."""
    if card.is_full:
        return float(card.total >= target)
    return sum(share * _chance_with(card, target, dice, rolls_left - 1) for dice, share in outcomes(hold))


@cache
def _chance_with(card, target, dice, rolls_left):
    boxes = legal_boxes(card, dice, rolls_left == 2).items()
    writes = [chance(card.write(box, points, extra_bonus(card, dice, box)), target) for box, points in boxes]
    holds = {hold for size in range(5) for hold in combinations(dice, size)} if rolls_left else ()
    return max(writes + [chance(card, target, hold, rolls_left) for hold in holds])
