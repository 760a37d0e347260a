"""Reads dice, boxes and other words as loosely as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from enum import StrEnum
from typing import TypeVar

from pipparlor_core.errors import IllegalMoveError, ParlorError, printable
from pipparlor_core.game.box_names import boxes_called
from pipparlor_core.game.boxes import BOXES, Box
from pipparlor_core.game.card import HIGHEST_TOTAL, Card
from pipparlor_core.game.dice import DICE_COUNT, Dice, spaced
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.position import Boosts, Position

Choice = TypeVar("Choice", bound=StrEnum)
_EXTRA = ("extra", "extras", "extrafives")
_MOST_OTHERS = 3
_DIE_FACES = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")


def _squeeze(text: str) -> str:
    return re.sub(r"[\s_\-.'\"‘’“”]", "", unicodedata.normalize("NFKC", text).casefold())


def parse_box(text: str) -> Box:
    boxes = boxes_called(_squeeze(text))
    if not boxes:
        raise ParlorError(f"There is no box called '{printable(text)}'. The boxes: {', '.join(BOXES)}.")
    if len(boxes) > 1:
        *others, last = (box.label for box in boxes)
        raise ParlorError(f"'{printable(text)}' could be {', '.join(others)} or {last}. Say which.")
    return boxes[0]


def parse_choice(kind: type[Choice], text: str) -> Choice:
    if (found := next((each for each in kind if _squeeze(each) == _squeeze(text)), None)) is None:
        raise ParlorError(f"'{printable(text)}' is not one of: {', '.join(kind)}.")
    return found


def parse_day(text: str) -> date:
    if found := re.fullmatch(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", text.strip()):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    raise ParlorError(f"'{printable(text)}' is not a date: give the year first, like 2026-12-24.")


def parse_faces(text: str) -> Dice:
    digits = re.sub(r"[,;/|()\[\]{}<>\ufe0e\ufe0f]", "", _squeeze(text)).translate(_DIE_FACES)
    if not re.fullmatch(f"[1-6]{{0,{DICE_COUNT}}}", digits):
        raise ParlorError(f"'{printable(text)}' is not dice: give up to five faces from 1 to 6, like 33356.")
    return tuple(map(int, digits))


def parse_position(
    text: str, rolls_left: int, filled: Iterable[tuple[str, object]], boosts: Boosts
) -> Position:
    dice = parse_faces(text)
    if len(dice) != DICE_COUNT:
        raise ParlorError(f"'{printable(text)}' is {len(dice)} dice: give all five, like 33356.")
    if rolls_left not in (0, 1, 2):
        raise ParlorError(f"The rolls left are 0, 1 or 2, not {printable(repr(rolls_left))}.")
    card = parse_card(filled)
    if card.is_full:
        raise ParlorError("All thirteen boxes are filled, so there is no move left.")
    return Position(card, dice, rolls_left, boosts)


def parse_card(filled: Iterable[tuple[str, object]]) -> Card:
    """A card that a real game could reach. `extra` gives the points from extra fives."""
    card, extra = Card(), None
    for name, written in filled:
        box, digits = None if _squeeze(name) in _EXTRA else parse_box(name), str(written).strip()
        if (card[box] if box else extra) is not None:
            raise ParlorError(f"{f'{box.label} ({box})' if box else 'extra'} is named twice.")
        if not re.fullmatch("[0-9]{1,4}", digits):
            raise ParlorError(f"{box or 'extra'}={printable(digits)} is impossible: no dice pay that.")
        if box:
            card = card.write(box, int(digits))
        else:
            extra = int(digits)
    card = Card(card.written, extra or 0)
    card.check_possible()
    return card


def parse_goal(target: object, against: Sequence[Iterable[tuple[str, object]]]) -> Goal | None:
    if target is not None and against:
        raise ParlorError("Give a target or cards to beat, not both.")
    if target is not None:
        if type(target) is not int or not 1 <= target <= HIGHEST_TOTAL:
            raise ParlorError(
                f"A target is a whole number from 1 to {HIGHEST_TOTAL}, the most that a card can hold."
            )
        return Goal(target)
    if len(against) > _MOST_OTHERS:
        raise ParlorError(f"A game has {_MOST_OTHERS} other cards at most, not {len(against)}.")
    try:
        return Goal(others=tuple(map(parse_card, against))) if against else None
    except ParlorError as error:
        raise ParlorError(f"In a card to beat: {error}") from None


def split_filled(text: str) -> list[tuple[str, str]]:
    """The pairs in `BOX=POINTS,...`."""
    entries = [entry.replace(":", "=") for entry in re.split("[,;]", text) if entry.strip()]
    for entry in entries:
        if entry.count("=") != 1:
            raise ParlorError(
                f"'{printable(entry)}' is not BOX=POINTS, like fours=12. Put commas between boxes."
            )
    return [(entry.partition("=")[0], entry.partition("=")[2]) for entry in entries]


def positions_of(faces: Dice, dice: Dice) -> tuple[int, ...]:
    """The leftmost dice that show these faces."""
    wanted = list(faces)
    positions = []
    for position, face in enumerate(dice):
        if face in wanted:
            wanted.remove(face)
            positions.append(position)
    if wanted:
        raise IllegalMoveError(f"The dice {spaced(dice)} don't include {spaced(faces)}.")
    return tuple(positions)


def positions_to_hold(faces: Dice, dice: Dice, held: tuple[int, ...]) -> list[int]:
    """Of two equal dice, one that is held already is taken first."""
    order = sorted(range(len(dice)), key=lambda position: position not in held)
    return [order[index] for index in positions_of(faces, tuple(dice[position] for position in order))]
