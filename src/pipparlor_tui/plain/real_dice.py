"""Handles line mode's commands in a game with real dice, where the player types the faces that
were rolled.
"""

import re

from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.moves import Points, Write
from pipparlor_core.game.parsing import parse_box, parse_entry, parse_faces
from pipparlor_tui.plain.commands import Commands
from pipparlor_tui.plain.help_lines import help_lines
from pipparlor_tui.plain.move_commands import HELP_WORDS
from pipparlor_tui.plain.terminal import say
from pipparlor_tui.text.language import tr


def _help() -> dict[str, str]:
    return {
        "roll 33356": tr("the five faces that fell"),
        "keep 333 roll 35": tr("the faces held, and those that fell"),
        "33356 threes": tr("the faces and their box, in one line"),
        "33355 fh first": tr("on a scorepad, a box that was made on the first roll"),
        "threes 9": tr("on a scorepad, a whole turn; also fours 20 +100, scratch ones"),
        "fix Ann threes 9": tr("correct a written box; also fix Ann threes to chance 17"),
        "undo": tr("take back the last roll or box"),
    }


class RealDiceCommands(Commands):
    def _run(self, command: str, *words: str) -> None:
        line = " ".join((command, *words))
        if command in HELP_WORDS:
            say(help_lines(_help()))
        if command in ("roll", "r"):
            self._type((), " ".join(words))
        elif command in ("keep", "hold"):
            held, _, fallen = " ".join(words).partition("roll")
            self._type(self._positions(held), fallen)
        elif found := re.fullmatch(r"((?:\d[ ,]*){5})(?:(?<=[ ,])(?:score )?(.+))?", line):
            self._type((), found[1], self._write(found[2]) if found[2] else None)
        elif entry := self._entry(command, words):
            self._match.enter_points(entry)
        else:
            super()._run(command, *words)

    def _score(self, box: str) -> None:
        if box:
            self._match.game.check_rolled()
            self._match.make(self._write(box))
        else:
            super()._score(box)

    def _write(self, words: str) -> Write:
        box = words.removesuffix(" first")
        return Write(parse_box(box, self._match.game.setup.rules), first_roll=box != words)

    def _entry(self, command: str, words: tuple[str, ...]) -> Points | None:
        rules = self._match.game.setup.rules
        if command in ("score", "s"):
            return parse_entry(" ".join(words), rules)
        return None if command in self._with_words else parse_entry(" ".join((command, *words)), rules)

    def _type(self, held: tuple[int, ...], fallen: str, write: Write | None = None) -> None:
        if not (faces := parse_faces(fallen)):
            raise IllegalMoveError(
                "These are real dice: type what fell, like roll 33356 or keep 333 roll 35."
            )
        self._match.typed_roll(held, faces, write)
