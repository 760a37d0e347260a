"""What a finished game pays. Coins are play money, and buy looks only."""

from msgspec import Struct

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.game import Game
from pipparlor_core.game.record import Record
from pipparlor_core.game.rivals import Level

DAILY_LIMIT = 300
_FOR_A_WIN = {Level.EASY: 5, Level.NORMAL: 10, Level.HARD: 20}


class Earning(Struct, frozen=True):
    reason: str
    coins: int


def earnings(record: Record, game: Game, new_best: bool) -> tuple[Earning, ...]:
    card, computer = record.own_card(game), record.setup.computer
    if record.setup.practice or not (card.is_full and card.rules.is_built_in):
        return ()
    lines = {"Finishing": 5, f"{card.total} points": card.total // 10}
    if computer and record.winner(game) in record.own_seats:
        lines[f"Beating {computer.rival.title()} at {computer.level.title()}"] = _FOR_A_WIN[computer.level]
    fives = bool(card[Box.FIVE_KIND]) + card.extra_fives
    lines["Upper bonus"] = 5 if card.upper_bonus else 0
    lines["Five of a kind" + (f", {fives} times" if fives > 1 else "")] = 10 * fives
    lines["New best"] = 15 if new_best else 0
    return tuple(Earning(reason, coins) for reason, coins in lines.items() if coins)
