"""On every built-in card, the cause that a reason names accounts for half of the lead of the best move.

Each share is measured again here by another way: on a card that is really solved without its bonus, or in
games that are played out on other dice.
"""

from collections import Counter
from functools import partial
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from pipparlor_core.coach import causes
from pipparlor_core.coach.box_reason import box_reason
from pipparlor_core.coach.situation import Situation
from pipparlor_core.game.boxes import UPPER_BOXES
from pipparlor_core.game.card import Card
from pipparlor_core.game.position import Boosts
from pipparlor_core.game.rules import BUILT_IN, Rules, defined_by
from pipparlor_core.strategy.chances import playouts
from pipparlor_core.strategy.solver.advice import card_after
from pipparlor_core.strategy.solver.endings import best_endings
from pipparlor_core.strategy.solver.lattice import ROLLS
from pipparlor_core.strategy.solver.outcomes import outcomes_of
from pipparlor_tui.text.reasons import reason_words
from tests.helpers import BOTH, IS_LONG_RUN, new_game
from tools.bench.games import played

POSITIONS_A_CARD = 500 if IS_LONG_RUN else 40
ROUNDING = 0.002
OTHER_DICE = np.random.default_rng(1).integers(6, size=(15, 4, 5, playouts.MOST_GAMES), dtype=np.uint8)


def temptations(solution, boosts):
    """Yield positions from sloppy games, each with a move that a player might make there, or with None."""
    rng, seed = Random(solution.rules.key), 0
    while True:
        seed += 1
        game = new_game(rules=solution.rules, seed=str(seed), boosts=boosts and seed % 2 == 0).roll()
        while not game.is_over:
            ranked = list(solution.advise(game.position).ranked())
            winners = [each for each in ranked[1:] if wins_bonus(game.position, each)]
            if winners or rng.random() < 0.4:
                yield game, rng.choice(winners or [None, *ranked[1:6]])
            game = played(game, ranked[0] if rng.random() < 0.8 else rng.choice(ranked[:4]))
            game = game if game.dice or game.is_over else game.roll()


def wins_bonus(position, option):
    return card_after(position, option).upper_bonus > position.card.upper_bonus


