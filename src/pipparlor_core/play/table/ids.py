"""Fresh seeds, and ids for games."""

import secrets
from datetime import datetime

from pipparlor_core.game.names import SEED_LETTERS


def new_seed() -> str:
    return "-".join("".join(secrets.choice(SEED_LETTERS) for _ in range(4)) for _ in range(2))


def new_id(now: datetime) -> str:
    return f"{now:%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"
