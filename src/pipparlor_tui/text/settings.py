"""The choices in set-up and settings: each one's label, and a line that explains it."""

from pipparlor_core.address import DEFAULT_PORT
from pipparlor_core.game.rivals import Level
from pipparlor_core.store.settings import Glow, Pace

BOOSTS = {
    True: ("On", "One Extra roll and one Lucky nudge a game. Bests with and without are kept apart."),
    False: ("Off", "Just you and the dice. Bests with and without boosts are kept apart."),
}
NAME_NOTE = "1 to 12 characters, in any script."
SERVER_NOTE = f"An address such as ws://host:{DEFAULT_PORT}. It is remembered."
LEVELS = {
    Level.EASY: ("Easy", "A beginner who grabs points and misjudges holds."),
    Level.NORMAL: ("Normal", "A good family player."),
    Level.HARD: ("Hard", "An expert, who gives next to nothing away."),
}
GLOWS = {
    Glow.SOLVER: ("Best box", "The box that is best for your final score glows."),
    Glow.AFTER: ("After a slip", "You choose first. The coach speaks only after a real mistake."),
    Glow.POINTS: ("Most points", "A + marks the box that pays most right now, wise or not."),
    Glow.OFF: ("Off", "Play unaided: the coach waits for H or the review."),
}
PACES = {pace: (pace.title(), "How fast a rival plays its turn. Any key skips it.") for pace in Pace}


def switch(note: str) -> dict[bool, tuple[str, str]]:
    return {True: ("On", note), False: ("Off", note)}


DICE_ENTRY = {
    "screen": ("On screen", "The game rolls for you."),
    "real": ("Real dice", "Roll your own, and type every roll. It pays no coins."),
    "scorepad": ("Scorepad", "Roll your own, and type only how each turn ends. It pays no coins."),
}
