"""Makes the permanent ids that identify players, so that a player can be renamed and keep their games."""

import secrets
from hashlib import sha256
from typing import Annotated

from msgspec import Meta

ID_DIGITS = 10
"""An id has this many hex digits, which is few enough to fit in a challenge's code."""
Identity = Annotated[str, Meta(pattern=rf"\A([0-9a-f]{{{ID_DIGITS}}})?\Z")]
"""An id. It is empty in a file from release 1.2 or before."""


def new_identity() -> str:
    return secrets.token_hex(ID_DIGITS // 2)


def derived_identity(*parts: str) -> str:
    return sha256("\n".join(parts).encode()).hexdigest()[:ID_DIGITS]
