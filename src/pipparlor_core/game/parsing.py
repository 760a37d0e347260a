"""Reads dice, boxes and other words as loosely as people type them."""

import re
import unicodedata
from enum import StrEnum
from typing import TypeVar

from pipparlor_core.errors import IllegalMoveError, ParlorError, printable
from pipparlor_core.game.boxes import BOXES, UPPER_FACE, Box
from pipparlor_core.game.dice import DICE_COUNT, Dice, spaced

Choice = TypeVar("Choice", bound=StrEnum)


def _squeeze(text: str) -> str:
    return re.sub(r"[\s_\-'\"]", "", unicodedata.normalize("NFKC", text).casefold())


def _box_spellings() -> dict[str, Box]:
    spellings = {_squeeze(text): box for box in BOXES for text in (box, box.label)}
    spellings |= {f"{face}s": box for box, face in UPPER_FACE.items()}
    for count, box in ((3, Box.THREE_KIND), (4, Box.FOUR_KIND), (5, Box.FIVE_KIND)):
        spellings |= {f"{count}ofakind": box, f"{count}kind": box}
    return spellings


_BOX_SPELLINGS = _box_spellings()


def parse_box(text: str) -> Box:
    box = _BOX_SPELLINGS.get(_squeeze(text))
    if box is None:
        raise ParlorError(f"There is no box called '{printable(text)}'. The boxes: {', '.join(BOXES)}.")
    return box


def parse_choice(kind: type[Choice], text: str) -> Choice:
    try:
        return kind(_squeeze(text))
    except ValueError:
        raise ParlorError(f"'{printable(text)}' is not one of: {', '.join(kind)}.") from None


def parse_faces(text: str) -> Dice:
    digits = re.sub(r"[,;]", "", _squeeze(text))
    if not re.fullmatch(f"[1-6]{{0,{DICE_COUNT}}}", digits):
        raise ParlorError(f"'{printable(text)}' is not dice: give up to five faces from 1 to 6, like 33356.")
    return tuple(map(int, digits))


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