class Shares:
    """Measures how many points of the lead each kind of cause accounts for."""

    def __init__(self, solution, without_bonus, position, best, other, monkeypatch):
        self.solution, self.without_bonus, self.position = solution, without_bonus, position
        self.best, self.other, self.monkeypatch = best, other, monkeypatch
        self.lead, self.rules = best.to_come - other.to_come, solution.rules

    def lost_if(self, solution, **changes):
        options = solution.advise(replace(self.position, **changes)).options
        best, other = (
            next(
                each for each in options if (each.move, each.box, each.dice) == (one.move, one.box, one.dice)
            )
            for one in (self.best, self.other)
        )
        return self.lead - (best.to_come - other.to_come)

    def bonus(self):
        return self.lost_if(
            self.without_bonus, card=replace(self.position.card, rules=self.without_bonus.rules)
        )

    def endings(self, option):
        """Yield the probability, dice, box, points and worth of each way in which the turn can end."""
        endings, outcomes = best_endings(self.solution, self.position, option), outcomes_of(self.rules).all
        for chance, roll, outcome, gain, state, plane in zip(*endings, strict=True):
            yield chance, ROLLS[roll], *outcomes[outcome], gain + self.solution.planes[plane, state]

    def mean(self, option, figure):
        return sum(chance * figure(*rest) for chance, *rest in self.endings(option))

    def gap(self, figure):
        return self.mean(self.best, figure) - self.mean(self.other, figure)

    def box_mean(self, option, box):
        with self.monkeypatch.context() as patch:
            patch.setattr(playouts, "_dice", lambda turns: OTHER_DICE[:turns])
            endings = best_endings(self.solution, self.position, option)
            return playouts.best_playouts(self.solution, self.position.card, endings, 1600).box_means[box]

    def made_later(self, wanted):
        ours, theirs = (
            self.mean(each, lambda _dice, box, points, _worth: box is wanted and points > 0)
            for each in (self.best, self.other)
        )
        return (
            (theirs - ours)
            * (self.box_mean(self.best, wanted) - ours * self.rules.fixed_points(wanted))
            / (1 - ours)
        )

    def aim(self, aim):
        return self.gap(
            lambda dice, _box, _points, worth: aim.is_met_by(dice, self.rules) * (worth - self.other.to_come)
        )

    def of(self, cause):
        """Return the share of each claim that the cause makes."""
        best, other, card = self.best, self.other, self.position.card
        match cause:
            case None | causes.TossUp() | causes.NoSingleCause() | causes.LessLikely():
                return []
            case "bonus" | causes.ForBonus():
                return [self.bonus()]
            case "boosts":
                return [self.lost_if(self.solution, boosts=Boosts())]
            case causes.BoostTrade(now, later):
                assert abs(now - later) == pytest.approx(self.lead, abs=ROUNDING) or not now
                return [max(now, later)]
            case causes.LastChance():
                return [self.gap(lambda dice, *_: sum(dice))]
            case causes.BoxWasted():
                return [self.box_mean(best, other.box) - other.points]
            case causes.BoxSeized():
                return [best.points - self.box_mean(other, best.box)]
            case causes.BoxTrade(now):
                return [max(now, self.lead - self.bonus())]
            case causes.Stopping(aim):
                misses = lambda dice, *rest: (best.to_come - rest[-1]) * (not aim.is_met_by(dice, self.rules))  # noqa: E731
                return [self.mean(other, misses)]
            case causes.RollingOn(aim, never_worse, made_later):
                assert never_worse == all(worth >= other.to_come - 0.001 for *_, worth in self.endings(best))
                return ([self.aim(aim)] if aim else []) + ([self.made_later(other.box)] if made_later else [])
            case causes.BetterHold(aim, drawback):
                return ([self.aim(aim)] if aim else []) + self.of(drawback)
            case causes.ComesLater(box):
                return [self.made_later(box)]
            case causes.FewerPoints():
                extra = partial(self.rules.payment, five_kind=card.five_kind)
                return [self.gap(lambda dice, box, points, _worth: points + extra(box, dice).extra)]
            case causes.EndsIn(wanted):
                return [
                    self.gap(lambda _dice, box, _points, worth: (box is wanted) * (worth - other.to_come))
                ]
            case causes.BoxFilled(filled):
                written = {box: card[box] for box in self.rules.boxes if box is not filled}
                return [self.lost_if(self.solution, card=Card.of(self.rules, written, card.extra_points))]
        raise AssertionError(cause)


@pytest.mark.parametrize("card", BUILT_IN)
def test_a_reason_names_the_real_cause(card, solutions, solved_on_demand, monkeypatch):
    rules, kinds = Rules(card), Counter()
    solution = solutions[rules] if rules in BOTH else solved_on_demand(rules)
    bonusless = defined_by(rules.definition._replace(terms=replace(rules.terms, bonus=0)))
    shares_in = partial(Shares, solution, solved_on_demand(bonusless, rules in BOTH), monkeypatch=monkeypatch)
    for (game, tempting), _ in zip(
        temptations(solution, rules in BOTH), range(POSITIONS_A_CARD), strict=False
    ):
        position = game.position
        reason = Situation(solution, position, None).reason(tempting)
        if reason.other is None:
            continue
        shares, words = shares_in(position, reason.best, reason.other), reason_words(reason)
        assert min(shares.of(reason.cause), default=shares.lead) >= shares.lead / 2 - ROUNDING, (
            position,
            words,
        )
        assert "bonus" in words or not wins_bonus(position, reason.other), (position, words)
        if isinstance(reason.cause, causes.NoSingleCause):
            assert all(f"{position.card.total + each.to_come:.1f}" in words for each in reason[:2])
        kinds[type(reason.cause)] += 1
        if reason.best.box:
            check_the_marks_reason(solution, game, shares_in)
    assert len(kinds) >= 4 and kinds[causes.NoSingleCause] < kinds.total() / 10


def check_the_marks_reason(solution, game, shares_in):
    advice = solution.advise(game.position)
    kind, best, richest = box_reason(solution, game.position, advice.best, advice.boxes[game.richest_box])
    shares = shares_in(game.position, best, richest)
    if kind in ("wins bonus", "builds bonus", "saves for bonus"):
        assert shares.bonus() >= shares.lead / 2 - ROUNDING
    elif kind == "saves richest":
        assert not wins_bonus(game.position, richest) or wins_bonus(game.position, best)
        assert shares.bonus() <= shares.lead / 2 + ROUNDING or not {best.box, richest.box} & {*UPPER_BOXES}
