"""Works out how many coins a finished game pays. Coins are play money, and buy only themes and dice."""

from msgspec import Struct

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.game import Game
from pipparlor_core.game.record import Record
from pipparlor_core.game.rivals import Level

DAILY_LIMIT = 300
_FOR_A_WIN = {Level.EASY: 5, Level.NORMAL: 10, Level.HARD: 20}


class Earning(Struct, frozen=True):
    reason: str
    """One of the keys in `earnings`. A record before version 4 has English words, which are never shown."""
    coins: int


def earnings(record: Record, game: Game, new_best: bool) -> tuple[Earning, ...]:
    card, computer = record.own_card(game), record.setup.computer
    if record.setup.practice or not (card.is_full and card.rules.is_built_in):
        return ()
    has_won = record.winner(game) in record.own_seats
    lines = {
        "finishing": 5,
        "points": card.total // 10,
        "rival": _FOR_A_WIN[computer.level] if computer and has_won else 0,
        "bonus": 5 if card.upper_bonus else 0,
        "fives": 10 * ((1 if card[Box.FIVE_KIND] else 0) + card.extra_fives),
        "best": 15 if new_best else 0,
    }
    return tuple(Earning(reason, coins) for reason, coins in lines.items() if coins)
