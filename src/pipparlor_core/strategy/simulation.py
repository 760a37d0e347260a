"""A rival's figures over solo games, played by the same code as a real game."""

from collections import Counter
from collections.abc import Callable
from hashlib import sha256
from math import sqrt

from pipparlor_core.game.boxes import BOXES, Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.game import Game
from pipparlor_core.game.names import SEED_LIMIT
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Computer, Mode, Player, Setup
from pipparlor_core.strategy.figures import PERFECT, Figures
from pipparlor_core.strategy.rival import RivalPolicy, take_step
from pipparlor_core.strategy.value_table import ValueTable


def play_solo(policy: RivalPolicy, rules: Rules, seed: str) -> Card:
    game = Game.start(Setup(Mode.SOLO, (Player("Rival"),), rules, seed))
    while not game.is_over:
        game = take_step(game, policy)
    return game.card


def _game_seed(seed: str, number: int) -> str:
    whole = f"{seed}/{number}"
    return whole if len(whole) <= SEED_LIMIT else sha256(whole.encode()).hexdigest()


def simulate(
    table: ValueTable, computer: Computer, games: int, seed: str, on_progress: Callable[[float], None]
) -> Figures:
    policy = RivalPolicy(table, computer)
    sums: Counter[str] = Counter()
    for number in range(1, games + 1):
        card = play_solo(policy, table.rules, _game_seed(seed, number))
        sums.update(
            {box: card[box] or 0 for box in BOXES},
            total=card.total,
            squares=card.total**2,
            bonuses=card.upper_bonus > 0,
            five_kinds=bool(card[Box.FIVE_KIND]),
            straights=bool(card[Box.LARGE_STRAIGHT]),
        )
        on_progress(number / games)

    def mean(key: str) -> float:
        return round(sums[key] / games, 4)

    variance = (sums["squares"] - sums["total"] ** 2 / games) / max(1, games - 1)
    rates = mean("bonuses"), mean("five_kinds"), mean("straights")
    return Figures(games, mean("total"), round(sqrt(variance), 4), *rates, {box: mean(box) for box in BOXES})


def par(table: ValueTable, seed: str) -> int:
    """What the perfect player scores on these dice, without seeing ahead."""
    return play_solo(RivalPolicy(table, PERFECT), table.rules, seed).total
