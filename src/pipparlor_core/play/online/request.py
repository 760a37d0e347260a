"""What a player asks of a server."""

from typing import Literal, NamedTuple

from pipparlor_core.game.rules import PARLOR, Rules


class GameRequest(NamedTuple):
    want: Literal["match", "invite", "join"]
    name: str
    rules: Rules = PARLOR
    room: str | None = None
    move_seconds: float | None = None
