"""Describes the Online game that a player asks for: inviting a friend, joining one, or a random opponent."""

from typing import Literal, NamedTuple

from pipparlor_core.game.rules import PARLOR, Rules


class GameRequest(NamedTuple):
    want: Literal["match", "invite", "join"]
    name: str
    rules: Rules = PARLOR
    room: str | None = None
    move_seconds: float | None = None
