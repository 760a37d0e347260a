"""The first lesson in line mode."""

from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.training.lesson import Lesson
from pipparlor_core.store.settings import Settings
from pipparlor_tui.plain.card import card_text
from pipparlor_tui.plain.local import play
from pipparlor_tui.plain.move_commands import MoveCommands
from pipparlor_tui.plain.narration import show_dice
from pipparlor_tui.plain.terminal import say, typed_lines
from pipparlor_tui.text.game import written
from pipparlor_tui.text.language import tr
from pipparlor_tui.text.lesson import ENDING, hint_words, line_to_type, teaching


def learn(parlor: Parlor) -> None:
    lesson, lines = parlor.trainer.lesson(), typed_lines()
    commands = MoveCommands(
        lesson, {"quit": tr("leave the lesson")}, hint=lambda: _hint(lesson), dice=lambda: _show(lesson)
    )
    say(tr("Pip Parlor: learn to play. Type quit to leave at any time."))
    say(card_text(lesson.scoreboard))
    taught = None
    while task := lesson.task:
        if task is not taught:
            say(teaching(taught := task))
        say(tr("Type: {line}", line=line_to_type(lesson)))
        if not commands.obey(next(lines, None)):
            return
        for step in lesson.take_steps():
            say(text) if (text := written(step)) else _show(lesson)
    say(ENDING)
    say(tr("Type play for a game, or quit."))
    if next(lines, "").strip().lower() == "play":
        settings = parlor.settings
        play(parlor, parlor.tables.solo(settings.name, settings.rules, settings.boosts), lines)


def _hint(lesson: Lesson) -> None:
    lesson.hint()
    say(hint_words(lesson))


def _show(lesson: Lesson) -> None:
    if lesson.game.dice:
        show_dice(lesson.game, Settings())
