"""Commit and reveal: the server and both players each fix a part of the seed before any part is known."""

import secrets
from collections.abc import Sequence
from hashlib import sha256


def new_random() -> str:
    return secrets.token_hex(16)


def hash_of(part: str) -> str:
    return sha256(part.encode()).hexdigest()


def joint_seed(secret: str, nonces: Sequence[str]) -> str:
    return ":".join((secret, *nonces))
