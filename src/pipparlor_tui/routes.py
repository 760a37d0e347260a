"""The places that a screen or a command can ask the app to go to."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from pipparlor_core.game.modes import Mode
from pipparlor_core.game.rules import Rules
from pipparlor_core.play.match import Match

if TYPE_CHECKING:
    from pipparlor_core.play.game_review import GameReview


@dataclass
class Play:
    """The table, or the results once the match is over."""

    match: Match


@dataclass
class SetUp:
    mode: Mode


@dataclass
class Review:
    review: "GameReview"


@dataclass
class Help:
    rules: Rules


Route = (
    Play
    | SetUp
    | Review
    | Help
    | Literal["back", "unfinished", "stats", "looks", "settings", "find match", "waiting"]
)
