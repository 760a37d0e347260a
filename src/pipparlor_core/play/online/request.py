"""A player's choices for a new Online game: to invite, join or find a match, and on which card."""

from typing import Literal, NamedTuple

from pipparlor_core.game.rules import PARLOR, Rules


class GameRequest(NamedTuple):
    want: Literal["match", "invite", "join"]
    name: str
    rules: Rules = PARLOR
    room: str | None = None
    move_seconds: float | None = None
