"""Measures a rival or the playbook by simulating many solo games."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from math import sqrt

import numpy as np
from msgspec.structs import replace

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import DICE_COUNT, FACES, ROLLS_A_TURN
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Computer
from pipparlor_core.strategy.playbook.rules import Playbook, Sight
from pipparlor_core.strategy.rivals.figures import Figures
from pipparlor_core.strategy.rivals.policy import RivalPolicy, own_random_errors
from pipparlor_core.strategy.solver.lattice import ROLLS, SET_INDEX, Indexes
from pipparlor_core.strategy.solver.outcomes import outcomes_of
from pipparlor_core.strategy.solver.playout import Faces, Playout
from pipparlor_core.strategy.solver.policy import WRITE, Games, Policy
from pipparlor_core.strategy.solver.scorer import Scorer, Writes
from pipparlor_core.strategy.solver.solution import Solution
from pipparlor_core.strategy.solver.states import state_of

Strategy = Callable[[Sequence[Card], Indexes], Policy]
"""A function that takes every game's card and some of their states, and returns the policy for those
states.
"""
_AT_ONCE = 5000


def rival_strategy(solution: Solution, computer: Computer) -> Strategy:
    return lambda cards, states: RivalPolicy(
        solution, computer, own_random_errors(computer.rival, cards), states
    )


def playbook_strategy(playbook: Playbook) -> Strategy:
    return partial(_PlaybookPolicy, playbook)


def simulate(
    rules: Rules, strategy: Strategy, games: int, seed: str, on_progress: Callable[[float], None]
) -> Figures:
    sums = np.zeros(rules.turns + 5, np.int64)
    # Unlike that of a Generator, its stream is the same in every version of NumPy.
    generator = np.random.PCG64(list(seed.encode()))
    for start in range(0, games, _AT_ONCE):
        on_progress(start / games)
        cards = play_games(rules, strategy, _deal(generator, min(_AT_ONCE, games - start), rules.turns))
        written, totals = np.array([card.written for card in cards]), np.array([card.total for card in cards])
        made = (
            np.array([(card.upper_bonus, card[Box.FIVE_KIND], card[Box.LARGE_STRAIGHT]) for card in cards])
            > 0
        )
        sums += np.column_stack([totals**2, totals, made, written]).sum(axis=0)
    squares, total = sums[:2].tolist()
    mean, bonus, five_kind, straight, *boxes = (round(each / games, 4) for each in sums[1:].tolist())
    sd = sqrt((squares - total**2 / games) / max(1, games - 1))
    return Figures(
        games, mean, round(sd, 4), bonus, five_kind, straight, dict(zip(rules.boxes, boxes, strict=True))
    )


def play_games(rules: Rules, strategy: Strategy, dice: Faces) -> list[Card]:
    """Play many games at once and return their cards. The first axis of `dice` is the turn."""
    cards, outcomes = [Card.of(rules)] * (count := dice.shape[-1]), outcomes_of(rules)
    playout = Playout(rules, np.full(count, state_of(cards[0])), *np.zeros((2, count), np.intp))
    for turn in dice:
        ended = playout.play_turn(partial(strategy, cards), turn).tolist()
        cards = [card.write(*outcomes.all[each]) for card, each in zip(cards, ended, strict=True)]
    totals = playout.totals.tolist()
    return [replace(card, extra_points=total - card.total) for card, total in zip(cards, totals, strict=True)]


def _deal(generator: np.random.PCG64, games: int, turns: int) -> Faces:
    faces = generator.random_raw((games, turns, ROLLS_A_TURN, DICE_COUNT)) % len(FACES)
    return np.ascontiguousarray(np.moveaxis(faces.astype(np.uint8), 0, -1))


class _PlaybookPolicy(Policy):
    def __init__(self, playbook: Playbook, cards: Sequence[Card], states: Indexes) -> None:
        self.scorer, self._playbook = Scorer(cards[0].rules, states), playbook
        self._sight = cache(lambda number: Sight(cards[number]))
        self._boxes: dict[int, int] = {}

    def keep(self, games: Games, plane: int, rolls_left: int) -> Indexes:
        sets = []
        for number, roll in zip(games.numbers.tolist(), games.rolls.tolist(), strict=True):
            choice = self._playbook.choose(self._sight(number).see(ROLLS[roll], rolls_left))[1]
            if isinstance(choice, Box):
                self._boxes[number] = self.scorer.outcomes.rules.places[choice]
            sets.append(WRITE if isinstance(choice, Box) else SET_INDEX[choice])
        return np.array(sets, np.intp)

    def write(self, games: Games, plane: int) -> Writes:
        boxes = np.array([self._boxes[number] for number in games.numbers.tolist()])
        return self.scorer.writes(games.rolls, games.columns).in_boxes(boxes)
