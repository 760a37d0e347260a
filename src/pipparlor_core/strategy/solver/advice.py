"""The worth of every move in a position."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import Dice
from pipparlor_core.game.position import Position
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.scoring import extra_bonus
from pipparlor_core.strategy.playbook.rules import PlaybookRule

EQUAL = 0.001
"""Moves whose worths are this close are equal, so that every machine names the same one best."""


class Option(NamedTuple):
    """A move, together with the points that best play still adds on average after choosing it,
    including the move's own points.
    """

    move: Literal["score", "keep", "extra", "nudge"]
    to_come: float
    box: Box | None = None
    points: int = 0
    dice: Dice = ()
    """The faces to hold; for a nudge, the face to turn and the face that it becomes."""
    label: str = ""
    """What the card calls the box."""

    def as_json(self) -> dict[str, Any]:
        if self.move == "score":
            return {"move": self.move, "box": str(self.box)}
        if self.move == "nudge":
            return {"move": self.move, "from": self.dice[0], "to": self.dice[1]}
        return {"move": self.move, "dice": list(self.dice)}


def first_best(worths: list[float]) -> int:
    """Return the index of the highest value. Of values that differ only by rounding error, the first wins."""
    most = max(worths)
    return next(index for index, worth in enumerate(worths) if worth >= most - EQUAL)


def best_of(options: list[Option]) -> Option:
    return options[first_best([option.to_come for option in options])]


class GoalAdvice(NamedTuple):
    """The chance of winning or reaching a target score, and the move that is advised for that."""

    chance: float
    exact: bool
    best: Option
    boxes: dict[Box, float]
    keeps: dict[Dice, float]
    """The chance after each hold. This and `boxes` are empty before the last five turns."""

    def as_json(self) -> dict[str, Any]:
        found: dict[str, Any] = {
            "chance": round(self.chance, 4),
            "exact": self.exact,
            "best": self.best.as_json(),
        }
        if self.boxes:
            found["boxes"] = {str(box): round(chance, 4) for box, chance in self.boxes.items()}
            found["keeps"] = {
                "".join(map(str, dice)): round(chance, 4) for dice, chance in self.keeps.items()
            }
        return found


class PlaybookAdvice(NamedTuple):
    """The move that the game's rules of thumb give in a position, and the rule that gives it."""

    rule: PlaybookRule
    move: Option

    def as_json(self) -> dict[str, Any]:
        return {"rule": str(self.rule), "move": self.move.as_json()}


class Advice:
    playbook: PlaybookAdvice | None = None
    """The playbook's move. The solution fills this in, on a scorecard that has a playbook."""

    def __init__(self, options: list[Option], rules: Rules) -> None:
        self.rules = rules
        self.options = options
        """Every legal move, in the order that breaks ties."""
        self.best = best_of(options)
        self.to_come = max(option.to_come for option in options)
        self.boxes = {option.box: option for option in options if option.box}
        self.keeps = {option.dice: option for option in options if option.move == "keep"}
        self.goal: GoalAdvice | None = None

    def ranked(self) -> Iterator[Option]:
        """Yield every legal move, starting with the best."""
        left = list(self.options)
        while left:
            left.remove(best := best_of(left))
            yield best

    def cost(self, option: Option) -> float:
        """Return the points that a move gives away on average, compared with the best."""
        lost = self.to_come - option.to_come
        return lost if lost > EQUAL else 0.0

    def as_json(self) -> dict[str, Any]:
        return {
            "to_come": round(self.to_come, 4),
            "best": self.best.as_json(),
            "boxes": {
                str(box): {"points": option.points, "to_come": round(option.to_come, 4)}
                for box, option in self.boxes.items()
            },
            "keeps": {
                "".join(map(str, dice)): round(option.to_come, 4) for dice, option in self.keeps.items()
            },
            "playbook": self.playbook and self.playbook.as_json(),
        } | ({"goal": self.goal.as_json()} if self.goal else {})


def best_box(advice: Advice) -> Box:
    box = best_of(list(advice.boxes.values())).box
    assert box
    return box


def hold_option(advice: Advice, faces: Iterable[int]) -> Option | None:
    """Return the move from the advice that holds these faces and rolls the other dice."""
    hold = tuple(sorted(faces))
    return next((o for o in advice.options if o.move in ("keep", "extra") and o.dice == hold), None)


def card_after(position: Position, option: Option | None) -> Card:
    if option is None or option.box is None:
        return position.card
    return position.card.write(
        option.box, option.points, extra_bonus(position.card, position.dice, option.box)
    )
