"""Builds an Online game's seed from random parts given by the server and both players.

Each commits to their part by its hash before any part is revealed, so that nobody can choose the dice.
"""

import secrets
from collections.abc import Sequence
from hashlib import sha256


def new_random() -> str:
    return secrets.token_hex(16)


def hash_of(part: str) -> str:
    return sha256(part.encode()).hexdigest()


def joint_seed(secret: str, nonces: Sequence[str]) -> str:
    return ":".join((secret, *nonces))
