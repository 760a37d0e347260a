"""Splits each score into what best play averages, luck, and what decisions gave away."""

from enum import StrEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Move, Nudge, Roll, Write
from pipparlor_core.strategy.advice import Advice, Option, hold_option

if TYPE_CHECKING:
    from pipparlor_core.strategy.advisor import Advisor


class Grade(StrEnum):
    BEST = "best"
    FINE = "fine"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


COSTS_UNDER = {Grade.FINE: 1, Grade.INACCURACY: 3, Grade.MISTAKE: 8}


def grade(cost: float) -> Grade:
    return (
        next((grade for grade, limit in COSTS_UNDER.items() if cost < limit), Grade.BLUNDER)
        if cost
        else Grade.BEST
    )


class Decision(NamedTuple):
    game: Game
    """As it stood before the move."""
    move: Move
    played: Option
    best: Option
    cost: float

    @property
    def grade(self) -> Grade:
        return grade(self.cost)

    @property
    def expected(self) -> float:
        """The final score that best play averages after this move."""
        return self.game.card.total + self.played.to_come

    def as_json(self) -> dict[str, Any]:
        return {
            "turn": self.game.turn,
            "dice": self.game.dice,
            "rolls_left": self.game.rolls_left,
            "played": self.played.as_json(),
            "best": self.best.as_json(),
            "cost": round(self.cost, 4),
            "grade": self.grade,
            "expected": round(self.expected, 4),
        }


class PlayerReview(NamedTuple):
    name: str
    score: int
    expected: float
    """What best play averages from the start; on an unfinished card, less what it had still to add."""
    decisions: list[Decision]

    @property
    def lost(self) -> float:
        return sum(decision.cost for decision in self.decisions)

    @property
    def luck(self) -> float:
        """Only rolls and decisions move the expected score, so the rolls account for the rest."""
        return self.score - self.expected + self.lost

    @property
    def costliest(self) -> list[Decision]:
        return sorted((decision for decision in self.decisions if decision.cost), key=lambda d: -d.cost)[:3]

    def as_json(self) -> dict[str, Any]:
        expected, lost = round(self.expected, 4), round(self.lost, 4)
        return {
            "name": self.name,
            "score": self.score,
            "expected": expected,
            "luck": round(self.score - expected + lost, 4),
            "lost": lost,
            "costliest": [decision.as_json() for decision in self.costliest],
            "moves": [decision.as_json() for decision in self.decisions],
        }


def review(game: Game, advisor: "Advisor") -> list[PlayerReview]:
    decisions: list[list[Decision]] = [[] for _ in game.cards]
    for before, move in game.history():
        if before.dice:
            advice = advisor.advise(before.position)
            played = _option(advice, before, move)
            decisions[before.seat].append(Decision(before, move, played, advice.best, advice.cost(played)))
    start, players = Game.start(game.setup), []
    for seat, name in enumerate(game.setup.names):
        hoped = start.cards[seat].total + advisor.to_come(start.position_of(seat))
        expected = hoped - advisor.to_come(game.position_of(seat))
        players.append(PlayerReview(name, game.cards[seat].total, expected, decisions[seat]))
    return players


def _option(advice: Advice, game: Game, move: Move) -> Option:
    match move:
        case Write():
            return advice.boxes[move.box]
        case Nudge():
            turned = (game.dice[move.die], move.face)
            return next(
                option for option in advice.options if (option.move, option.dice) == ("nudge", turned)
            )
        case Roll():
            option = hold_option(advice, move.held_faces)
            assert option
            return option
