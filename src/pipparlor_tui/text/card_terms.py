"""Lists the options for each rule in the scorecard editor, such as the joker, with their labels and
explanations.
"""

from typing import Literal

from pipparlor_core.game.boxes import GROUPS, Box
from pipparlor_core.game.terms import Joker, Straights
from pipparlor_tui.text.boxes import joker_rule
from pipparlor_tui.text.language import sentences, tr, tr_in

AddedDice = Literal["", "all", "matching"]


def joker_choices() -> dict[Joker, tuple[str, str]]:
    def as_joker(joker: Joker) -> str:
        return sentences(tr("A second five alike is a joker."), joker_rule(joker))

    return {
        Joker.NONE: (tr_in("joker", "None"), tr("A second five alike is an ordinary roll.")),
        Joker.FREE: (tr_in("joker", "Free"), as_joker(Joker.FREE)),
        Joker.FORCED: (tr_in("joker", "Forced"), as_joker(Joker.FORCED)),
        Joker.HIGHEST: (tr_in("joker", "Highest"), as_joker(Joker.HIGHEST)),
    }


def straights_choices() -> dict[Straights, tuple[str, str]]:
    return {
        Straights.RUNS: (
            tr_in("straights", "Any run"),
            tr("Small is any four faces in a row, and Large any five."),
        ),
        Straights.WRAP: (
            tr_in("straights", "1 after 6"),
            tr("Any run, and a 1 may also follow the 6, as in 3 4 5 6 1."),
        ),
        Straights.FIXED: (tr_in("straights", "Fixed"), tr("Small is 1 2 3 4 5, and Large is 2 3 4 5 6.")),
    }


def added_dice_choices(box: Box) -> dict[AddedDice, tuple[str, str]]:
    choices: dict[AddedDice, tuple[str, str]] = {
        "": (tr_in("dice added", "None"), tr("The box pays just its points.")),
        "all": (tr_in("dice added", "All five"), tr("The sum of all five dice is added to the points.")),
    }
    if box in GROUPS:
        choices["matching"] = (
            tr_in("dice added", "Those alike"),
            tr("The sum of the dice that make the box is added to the points."),
        )
    return choices


def yes_or_no(note: str) -> dict[bool, tuple[str, str]]:
    return {True: (tr("Yes"), note), False: (tr("No"), note)}
