"""The worth of every move in a position."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.dice import Dice

EQUAL = 0.001
"""Moves whose worths are this close are equal, so that every machine names the same one best."""


class Option(NamedTuple):
    """A move, and the points that best play still adds on average with it, its own included."""

    move: Literal["score", "keep", "extra", "nudge"]
    to_come: float
    box: Box | None = None
    points: int = 0
    dice: Dice = ()
    """The faces to hold; for a nudge, the face to turn and the face that it becomes."""

    def as_json(self) -> dict[str, Any]:
        if self.move == "score":
            return {"move": self.move, "box": str(self.box)}
        if self.move == "nudge":
            return {"move": self.move, "from": self.dice[0], "to": self.dice[1]}
        return {"move": self.move, "dice": list(self.dice)}


def first_best(worths: list[float]) -> int:
    """The index of the first worth that equals the most."""
    most = max(worths)
    return next(index for index, worth in enumerate(worths) if worth >= most - EQUAL)


def _best_of(options: list[Option]) -> Option:
    return options[first_best([option.to_come for option in options])]


class Advice:
    def __init__(self, options: list[Option]) -> None:
        self.options = options
        """Every legal move, in the order that breaks ties."""
        self.best = _best_of(options)
        self.to_come = max(option.to_come for option in options)
        self.boxes = {option.box: option for option in options if option.box}
        self.keeps = {option.dice: option for option in options if option.move == "keep"}

    def ranked(self) -> Iterator[Option]:
        """Every legal move, best first."""
        left = list(self.options)
        while left:
            left.remove(best := _best_of(left))
            yield best

    def cost(self, option: Option) -> float:
        """The points that a move gives away on average."""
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
        }


def best_box(advice: Advice) -> Box:
    box = _best_of(list(advice.boxes.values())).box
    assert box
    return box


def hold_option(advice: Advice, faces: Iterable[int]) -> Option | None:
    """The roll, plain or Extra, that holds these faces."""
    hold = tuple(sorted(faces))
    return next((o for o in advice.options if o.move in ("keep", "extra") and o.dice == hold), None)
