"""Makes the random seed and the unique id of a new game."""

import secrets
from collections.abc import Sequence
from datetime import datetime
from random import Random
from typing import TypeVar

from pipparlor_core.game.names import SEED_LETTERS

Seat = TypeVar("Seat")


def new_seed() -> str:
    return "-".join("".join(secrets.choice(SEED_LETTERS) for _ in range(4)) for _ in range(2))


def new_id(now: datetime) -> str:
    return f"{now:%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"


def drawn(seats: Sequence[Seat], seed: str | None = None) -> list[Seat]:
    """Shuffle the players to decide who goes first. The same seed gives the same order."""
    return Random(seed).sample(seats, len(seats))
