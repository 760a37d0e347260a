"""The record of everybody who has sat at a Friends game, or been met Online or in a challenge."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from pipparlor_core.career.directory import Directory
from pipparlor_core.career.game_summary import Duel, GameSummary


class Friend(Struct):
    games: int = 0
    wins: int = 0
    points: int = 0
    best: int = 0

    @property
    def average(self) -> float:
        return self.points / self.games


class HeadToHead(Struct):
    won: int = 0
    drawn: int = 0
    lost: int = 0


class Meeting(NamedTuple):
    """One game against somebody, Online or on the same dice."""

    id: str
    played: datetime
    duel: Duel


class NameRecord(NamedTuple):
    name: str
    in_friends: Friend | None
    against: HeadToHead | None


def friends_of(games: Iterable[GameSummary], directory: Directory) -> dict[str, Friend]:
    """By their names. Those who have played most come first, and a draw is nobody's win."""
    found: defaultdict[str, Friend] = defaultdict(Friend)
    for game in (game for game in games if game.friends):
        scores = [each.score for each in game.friends if each.score is not None]
        scores += [game.rivals_best] * bool(game.rivals_best)
        for identity, (_, _, score) in zip(
            directory.roots_at(game.friends, game.played), game.friends, strict=True
        ):
            if score is not None:
                friend = found[identity]
                friend.games, friend.points = friend.games + 1, friend.points + score
                friend.best = max(friend.best, score)
                friend.wins += score == max(scores) and scores.count(score) == 1
    ranked = sorted(found.items(), key=lambda pair: (-pair[1].games, -pair[1].wins))
    return {directory.name_of(identity): friend for identity, friend in ranked}


def opponents_of(meetings: Iterable[Meeting], directory: Directory) -> dict[str, HeadToHead]:
    """By their names. Those met most come first."""
    found: defaultdict[str, HeadToHead] = defaultdict(HeadToHead)
    for identity, _, duel in sorted(meetings, key=lambda meeting: meeting.played):
        setattr(found[identity], duel, getattr(found[identity], duel) + 1)
    ranked = sorted(found.items(), key=lambda pair: -sum(astuple(pair[1])))
    return {directory.name_of(identity): record for identity, record in ranked}
