"""The choices in set-up and settings: each one's label, and a line that explains it."""

from typing import TypeVar

from pipparlor_core.address import DEFAULT_PORT
from pipparlor_core.career.looks import DiceSet, Look, Theme
from pipparlor_core.game.rivals import Level
from pipparlor_core.phrase import Phrase
from pipparlor_core.store.settings import Glow, Pace
from pipparlor_tui.text.language import tr, tr_in, worded

Value = TypeVar("Value")
Options = dict[Value, tuple[str, str]]
NAME_NOTE = Phrase("1 to 12 characters, in any script.")
SERVER_NOTE = Phrase("An address such as ws://host:{port}. It is remembered.", port=DEFAULT_PORT)
PAGE_NOTE = Phrase("The https address where you put the file that pipparlor page writes.")


def switch(note: str) -> Options[bool]:
    return {True: (tr("On"), note), False: (tr("Off"), note)}


def boosts_choices() -> Options[bool]:
    return switch(tr("One Extra roll and one Lucky nudge a game. Bests with and without are kept apart."))


def level_choices() -> Options[Level]:
    notes = {
        Level.EASY: tr("A beginner who grabs points and misjudges holds."),
        Level.NORMAL: tr("A good family player."),
        Level.HARD: tr("An expert, who gives next to nothing away."),
    }
    return {level: (worded(level.label), note) for level, note in notes.items()}


def glow_choices() -> Options[Glow]:
    return {
        Glow.SOLVER: (tr("Best box"), tr("The box that is best for your final score glows.")),
        Glow.AFTER: (tr("After a slip"), tr("You choose first. The coach speaks only after a real mistake.")),
        Glow.POINTS: (tr("Most points"), tr("A + marks the box that pays most right now, wise or not.")),
        Glow.OFF: (tr("Off"), tr("Play unaided: the coach waits for H or the review.")),
    }


def pace_choices() -> Options[Pace]:
    names = {
        Pace.SLOW: tr("Slow"),
        Pace.NORMAL: tr("Normal"),
        Pace.FAST: tr("Fast"),
        Pace.INSTANT: tr("Instant"),
    }
    return {
        pace: (name, tr("How fast a rival plays its turn. Any key skips it.")) for pace, name in names.items()
    }


def dice_choices() -> Options[str]:
    return {
        "screen": (tr("On screen"), tr("The game rolls for you.")),
        "real": (tr("Real dice"), tr("Roll your own, and type every roll. It pays no coins.")),
        "scorepad": (
            tr("Scorepad"),
            tr("Roll your own, and type only how each turn ends. It pays no coins."),
        ),
    }


def look_name(look: Look) -> str:
    # Translators: tables and sets of dice, each of nine letters at most.
    names: dict[Look, str] = {
        Theme.FELT: tr_in("look", "Felt"),
        Theme.LIGHT: tr_in("look", "Light"),
        Theme.CONTRAST: tr_in("look", "Contrast"),
        Theme.MIDNIGHT: tr_in("look", "Midnight"),
        Theme.CLARET: tr_in("look", "Claret"),
        Theme.WALNUT: tr_in("look", "Walnut"),
        Theme.LAGOON: tr_in("look", "Lagoon"),
        DiceSet.IVORY: tr_in("look", "Ivory"),
        DiceSet.RUBY: tr_in("look", "Ruby"),
        DiceSet.JADE: tr_in("look", "Jade"),
        DiceSet.SAPPHIRE: tr_in("look", "Sapphire"),
        DiceSet.ONYX: tr_in("look", "Onyx"),
        DiceSet.BLOSSOM: tr_in("look", "Blossom"),
    }
    return names[look]
