"""The record of each name that has sat at a Friends game, or been met Online or in a challenge."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct

from pipparlor_core.career.game_summary import Duel, GameSummary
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


class Meeting(NamedTuple):
    """One game against a name, Online or on the same dice."""

    name: str
    played: datetime
    duel: Duel


class HeadToHead(Struct):
    name: str
    won: int = 0
    drawn: int = 0
    lost: int = 0


class NameRecord(NamedTuple):
    name: str
    in_friends: Friend | None
    against: HeadToHead | None


def opponents_of(meetings: Iterable[Meeting]) -> list[HeadToHead]:
    """Those met most come first."""
    found: dict[str, HeadToHead] = {}
    for name, _, duel in sorted(meetings, key=lambda meeting: meeting.played):
        opponent = found.setdefault(folded(name), HeadToHead(name))
        opponent.name = name
        setattr(opponent, duel, getattr(opponent, duel) + 1)
    return sorted(found.values(), key=lambda each: -(each.won + each.drawn + each.lost))
