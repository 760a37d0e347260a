"""The `learn` and `train` commands, which open the first lesson and the puzzles."""

from argparse import Namespace
from functools import partial

from pipparlor_core.coach.themes import PuzzleTheme, Subject
from pipparlor_core.errors import ParlorError
from pipparlor_tui.cli.common import choice, open_parlor, playbook_rule
from pipparlor_tui.cli.launch import is_plain, open_app
from pipparlor_tui.cli.output import progress_bar
from pipparlor_tui.plain import lesson, puzzles
from pipparlor_tui.routes import Train
from pipparlor_tui.text.language import tr


def learn(options: Namespace) -> None:
    with open_parlor(options) as parlor:
        lesson.learn(parlor) if is_plain(options) else open_app(parlor, options, "lesson")


def train(options: Namespace) -> None:
    subject = _subject(options)
    with open_parlor(options) as parlor:
        dealt = parlor.trainer.round(subject, options.seed)
        if is_plain(options):
            puzzles.train(parlor, dealt, partial(progress_bar, tr("Finding a puzzle")))
        else:
            open_app(parlor, options, Train(dealt))


def _subject(options: Namespace) -> Subject | None:
    if options.rule is None:
        return None if options.theme is None else choice("--theme", options.theme, PuzzleTheme.BONUS)
    if options.theme is not None:
        raise ParlorError("Give --theme or --rule, not both.")
    return playbook_rule(options.rule)
