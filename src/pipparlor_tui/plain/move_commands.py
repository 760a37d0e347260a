"""Carries out line mode's commands that make a move, such as roll, hold and score."""

from collections.abc import Callable

from pipparlor_core.errors import IllegalMoveError, ParlorError, printable
from pipparlor_core.game.moves import Roll
from pipparlor_core.game.parsing import parse_box, parse_faces, positions_of
from pipparlor_core.play.table.mover import Mover
from pipparlor_tui.plain.card import card_text
from pipparlor_tui.plain.help_lines import help_lines
from pipparlor_tui.plain.terminal import LINE_LIMIT, say, say_error
from pipparlor_tui.text.language import tr

HELP_WORDS = ("help", "?", "hilfe", "aide", "ajuda", "ayuda", "hjälp")


def is_quit(line: str) -> bool:
    return line.strip().lower() in ("quit", "q", "exit")


def _moves_help() -> dict[str, str]:
    return {
        "roll": tr("roll all five dice; r for short"),
        "keep 333": tr("hold those faces and roll the rest"),
        "score BOX": tr("write that box; s for short"),
        "extra 333": tr("the Extra roll, holding those faces"),
        "nudge 2 5": tr("the Lucky nudge: turn a 2 into a 5"),
        "card": tr("show the scorecard"),
    }


class MoveCommands:
    def __init__(self, mover: Mover, more_help: dict[str, str], **more: Callable[[], object]) -> None:
        """Set up the typed commands that make moves through `mover`.

        `more` maps the names of further commands, which take no arguments, to their functions.
        """
        self._mover = mover
        self._held_at: int | None = None
        self._with_words: dict[str, Callable[[str], None]] = {
            "keep": self._keep,
            "hold": self._hold,
            "s": self._score,
            "score": self._score,
            "extra": self._extra,
            "nudge": self._nudge,
        }
        self._bare: dict[str, Callable[[], object]] = {
            "roll": self._roll,
            "r": self._roll,
            "card": lambda: say(card_text(mover.scoreboard)),
            **dict.fromkeys(HELP_WORDS, lambda: say(help_lines(_moves_help() | more_help))),
            **more,
        }

    def obey(self, line: str | None) -> bool:
        """Act on a line, or say why it was refused. Return False when it is time to leave."""
        if line is None or is_quit(line):
            return False
        try:
            if len(line) > LINE_LIMIT:
                raise ParlorError("A line has {line_limit} characters at most.", line_limit=LINE_LIMIT)
            if line.strip():
                self._run(*line.lower().split())
        except ParlorError as error:
            say_error(error)
        return True

    def _run(self, command: str, *words: str) -> None:
        if command in self._with_words:
            self._with_words[command](" ".join(words))
        elif command not in self._bare:
            raise ParlorError(
                "There is no command '{command}'. Type help for the list.", command=printable(command)
            )
        elif words:
            raise ParlorError(
                "'{command}' takes nothing after it. To hold dice, type keep and their faces.",
                command=command,
            )
        else:
            self._bare[command]()

    def _positions(self, faces: str) -> tuple[int, ...]:
        self._mover.game.check_rolled()
        return positions_of(parse_faces(faces), self._mover.game.dice)

    def _keep(self, faces: str) -> None:
        self._mover.roll(self._positions(faces))

    def _hold(self, faces: str) -> None:
        moves = len(self._mover.game.moves)
        self._keep(faces)
        self._held_at = moves if faces else None

    def _roll(self) -> None:
        """Roll all five dice, unless the `hold` command has just rolled.

        Many people type `hold` and then `roll`, and a second roll would throw away the dice that they held.
        """
        game, held_at, self._held_at = self._mover.game, self._held_at, None
        if held_at == len(game.moves) - 1 and game.rolls_left and isinstance(last := game.moves[-1], Roll):
            again = f"hold {''.join(map(str, last.held_faces))}"
            raise IllegalMoveError(
                "hold already rolled the other dice. "
                "Type {again} to do that again, or roll once more to roll all five.",
                again=again,
            )
        self._mover.roll(())

    def _extra(self, faces: str) -> None:
        self._mover.roll(self._positions(faces), extra=True)

    def _nudge(self, words: str) -> None:
        self._mover.game.check_nudge()
        faces = parse_faces(words)
        if len(faces) != 2:
            raise IllegalMoveError("A nudge takes two faces, like nudge 2 5.")
        self._mover.nudge(positions_of(faces[:1], self._mover.game.dice)[0], faces[1])

    def _score(self, box: str) -> None:
        self._mover.game.check_rolled()
        if not box:
            raise ParlorError("Say which box, like score chance.")
        self._mover.write(parse_box(box, self._mover.game.setup.rules))
