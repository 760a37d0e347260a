"""Reads dice, boxes and other words as loosely as people type them."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from enum import StrEnum
from typing import TypeVar

from pipparlor_core.errors import IllegalMoveError, ParlorError, printable
from pipparlor_core.game.box_names import boxes_on_card, squeezed
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import DICE_COUNT, Dice, spaced
from pipparlor_core.game.game import Game
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.moves import Fix, Points
from pipparlor_core.game.names import clean_name, folded
from pipparlor_core.game.position import Boosts, Position
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import BUILT_IN, Rules
from pipparlor_core.game.setup import Computer
from pipparlor_core.phrase import Phrase

Choice = TypeVar("Choice", bound=StrEnum)
_EXTRA = ("extra", "extras", "extrafives")
_MOST_OTHERS = 3
_DIE_FACES = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")


def parse_box(text: str, rules: Rules) -> Box:
    boxes = boxes_on_card(squeezed(text), rules.boxes, rules.labels)
    if not boxes:
        raise ParlorError(
            "There is no box called '{text}'. The boxes: {boxes}.",
            text=printable(text),
            boxes=", ".join(rules.boxes),
        )
    if len(boxes) > 1:
        *others, last = map(rules.label, boxes)
        raise ParlorError(
            "'{text}' could be {others} or {last}. Say which.",
            text=printable(text),
            others=Phrase.joined(others, ", "),
            last=last,
        )
    return boxes[0]


def parse_choice(kind: type[Choice], text: str) -> Choice:
    if (found := next((each for each in kind if squeezed(each) == squeezed(text)), None)) is None:
        raise ParlorError("'{text}' is not one of: {choices}.", text=printable(text), choices=", ".join(kind))
    return found


def parse_built_in(text: str) -> Rules:
    if squeezed(text) not in BUILT_IN:
        raise ParlorError(
            "'{text}' is not one of: {choices}.", text=printable(text), choices=", ".join(BUILT_IN)
        )
    return Rules(squeezed(text))


def parse_day(text: str) -> date:
    if found := re.fullmatch(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", text.strip()):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    raise ParlorError("'{text}' is not a date: give the year first, like 2026-12-24.", text=printable(text))


def parse_faces(text: str) -> Dice:
    digits = re.sub(r"[,;/|()\[\]{}<>\ufe0e\ufe0f]", "", squeezed(text)).translate(_DIE_FACES)
    if not re.fullmatch(f"[1-6]{{0,{DICE_COUNT}}}", digits):
        raise ParlorError(
            "'{text}' is not dice: give up to five faces from 1 to 6, like 33356.", text=printable(text)
        )
    return tuple(map(int, digits))


def parse_computer(text: str) -> Computer:
    """Read a rival and its level, such as nova:hard. The level is Normal if none is given."""
    rival, *level = re.split(r"[\s:(),]+", text.strip().rstrip(")"), maxsplit=1)
    return Computer(parse_choice(Rival, rival), parse_choice(Level, level[0]) if level else Level.NORMAL)


def parse_seat(text: str) -> str | Computer:
    """Read a name from a set-up.

    It is a rival only if a level follows in brackets, since a person may be called Nova.
    """
    with suppress(ParlorError):
        if text.rstrip().endswith(")"):
            return parse_computer(text)
    return clean_name(text)


def parse_entry(text: str, rules: Rules) -> Points | None:
    """Read a scorepad entry such as `threes 9`, `fours 20 +100` or `scratch ones`.

    Return None for any other form.
    """
    if found := re.fullmatch(r"scratch\s+(.+)", text, re.I):
        return Points(parse_box(found[1], rules), 0)
    if found := re.fullmatch(r"(.+?)[\s=:]+(-?\d{1,4})(?:\s*\+\s*(\d{1,4}))?", text):
        if int(found[3] or 0) not in (0, rules.terms.extra_five):
            raise ParlorError(
                "An extra five adds +{extra_five}, not +{found}.",
                extra_five=rules.terms.extra_five,
                found=found[3],
            )
        return Points(parse_box(found[1], rules), int(found[2]), bool(int(found[3] or 0)))
    return None


def parse_player(text: str, names: Sequence[str]) -> tuple[int, str]:
    """Return the seat whose name the text starts with, and the rest of the text."""
    words = folded(text).split()
    spelt = sorted(
        ((folded(name).split(), seat) for seat, name in enumerate(names)), key=lambda pair: -len(pair[0])
    )
    for name, seat in spelt:
        if words[: len(name)] == name:
            return seat, " ".join(words[len(name) :])
    raise ParlorError("Start with a player's name: {names}.", names=", ".join(names))


def parse_fix(text: str, game: Game) -> Fix:
    """Read a correction, as `NAME BOX POINTS` or `NAME BOX to BOX POINTS`.

    The points for an extra five are kept where possible, unless +0 is given.
    """
    seat, rest = parse_player(text, game.setup.names)
    (old, _, new), rules = rest.rpartition(" to "), game.setup.rules
    if (entry := parse_entry(new, rules)) is None:
        raise ParlorError(
            "Give a name, a box and its points, like fix Ann threes 9, or fix Ann threes to chance 17."
        )
    box = parse_box(old, rules) if old else entry.box
    keeps_extra = (
        "+" not in new
        and (seat, box) in game.extra_fives
        and entry.points in rules.points_with_extra_five(entry.box)
    )
    return Fix(seat, box, Points(entry.box, entry.points, entry.extra or keeps_extra))


def parse_position(
    rules: Rules, text: str, rolls_left: int, filled: Iterable[tuple[str, object]], boosts: Boosts
) -> Position:
    dice = parse_faces(text)
    if len(dice) != DICE_COUNT:
        raise ParlorError("'{text}' is too few dice: give all five, like 33356.", text=printable(text))
    if rolls_left not in (0, 1, 2):
        raise ParlorError(
            "The rolls left are 0, 1 or 2, not {rolls_left}.", rolls_left=printable(repr(rolls_left))
        )
    card = parse_card(rules, filled)
    if card.is_full:
        raise ParlorError("All the boxes are filled, so there is no move left.")
    return Position(card, dice, rolls_left, boosts, is_first_roll=rules.pays_first_roll and rolls_left == 2)


def parse_card(rules: Rules, filled: Iterable[tuple[str, object]]) -> Card:
    """Build a card from pairs of a box's name and its points, and check that a real game could reach it.

    The name `extra` gives the points from extra fives.
    """
    card, extra = Card.of(rules), None
    for name, written in filled:
        box, digits = None if squeezed(name) in _EXTRA else parse_box(name, rules), str(written).strip()
        if (card[box] if box else extra) is not None:
            raise ParlorError("{box} is named twice.", box=box or "extra")
        if not re.fullmatch("[0-9]{1,4}", digits):
            raise ParlorError(
                "{box}={points} is impossible: no dice pay that.",
                box=box or "extra",
                points=printable(digits),
            )
        if box:
            card = card.write(box, int(digits))
        else:
            extra = int(digits)
    card = Card(card.written, extra or 0, rules)
    card.check_possible()
    return card


def parse_goal(rules: Rules, target: object, against: Sequence[Iterable[tuple[str, object]]]) -> Goal | None:
    if target is not None and against:
        raise ParlorError("Give a target or cards to beat, not both.")
    if target is not None:
        if type(target) is not int or not 1 <= target <= rules.highest_total:
            raise ParlorError(
                "A target is a whole number from 1 to {highest_total}, the most that a card can hold.",
                highest_total=rules.highest_total,
            )
        return Goal(target)
    if len(against) > _MOST_OTHERS:
        raise ParlorError(
            "A game has {most_others} other cards at most, not {count}.",
            most_others=_MOST_OTHERS,
            count=len(against),
        )
    try:
        return Goal(others=tuple(parse_card(rules, card) for card in against)) if against else None
    except ParlorError as error:
        raise ParlorError("In a card to beat: {error}", error=error) from None


def split_filled(text: str) -> list[tuple[str, str]]:
    """Split `BOX=POINTS,...` into pairs."""
    entries = [entry.replace(":", "=") for entry in re.split("[,;]", text) if entry.strip()]
    for entry in entries:
        if entry.count("=") != 1:
            raise ParlorError(
                "'{entry}' is not BOX=POINTS, like fours=12. Put commas between boxes.",
                entry=printable(entry),
            )
    return [(entry.partition("=")[0], entry.partition("=")[2]) for entry in entries]


def positions_of(faces: Dice, dice: Dice) -> tuple[int, ...]:
    """Return the positions of the leftmost dice that show these faces."""
    wanted = list(faces)
    positions = []
    for position, face in enumerate(dice):
        if face in wanted:
            wanted.remove(face)
            positions.append(position)
    if wanted:
        raise IllegalMoveError("The dice {dice} don't include {held}.", dice=spaced(dice), held=spaced(faces))
    return tuple(positions)


def positions_to_hold(faces: Dice, dice: Dice, held: tuple[int, ...]) -> list[int]:
    """Return the positions of dice with these faces, preferring dice that are already held."""
    order = sorted(range(len(dice)), key=lambda position: position not in held)
    return [order[index] for index in positions_of(faces, tuple(dice[position] for position in order))]
