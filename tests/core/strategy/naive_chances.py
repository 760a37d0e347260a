"""The chance of a goal as a plain recursion on whole cards, sharing only the engine with the solver."""

from collections import Counter
from functools import cache
from itertools import combinations, product

from pipparlor_core.game.position import Position
from pipparlor_core.game.scoring import extra_bonus, legal_boxes
from tests.core.strategy.naive import outcomes


def final_scores(solution, card):
    """Of a card that follows the advice for the average."""

    @cache
    def after_holding(card, hold, rolls_left):
        if card.is_full:
            return {card.total: 1}
        scores = Counter()
        for dice, chance in outcomes(hold):
            for score, share in after_rolling(card, dice, rolls_left - 1).items():
                scores[score] += chance * share
        return scores

    @cache
    def after_rolling(card, dice, rolls_left):
        best = solution.advise(Position(card, dice, rolls_left)).best
        if best.box:
            return after_holding(card.write(best.box, best.points, extra_bonus(card, dice, best.box)), (), 3)
        return after_holding(card, best.dice, rolls_left)

    return after_holding(card, (), 3)


def chance(solution, position, goal):
    others = [final_scores(solution, card).items() for card in goal.others]

    @cache
    def payoff(total):
        if goal.target:
            return total >= goal.target
        wins = 0
        for ends in product(*others):
            share, top = 1, max(score for score, _ in ends)
            for _, each in ends:
                share *= each
            wins += share * ((total > top) + (total == top) / 2)
        return wins

    @cache
    def before_rolling(card, hold, rolls_left, extra, nudge):
        if card.is_full:
            return payoff(card.total)
        return sum(share * best(card, dice, rolls_left - 1, extra, nudge) for dice, share in outcomes(hold))

    @cache
    def best(card, dice, rolls_left, extra, nudge):
        options = [
            before_rolling(card.write(box, points, extra_bonus(card, dice, box)), (), 3, extra, nudge)
            for box, points in legal_boxes(card, dice).items()
        ]
        for hold in {hold for size in range(5) for hold in combinations(dice, size)}:
            if rolls_left or extra:
                options.append(before_rolling(card, hold, rolls_left or 1, extra and rolls_left > 0, nudge))
        for die, face in product(range(5), range(1, 7)) if nudge else ():
            turned = tuple(sorted((*dice[:die], face, *dice[die + 1 :])))
            options.append(best(card, turned, rolls_left, extra, False) if turned != dice else 0)
        return max(options)

    boosts = position.boosts
    return best(
        position.card, tuple(sorted(position.dice)), position.rolls_left, boosts.extra_roll, boosts.nudge
    )
