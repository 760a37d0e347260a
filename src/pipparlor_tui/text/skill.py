"""Formats a player's accuracy, and names the kinds of mistake that they make."""

from typing import TYPE_CHECKING

from pipparlor_core.coach.skill import Accuracy
from pipparlor_core.coach.themes import PuzzleTheme, Subject
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.rules import Rules
from pipparlor_core.phrase import Phrase
from pipparlor_core.strategy.playbook.rules import PlaybookRule
from pipparlor_tui.text.advice import in_percent
from pipparlor_tui.text.boxes import in_own_words
from pipparlor_tui.text.grid import Grid
from pipparlor_tui.text.language import number, sentences, tr, tr_n, worded
from pipparlor_tui.text.playbook import rule_title

if TYPE_CHECKING:
    from pipparlor_core.play.training.card_progress import CardProgress
    from pipparlor_core.play.training.past_games import PastGames


WHAT_ACCURACY_IS = Phrase("Accuracy rates your moves, luck aside: 100% is perfect play.")


def theme_words(theme: PuzzleTheme, rules: Rules) -> tuple[str, str]:
    """Return the name of a kind of mistake, such as straights, and a few words that describe it."""
    words = {
        PuzzleTheme.BONUS: (tr("Bonus"), in_own_words(rules, tr("building Ones to Sixes"))),
        PuzzleTheme.SETS: (tr("Sets"), tr("dice alike")),
        PuzzleTheme.STRAIGHTS: (tr("Straights"), tr("when to chase a run")),
        PuzzleTheme.FULL_HOUSE: (worded(rules.label(Box.FULL_HOUSE)), tr("when two pairs are worth it")),
        PuzzleTheme.CHANCE: (worded(rules.label(Box.CHANCE)), tr("when to spend that box")),
        PuzzleTheme.SCRATCH: (tr("Scratching"), tr("where to put a 0")),
        PuzzleTheme.BOOSTS: (tr("Boosts"), tr("when to spend one")),
        PuzzleTheme.ENDGAME: (tr("Endgame"), tr("playing to win, not for points")),
    }
    return words[theme]


def accuracy_figure(percent: float | None) -> str:
    """Format an accuracy as a whole percentage, which is 100 only if nothing was given away.

    None means that it is still being graded.
    """
    if percent is None:
        return "…"
    return in_percent((100 if percent == 100 else min(99, round(percent))) / 100, 0)


def accuracy_words(percent: float) -> str:
    return tr("Your accuracy: {accuracy}", accuracy=accuracy_figure(percent))


def accuracy_note(accuracy: Accuracy) -> str:
    over = (
        tr("Over your last {games} unaided games.", games=accuracy.games)
        if accuracy.unaided
        else tr("Over your last {games} games, made with the glow.", games=accuracy.games)
    )
    return sentences(over, WHAT_ACCURACY_IS)


def learnt_words(past_games: "PastGames") -> str:
    return tr(
        "Rules learnt: {learnt} of {rules}.", learnt=len(past_games.learnt_rules()), rules=len(PlaybookRule)
    )


def rule_leaks_grid(progress: "CardProgress") -> Grid:
    rows: list[tuple[str, ...]] = [
        (rule, rule_title(rule, progress.rules), number(points, ".1f"))
        for rule, points in progress.rule_leaks()[:3]
    ]
    return Grid((tr("Rule to train"), "", ">" + tr("Points a game")), rows)


def no_accuracy_yet(past_games: "PastGames") -> str:
    return tr_n(
        "Your accuracy shows after {count} more game without hints.",
        "Your accuracy shows after {count} more games without hints.",
        past_games.games_until_accuracy(),
    )


def leaks_grid(progress: "CardProgress") -> Grid:
    rows: list[tuple[str, ...]] = [
        (theme, theme_words(theme, progress.rules)[1], number(points, ".1f"))
        for theme, points in progress.leaks()[:3]
    ]
    return Grid((tr("Theme to train"), "", ">" + tr("Points a game")), rows)


def subject_title(subject: Subject, rules: Rules) -> str:
    return theme_words(subject, rules)[0] if isinstance(subject, PuzzleTheme) else rule_title(subject, rules)
