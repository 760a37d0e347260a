"""What each typed line does to a match."""

from collections.abc import Callable

from pipparlor_core.errors import IllegalMoveError, ParlorError, printable
from pipparlor_core.game.moves import Roll
from pipparlor_core.game.parsing import parse_box, parse_faces, positions_of
from pipparlor_core.play.match import Match
from pipparlor_tui.plain.card import card_text
from pipparlor_tui.plain.narration import show_position
from pipparlor_tui.plain.terminal import LINE_LIMIT, say
from pipparlor_tui.text.advice import chance_words, goal_words, hint_comparisons, move_words
from pipparlor_tui.text.reasons import reason_words

_HELP = """\
roll         roll all five dice; r for short
keep 333     hold those faces and roll the rest
score BOX    write that box; a bare score writes the best one; s for short
extra 333    the Extra roll, holding those faces
nudge 2 5    the Lucky nudge: turn a 2 into a 5
hint         the best move, why, and what the next two cost
undo         take back the last box, until the next roll
dice         say the dice, the rolls left and whose turn it is
card         show the scorecard
resign       give up an Online game
quit         leave; the game is saved"""


def is_quit(line: str) -> bool:
    return line.strip().lower() in ("quit", "q", "exit")


class Commands:
    def __init__(self, match: Match, show_scores: bool) -> None:
        self._match, self._show_scores = match, show_scores
        self._held_at: int | None = None
        self._with_words: dict[str, Callable[[str], None]] = {
            "keep": self._keep,
            "hold": self._hold,
            "s": self._score,
            "score": self._score,
            "extra": self._extra,
            "nudge": self._nudge,
        }
        self._bare: dict[str, Callable[[], None]] = {
            "roll": self._roll,
            "r": self._roll,
            "dice": lambda: show_position(match, show_scores),
            "?": lambda: say(_HELP),
            "hint": self._hint,
            "undo": self._undo,
            "card": lambda: say(card_text(match.game)),
            "help": lambda: say(_HELP),
            "resign": match.resign,
        }

    def obey(self, line: str | None) -> bool:
        """Act on a line, or say why not. False means that it is time to leave."""
        if line is None or is_quit(line):
            return False
        try:
            if len(line) > LINE_LIMIT:
                raise ParlorError(f"A line has {LINE_LIMIT} characters at most.")
            if line.strip():
                self._run(*line.lower().split())
        except ParlorError as error:
            say(f"Error: {error}")
        return True

    def _run(self, command: str, *words: str) -> None:
        if command in self._with_words:
            self._with_words[command](" ".join(words))
        elif command not in self._bare:
            raise ParlorError(f"There is no command '{printable(command)}'. Type help for the list.")
        elif words:
            raise ParlorError(f"'{command}' takes nothing after it. To hold dice, type keep and their faces.")
        else:
            self._bare[command]()

    def _positions(self, faces: str) -> tuple[int, ...]:
        self._match.game.check_rolled()
        return positions_of(parse_faces(faces), self._match.game.dice)

    def _keep(self, faces: str) -> None:
        self._match.roll(self._positions(faces))

    def _hold(self, faces: str) -> None:
        moves = len(self._match.game.moves)
        self._keep(faces)
        self._held_at = moves if faces else None

    def _roll(self) -> None:
        """People expect `hold` to wait for a `roll`, which would throw away what they held."""
        game, held_at, self._held_at = self._match.game, self._held_at, None
        if held_at == len(game.moves) - 1 and game.rolls_left and isinstance(last := game.moves[-1], Roll):
            again = f"hold {''.join(map(str, last.held_faces))}"
            raise IllegalMoveError(
                f"hold already rolled the other dice. Type {again} to do that again, "
                "or roll once more to roll all five."
            )
        self._match.roll(())

    def _extra(self, faces: str) -> None:
        self._match.roll(self._positions(faces), extra=True)

    def _nudge(self, words: str) -> None:
        self._match.game.check_nudge()
        faces = parse_faces(words)
        if len(faces) != 2:
            raise IllegalMoveError("A nudge takes two faces, like nudge 2 5.")
        self._match.nudge(positions_of(faces[:1], self._match.game.dice)[0], faces[1])

    def _score(self, box: str) -> None:
        match = self._match
        match.game.check_rolled()
        if not box:
            match.coach.wait()
        match.write(parse_box(box) if box else match.coach.best_box(match.game))

    def _hint(self) -> None:
        game, coach = self._match.game, self._match.coach
        self._match.count_hint()
        coach.wait()
        analyst = coach.analyst(game)
        assert analyst
        counsel, chance = analyst.counsel(), analyst.chance()
        lines = [
            f"Best: {move_words(counsel.best)}",
            reason_words(analyst.reason()),
            *hint_comparisons(counsel, None),
        ]
        if analyst.goal and chance:
            lines.append(f"{goal_words(analyst.goal)}: {chance_words(chance)}")
        say("\n".join(lines))

    def _undo(self) -> None:
        self._match.take_back()
        say("Taken back.")
        show_position(self._match, self._show_scores)
