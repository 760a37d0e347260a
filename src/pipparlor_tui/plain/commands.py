"""Carries out the commands that are typed during a game in line mode."""

import sys
from functools import partial

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.moves import Leave
from pipparlor_core.game.parsing import parse_fix, parse_player
from pipparlor_core.play.table.match import Match
from pipparlor_core.store.settings import Settings
from pipparlor_tui.plain.card import card_text
from pipparlor_tui.plain.move_commands import MoveCommands
from pipparlor_tui.plain.narration import show_position
from pipparlor_tui.plain.terminal import say
from pipparlor_tui.text.advice import best_move_words, chance_line, hint_comparisons, scorepad_caveat
from pipparlor_tui.text.language import tr
from pipparlor_tui.text.reasons import reason_words
from pipparlor_tui.text.ruling import ruling_words


def _help() -> dict[str, str]:
    return {
        "score": tr("write the best box; without the coach, the one that pays most"),
        "hint": tr("the best move, why, its rule, and what other plans cost"),
        "undo": tr("take back the last box, until the next roll"),
        "dice": tr("say the dice, the rolls left and whose turn it is"),
        "leave NAME": tr("in Friends, that person leaves and the rest play on"),
        "resign": tr("give up an Online game"),
        "quit": tr("leave; the game is saved"),
    }


class Commands(MoveCommands):
    def __init__(self, match: Match, settings: Settings) -> None:
        dice = partial(show_position, match, settings)
        super().__init__(
            match,
            _help(),
            dice=dice,
            card=lambda: say(card_text(match.scoreboard)),
            hint=self._hint,
            undo=self._undo,
            resign=match.resign,
        )
        self._match, self._settings = match, settings
        self._with_words |= {"leave": self._leave, "fix": self._fix}
        self._leaving: tuple[int, int] | None = None

    def _leave(self, name: str) -> None:
        game = self._match.game
        seat, rest = parse_player(name, game.setup.names) if game.setup.traits.open_seats else (0, "")
        if rest:
            raise ParlorError("Give just the name of the one who leaves.")
        game.play(Leave(seat))
        # A script isn't asked to confirm, since nobody is there to answer.
        if sys.stdin.isatty() and self._leaving != (seat, len(game.moves)):
            self._leaving = (seat, len(game.moves))
            say(
                tr(
                    "{name} would be out, and the rest play on. Type that again to confirm.",
                    name=game.setup.names[seat],
                )
            )
        else:
            self._match.leave(seat)

    def _fix(self, words: str) -> None:
        self._match.correct(parse_fix(words, self._match.game))

    def _score(self, box: str) -> None:
        match = self._match
        if not box and match.game.dice and match.has_coach:
            match.coach.wait()
            box = match.coach.best_box(match.game)
        super()._score(box or match.game.richest_box)

    def _hint(self) -> None:
        game, coach = self._match.game, self._match.coach
        self._match.count_hint()
        coach.wait()
        situation = coach.situation(game)
        assert situation
        ranking, chance, reason = situation.ranking(), situation.chance(), situation.reason()
        lines = [
            best_move_words(ranking.best),
            scorepad_caveat(game),
            reason_words(reason),
            ruling_words(reason, in_full=True),
            *hint_comparisons(ranking, None),
        ]
        if situation.goal and chance:
            lines.append(chance_line(situation.goal, chance))
        say("\n".join(filter(None, lines)))

    def _undo(self) -> None:
        self._match.take_back()
        say(tr("Taken back."))
        show_position(self._match, self._settings)
