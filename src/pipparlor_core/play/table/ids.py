"""Fresh seeds, and ids for games."""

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
    """Return the seats in a random order that follows from the seed."""
    return Random(seed).sample(seats, len(seats))
