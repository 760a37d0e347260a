"""Compares a Daily that is being played with the finished Dailies of the player's group."""

from collections.abc import Sequence
from typing import NamedTuple

from pipparlor_core.game.card import Card
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Write


class Runner(NamedTuple):
    name: str
    totals: tuple[int, ...]
    """The friend's total after each turn."""

    @classmethod
    def of(cls, name: str, game: Game) -> "Runner":
        writes = (before.play(move) for before, move in game.history() if isinstance(move, Write))
        return cls(name, tuple(after.cards[0].total for after in writes))


class Standing(NamedTuple):
    """A player's place among their league friends, part of the way through today's Daily.

    Only the same number of turns are compared, so it gives away none of a friend's later turns.
    """

    turn: int
    place: int
    players: int
    name: str
    """The friend with the highest total after as many turns."""
    lead: int
    """The player's total less that friend's."""


class Target(NamedTuple):
    name: str
    score: int
    needed: int
    """The points that the player still needs to beat this score, or 0 once it is beaten."""


def standing_of(card: Card, friends: Sequence[Runner]) -> Standing | None:
    if not (friends and (turn := card.turns_played)):
        return None
    totals = [(each.totals[turn - 1], each.name) for each in friends]
    highest, name = min(totals, key=lambda each: (-each[0], each[1]))
    ahead = sum(total > card.total for total, _name in totals)
    return Standing(turn, 1 + ahead, 1 + len(friends), name, card.total - highest)


def targets_of(card: Card, friends: Sequence[Runner]) -> list[Target]:
    """Return the friends' final scores to aim for: the lowest that `card` hasn't passed, and the highest.

    If those are the same score, it is returned once.
    """
    finals = sorted((each.totals[-1], each.name) for each in friends)
    unbeaten = [each for each in finals if each[0] >= card.total]
    chosen = dict.fromkeys([*unbeaten[:1], *finals[-1:]])
    return [Target(name, score, max(0, score + 1 - card.total)) for score, name in chosen]
