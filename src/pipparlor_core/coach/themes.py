"""Sorts mistakes by topic, such as straights or the upper bonus, so that they can be counted
and practised.
"""

from enum import StrEnum

from pipparlor_core.game.boxes import UPPER_BOXES, UPPER_FACE, Box
from pipparlor_core.game.card import PAR_COUNT, Card
from pipparlor_core.game.rules import Rules
from pipparlor_core.strategy.playbook.rules import PlaybookRule as Rule
from pipparlor_core.strategy.solver.advice import Option


class PuzzleTheme(StrEnum):
    BONUS = "bonus"
    SETS = "sets"
    STRAIGHTS = "straights"
    FULL_HOUSE = "full-house"
    CHANCE = "chance"
    SCRATCH = "scratch"
    BOOSTS = "boosts"
    ENDGAME = "endgame"


Subject = PuzzleTheme | Rule
"""What a round of puzzles can be about."""
_OF_BOX = dict.fromkeys(UPPER_BOXES, PuzzleTheme.BONUS) | {
    Box.THREE_KIND: PuzzleTheme.SETS,
    Box.FOUR_KIND: PuzzleTheme.SETS,
    Box.FULL_HOUSE: PuzzleTheme.FULL_HOUSE,
    Box.SMALL_STRAIGHT: PuzzleTheme.STRAIGHTS,
    Box.LARGE_STRAIGHT: PuzzleTheme.STRAIGHTS,
    Box.FIVE_KIND: PuzzleTheme.SETS,
    Box.CHANCE: PuzzleTheme.CHANCE,
    Box.ONE_PAIR: PuzzleTheme.SETS,
    Box.TWO_PAIRS: PuzzleTheme.SETS,
    Box.FIVE_AGAIN: PuzzleTheme.SETS,
}
_SETS = (Box.THREE_KIND, Box.FOUR_KIND, Box.FIVE_KIND, Box.FIVE_AGAIN)
_RULES_BY_THEME = {
    PuzzleTheme.BONUS: (Rule.WIN_BONUS, Rule.UPPER_SET),
    PuzzleTheme.SETS: (
        Rule.FIVE_ALIKE,
        Rule.THREE_ALIKE,
        Rule.OPEN_PAIR,
        Rule.HIGH_PAIR,
        Rule.OPEN_FACE,
        Rule.MOST_ALIKE,
        Rule.TAKE_KIND,
    ),
    PuzzleTheme.STRAIGHTS: (
        Rule.TAKE_STRAIGHT,
        Rule.FOUR_IN_A_ROW,
        Rule.THREE_MIDDLES,
        Rule.ONE_GAP,
        Rule.ANY_MIDDLES,
    ),
    PuzzleTheme.FULL_HOUSE: (Rule.TAKE_FULL_HOUSE, Rule.TWO_PAIRS),
    PuzzleTheme.CHANCE: (Rule.ONLY_CHANCE, Rule.GOOD_CHANCE),
    PuzzleTheme.SCRATCH: (Rule.LOW_PAIR, Rule.SCRATCH_ORDER),
}
RULE_THEMES = {rule: theme for theme, rules in _RULES_BY_THEME.items() for rule in rules}


def can_drill(rules: Rules, subject: Subject) -> bool:
    if isinstance(subject, Rule):
        return rules.has_playbook
    if subject is PuzzleTheme.SCRATCH:
        return not rules.terms.in_order
    if subject is PuzzleTheme.BONUS:
        return rules.terms.bonus > 0
    boxes = {box for box, theme in _OF_BOX.items() if theme is subject}
    return subject is PuzzleTheme.SETS or not boxes or not boxes.isdisjoint(rules.boxes)


def theme_of(card: Card, best: Option, played: Option) -> PuzzleTheme:
    """Return the topic under which a mistake is counted, such as straights or the upper bonus.

    This is for mistakes that broke no playbook rule and weren't graded by the chance of winning.
    """
    theme = _of_moves(card, best, played)
    return PuzzleTheme.SETS if theme is PuzzleTheme.BONUS and not card.bonus_in_reach else theme


def _of_moves(card: Card, best: Option, played: Option) -> PuzzleTheme:
    """Return the topic of a mistake, such as straights or Chance, from the best move and the one played."""
    if {best.move, played.move} & {"extra", "nudge"}:
        return PuzzleTheme.BOOSTS
    if best.box and played.box:
        if not (best.points and played.points):
            return PuzzleTheme.SCRATCH
        if Box.CHANCE in (best.box, played.box):
            return PuzzleTheme.CHANCE
        if best.box in UPPER_FACE and best.points < PAR_COUNT * UPPER_FACE[best.box]:
            return _OF_BOX[played.box]
    return _OF_BOX[_aim(card, best) or _aim(card, played) or card.open_boxes[0]]


def _aim(card: Card, option: Option) -> Box | None:
    """Return the open box that a move is most likely aiming at, such as Large straight for
    holding 2 3 4 5.
    """
    hold, faces = option.dice, set(option.dice)
    if not hold:
        return option.box
    upper = UPPER_BOXES[max(faces, key=lambda face: (hold.count(face), face)) - 1]
    aims: tuple[Box, ...]
    if len(faces) == 1:
        aims = (upper, *_SETS, Box.FULL_HOUSE) if card.bonus_in_reach else (*_SETS, upper, Box.FULL_HOUSE)
    elif len(faces) == len(hold):
        aims = (Box.LARGE_STRAIGHT, Box.SMALL_STRAIGHT)
    else:
        aims = (Box.FULL_HOUSE, *_SETS) if len(hold) == 2 * len(faces) else (*_SETS, Box.FULL_HOUSE)
    return next(
        (box for box in (*aims, Box.TWO_PAIRS, Box.ONE_PAIR, Box.CHANCE) if box in card.writable_boxes), None
    )
