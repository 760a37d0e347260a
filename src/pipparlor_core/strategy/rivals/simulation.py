"""Figures over solo games, with the dice and the moves of real ones."""

from collections.abc import Callable, Sequence
from functools import partial
from hashlib import sha256
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from pipparlor_core.game.boxes import BOX_INDEX, BOXES, Box, points
from pipparlor_core.game.card import EXTRA_FIVE_BONUS, Card
from pipparlor_core.game.dice import DICE_COUNT, ROLLS_A_TURN, Dice, seeded_faces
from pipparlor_core.game.game import TURNS
from pipparlor_core.game.names import SEED_LIMIT
from pipparlor_core.game.rivals import Rival
from pipparlor_core.game.rules import Rules, extra_bonus, is_joker
from pipparlor_core.game.setup import Computer
from pipparlor_core.strategy.playbook.rules import Playbook, Sight
from pipparlor_core.strategy.rivals.figures import PERFECT, Figures
from pipparlor_core.strategy.rivals.rival_games import play_turn
from pipparlor_core.strategy.rivals.rival_turn import Whims, own_whims
from pipparlor_core.strategy.solver.lattice import SETS, Indexes
from pipparlor_core.strategy.solver.outcomes import OUTCOMES, PAID
from pipparlor_core.strategy.solver.solution import Solution
from pipparlor_core.strategy.solver.states import state_of

Strategy = Callable[[Sequence[str]], list[Card]]
"""Plays a game on each seed."""
_AT_ONCE = 4000
_HELD = np.array([len(dice) for dice in SETS])
_INDEXES = [range(1, 1 + DICE_COUNT - held) for held in range(DICE_COUNT)]
"""Those of the dice that are rolled, by how many are held."""


def rival_strategy(solution: Solution, computer: Computer) -> Strategy:
    return partial(_rival_games, solution, computer)


def playbook_strategy(playbook: Playbook, rules: Rules) -> Strategy:
    return lambda seeds: [_playbook_game(playbook, rules, seed) for seed in seeds]


def simulate(strategy: Strategy, games: int, seed: str, on_progress: Callable[[float], None]) -> Figures:
    sums = np.zeros(len(BOXES) + 5, np.int64)
    for start in range(0, games, _AT_ONCE):
        on_progress(start / games)
        cards = strategy([_game_seed(seed, number + 1) for number in range(games)[start : start + _AT_ONCE]])
        written, totals = np.array([card.written for card in cards]), np.array([card.total for card in cards])
        made = written[:, [BOX_INDEX[Box.FIVE_KIND], BOX_INDEX[Box.LARGE_STRAIGHT]]] > 0
        bonuses = [card.upper_bonus > 0 for card in cards]
        sums += np.column_stack([totals**2, totals, bonuses, made, written]).sum(axis=0)
    squares, total = sums[:2].tolist()
    mean, bonus, five_kind, straight, *boxes = (round(each / games, 4) for each in sums[1:].tolist())
    sd = sqrt((squares - total**2 / games) / max(1, games - 1))
    return Figures(
        games, mean, round(sd, 4), bonus, five_kind, straight, dict(zip(BOXES, boxes, strict=True))
    )


def par(solution: Solution, seed: str) -> int:
    """What the perfect player scores on these dice, without seeing ahead."""
    return _rival_games(solution, PERFECT, [seed])[0].total


def _game_seed(seed: str, number: int) -> str:
    whole = f"{seed}/{number}"
    return whole if len(whole) <= SEED_LIMIT else sha256(whole.encode()).hexdigest()


def _playbook_game(playbook: Playbook, rules: Rules, seed: str) -> Card:
    card = Card()
    for turn in range(1, TURNS + 1):
        sight = Sight(rules, card)
        held: Dice = ()
        for roll in range(1, ROLLS_A_TURN + 1):
            dice = (*held, *seeded_faces([(seed, _INDEXES[len(held)])], 1, turn, roll))
            choice = playbook.choose(sight.see(dice, ROLLS_A_TURN - roll))[1]
            if isinstance(choice, Box):
                paid = points(choice, dice, joker=is_joker(rules, card, dice))
                card = card.write(choice, paid, extra_bonus(card, dice))
                break
            held = choice
    return card


def _rival_games(solution: Solution, computer: Computer, seeds: Sequence[str]) -> list[Card]:
    cards, states = [Card()] * len(seeds), np.full(len(seeds), state_of(Card()))
    for turn in range(1, TURNS + 1):
        outcomes, gains, states, _ = play_turn(
            solution, computer, states, _Seeded(seeds, turn, computer.rival, cards)
        )
        extras = EXTRA_FIVE_BONUS * (gains - PAID[outcomes] >= EXTRA_FIVE_BONUS)
        written = [OUTCOMES[outcome] for outcome in outcomes.tolist()]
        cards = [
            card.write(box, paid, extra)
            for card, (box, paid), extra in zip(cards, written, extras.tolist(), strict=True)
        ]
    return cards


class _Seeded:
    def __init__(self, seeds: Sequence[str], turn: int, rival: Rival, cards: list[Card]) -> None:
        self._seeds, self._turn, self._rival, self._cards = seeds, turn, rival, cards

    def dice(self, games: Indexes, holds: Indexes, rolls_used: int) -> NDArray[np.uint8]:
        held = _HELD[holds]
        seeds = [self._seeds[game] for game in games.tolist()]
        indexes = [_INDEXES[count] for count in held.tolist()]
        faces = seeded_faces(zip(seeds, indexes, strict=True), 1, self._turn, rolls_used + 1)
        dice = np.ones((len(games), DICE_COUNT), np.uint8)
        dice[np.arange(DICE_COUNT) < DICE_COUNT - held[:, None]] = faces
        return dice.T - 1

    def whims(self, games: Indexes, rolls: Indexes) -> Whims:
        return own_whims(self._rival, lambda index: self._cards[games[index]], rolls)
