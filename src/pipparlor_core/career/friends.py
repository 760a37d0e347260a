"""Adds up the games, wins and scores of each friend whom the person has played against."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from pipparlor_core.career.directory import Directory
from pipparlor_core.career.game_summary import Duel, GameSummary
from pipparlor_core.game.rules import Rules


class Friend(Struct):
    games: int = 0
    wins: int = 0
    scores: list[int] = []
    """The friend's scores on one scorecard, since scores on different cards can't be compared."""

    @property
    def average(self) -> float | None:
        return sum(self.scores) / len(self.scores) if self.scores else None

    @property
    def best(self) -> int | None:
        return max(self.scores, default=None)


class HeadToHead(Struct):
    won: int = 0
    drawn: int = 0
    lost: int = 0

    def add(self, duel: Duel) -> None:
        setattr(self, duel, getattr(self, duel) + 1)


class Meeting(NamedTuple):
    """One game against another person, played Online, as a challenge, or at one keyboard."""

    id: str
    played: datetime
    duel: Duel
    game: GameSummary
    """The person's own game."""
    scores: tuple[int, int]
    """The person's score, and then the opponent's."""
    sent: str = ""
    """The name of the file with the opponent's code, if the meeting was a challenge."""


class NameRecord(NamedTuple):
    name: str
    in_friends: Friend | None
    against: HeadToHead | None


def friends_of(games: Iterable[GameSummary], directory: Directory, rules: Rules) -> dict[str, Friend]:
    """Return each player's record in Friends games, by name, starting with whoever has played most.

    Games and wins are counted on all scorecards, and scores only on `rules`. A draw is nobody's win.
    """
    found: defaultdict[str, Friend] = defaultdict(Friend)
    for game in (game for game in games if game.friends):
        scores = [each.score for each in game.friends if each.score is not None]
        if game.rivals_best:
            scores.append(game.rivals_best)
        for identity, (_, _, score) in zip(
            directory.learn_roots(game.friends, game.played), game.friends, strict=True
        ):
            if score is not None:
                friend = found[identity]
                friend.games += 1
                if game.rules.family == rules.family:
                    friend.scores.append(score)
                if score == max(scores) and scores.count(score) == 1:
                    friend.wins += 1
    ranked = sorted(found.items(), key=lambda pair: (-pair[1].games, -pair[1].wins))
    return {directory.name_of(identity): friend for identity, friend in ranked}


def duel_of(own: int, other: int) -> Duel:
    return "drawn" if own == other else "won" if own > other else "lost"


def opponents_of(meetings: Iterable[Meeting], directory: Directory) -> dict[str, HeadToHead]:
    """Return the wins, draws and losses against each opponent by name, starting with those met most often."""
    found: defaultdict[str, HeadToHead] = defaultdict(HeadToHead)
    for meeting in sorted(meetings, key=lambda meeting: meeting.played):
        found[meeting.id].add(meeting.duel)
    ranked = sorted(found.items(), key=lambda pair: -sum(astuple(pair[1])))
    return {directory.name_of(identity): record for identity, record in ranked}


def met_at_tables(games: Iterable[GameSummary], own: str, directory: Directory) -> Iterator[Meeting]:
    """Yield a meeting for each player who stayed to the end of a Friends game with the person whose id is
    `own`.
    """
    for game in (game for game in games if game.friends):
        seats = zip(directory.learn_roots(game.friends, game.played), game.friends, strict=True)
        scores = {identity: each.score for identity, each in seats if each.score is not None}
        if (score := scores.pop(own, None)) is not None:
            for identity, other in scores.items():
                yield Meeting(identity, game.played, duel_of(score, other), game, (score, other))
