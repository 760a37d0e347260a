"""Plays one match, a line at a time."""

import sys
from collections.abc import Callable

from pipparlor_core.errors import IllegalMoveError, ParlorError, printable
from pipparlor_core.game.dice import FACES, spaced
from pipparlor_core.game.game import TURNS, Game
from pipparlor_core.game.moves import Roll
from pipparlor_core.game.parsing import parse_box, parse_faces, positions_of
from pipparlor_core.game.setup import Mode
from pipparlor_core.play.match import Match, Step
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.strategy.table_file import TableKey
from pipparlor_tui.advice_words import hint_lines
from pipparlor_tui.daily_words import share_text
from pipparlor_tui.plain.card import card_text
from pipparlor_tui.words import against_best, best_words, coin_lines, counted, mode_title, written

_LINE_LIMIT = 200
_HELP = """\
roll         roll all five dice
keep 333     hold those faces and roll the rest
score BOX    write that box; a bare score writes the best one
extra 333    the Extra roll, holding those faces
nudge 2 5    the Lucky nudge: turn a 2 into a 5
hint         the best move, and what the next two cost
undo         take back the last box, until the next roll
card         show the scorecard
quit         leave; the game is saved"""


def say(text: str) -> None:
    print(text, flush=True)


def read_line() -> str | None:
    """The next line, cut just past the limit; None at the end of input."""
    line = rest = sys.stdin.readline(_LINE_LIMIT + 1) if sys.stdin else ""
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(65536)
    return line.lstrip("\ufeff") if line else None


class Session:
    def __init__(self, parlor: Parlor, match: Match) -> None:
        self.parlor = parlor
        self.match = match
        self._with_words: dict[str, Callable[[str], None]] = {
            "keep": self._keep,
            "hold": self._keep,
            "score": self._score,
            "extra": self._extra,
            "nudge": self._nudge,
        }
        self._bare: dict[str, Callable[[], None]] = {
            "roll": lambda: self.match.roll(()),
            "hint": self._hint,
            "undo": self._undo,
            "card": lambda: say(card_text(self.match.game)),
            "help": lambda: say(_HELP),
        }

    def run(self) -> None:
        setup = self.match.game.setup
        say(f"Pip Parlor: {mode_title(setup)}, {setup.rules} rules. Type help for the commands.")
        if len(setup.players) == 1:
            say(f"{best_words(self.match.tally)}.")
        self._show_position()
        while not self.match.is_over:
            self._show_notices()
            if self.match.game.computer_to_move:
                self.match.finish_computer_turn()
            elif not self._try(read_line()):
                return
            for step in self.match.take_steps():
                self._show_step(step)
        self._show_notices()
        self._show_results()

    def _try(self, line: str | None) -> bool:
        """Act on a line; False if it is time to leave."""
        if line is None or line.strip().lower() in ("quit", "q", "exit"):
            return False
        try:
            self._obey(line)
        except ParlorError as error:
            say(f"Error: {error}")
        return True

    def _obey(self, line: str) -> None:
        if len(line.rstrip("\n")) > _LINE_LIMIT:
            raise ParlorError(f"A line has {_LINE_LIMIT} characters at most.")
        if not line.strip():
            return
        command, *words = line.lower().split()
        if command in self._with_words:
            self._with_words[command](" ".join(words))
        elif command not in self._bare:
            raise ParlorError(f"There is no command '{printable(command)}'. Type help for the list.")
        elif words:
            raise ParlorError(f"'{command}' takes nothing after it. To hold dice, type keep and their faces.")
        else:
            self._bare[command]()

    def _positions(self, faces: str) -> tuple[int, ...]:
        self.match.game.check_rolled()
        return positions_of(parse_faces(faces), self.match.game.dice)

    def _keep(self, faces: str) -> None:
        self.match.roll(self._positions(faces))

    def _extra(self, faces: str) -> None:
        self.match.roll(self._positions(faces), extra=True)

    def _nudge(self, words: str) -> None:
        self.match.game.check_nudge()
        faces = parse_faces(words)
        if len(faces) != 2:
            raise IllegalMoveError(f"A nudge takes two faces from 1 to {FACES[-1]}, like nudge 2 5.")
        self.match.nudge(positions_of(faces[:1], self.match.game.dice)[0], faces[1])

    def _score(self, box: str) -> None:
        self.match.game.check_rolled()
        if not box:
            self.match.coach.wait()
        self.match.write(parse_box(box) if box else self.match.coach.best_box(self.match.game))

    def _hint(self) -> None:
        self.match.count_hint()
        game, advisor = self.match.game, self.parlor.supply.wait(TableKey.of(self.match.game.setup))
        say("\n".join(hint_lines(advisor, game, advisor.advise(game.position), ())))

    def _undo(self) -> None:
        self.match.take_back()
        say("Taken back.")
        self._show_position()

    def _show_notices(self) -> None:
        for notice in self.parlor.store.files.take_notices():
            print(f"Notice: {notice}", file=sys.stderr)

    def _show_position(self) -> None:
        self._show_turn(self.match.game)
        if self.match.game.dice and self.match.is_my_move:
            self._show_dice(self.match.game)

    def _show_turn(self, game: Game) -> None:
        say(f"Turn {game.turn} of {TURNS}: {game.name}, {counted(game.card.total, 'point')}.")

    def _show_dice(self, game: Game) -> None:
        say(f"Dice: {spaced(game.dice)}")
        if game.joker_note:
            say(game.joker_note)
        left = f"{counted(game.rolls_left, 'roll')} left."
        if self.parlor.settings.show_scores:
            left += " Open: " + ", ".join(f"{box} {points}" for box, points in game.legal_boxes.items())
        say(left)

    def _show_step(self, step: Step) -> None:
        if text := written(step):
            say(text)
            if not step.after.is_over:
                self._show_turn(step.after)
        elif step.before.seat in self.match.record.own_seats:
            self._show_dice(step.after)
        elif isinstance(move := step.after.moves[-1], Roll):
            held = spaced(move.held_faces)
            say(f"{step.before.name} {f'holds {held} and ' if held else ''}rolls: {spaced(move.dice)}")

    def _show_results(self) -> None:
        game = self.match.game
        say(card_text(game))
        if comparison := against_best(self.match):
            say(comparison)
        if self.match.settlement and not game.setup.practice:
            for what, coins in coin_lines(self.match.settlement):
                say(f"{what}: {coins}")
        if game.setup.mode is Mode.DAILY:
            say(
                share_text(self.match, self.parlor.supply.wait(TableKey.of(game.setup)), self.parlor.streak())
            )
        say(f"Seed: {game.setup.seed}")
        for name, card in zip(game.setup.names, game.cards, strict=True):
            say(f"Final score: {name} {card.total}")
        if len(game.cards) > 1:
            winner = self.match.winner
            say("Draw" if winner is None else f"Winner: {game.setup.names[winner]}")
