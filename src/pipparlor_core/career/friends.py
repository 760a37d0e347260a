"""The record of each name that has sat at a Friends game."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from pipparlor_core.career.game_summary import GameSummary
from pipparlor_core.career.name_changes import NameChange, todays_names
from pipparlor_core.game.names import folded


class Friend(Struct):
    name: str
    """As it was last spelt."""
    games: int = 0
    wins: int = 0
    points: int = 0
    best: int = 0

    @property
    def average(self) -> float:
        return self.points / self.games


def names_at(game: GameSummary, changes: Sequence[NameChange]) -> list[str]:
    """Those who stayed, and then those who left, as they are called today."""
    return todays_names([*(name for name, _ in game.friends), *game.leavers], game.played, changes)


def friends_of(games: Iterable[GameSummary], changes: Sequence[NameChange]) -> list[Friend]:
    """From games oldest first. Those who have played most come first, and a draw is nobody's win."""
    found: dict[str, Friend] = {}
    for game in (game for game in games if game.friends):
        scores = [score for _, score in game.friends] + [game.rivals_best] * bool(game.rivals_best)
        for name, (_, score) in zip(names_at(game, changes), game.friends, strict=False):
            friend = found.setdefault(folded(name), Friend(name))
            friend.name, friend.best = name, max(friend.best, score)
            friend.games += 1
            friend.points += score
            friend.wins += score == max(scores) and scores.count(score) == 1
    return sorted(found.values(), key=lambda friend: (-friend.games, -friend.wins))
