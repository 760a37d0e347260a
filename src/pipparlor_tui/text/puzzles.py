"""Puzzles and second tries, in words."""

from typing import TYPE_CHECKING

from pipparlor_core.coach.review import Decision
from pipparlor_core.game.setup import Computer
from pipparlor_core.play.training.attempt import Attempt
from pipparlor_core.strategy.playbook.look_alikes import BoxState, Difference, Pair, Total
from pipparlor_core.strategy.playbook.rules import PlaybookRule
from pipparlor_tui.text.advice import amount, move_words, two_percents
from pipparlor_tui.text.game import counted, short_date
from pipparlor_tui.text.playbook import number_of

if TYPE_CHECKING:
    from pipparlor_core.coach.puzzles import Puzzle
    from pipparlor_core.play.training.puzzle_round import PuzzleRound


def question(attempt: Attempt) -> str:
    if (goal := attempt.goal) is None:
        return "Which move gives the best final score, on average?"
    return (
        "Which move gives the best chance "
        f"{'to win' if goal.target is None else f'of {goal.target} or more'}?"
    )


def source_words(puzzle: "Puzzle") -> str:
    if isinstance(puzzle.source, Computer):
        return f"You have the card of {puzzle.source.title}{', who got this wrong' * puzzle.was_made}."
    return f"From your own game of {short_date(puzzle.source)}."


def loss_amount(decision: Decision) -> str:
    if decision.by_goal and decision.chance:
        best, worse = two_percents(decision.chance.share + decision.chance_lost, decision.chance.share)
        return f"cuts your odds from {best} to {worse}"
    return f"gives away {amount(decision.loss)} points"


def answer_words(attempt: Attempt) -> str:
    assert attempt.answer
    if not attempt.answer.loss:
        return (
            "Right: the best move"
            if attempt.answer.played == attempt.answer.best
            else "Right: as good as the best"
        )
    if attempt.is_right:
        return (
            "Right: all but as good as the best"
            if attempt.goal
            else f"Right: only {amount(attempt.answer.loss)} points short"
        )
    return f"Wrong: {loss_amount(attempt.answer)}"


def original_words(attempt: Attempt) -> str:
    original = attempt.original
    loss = f" ({loss_amount(original)})" if original.loss else ""
    return f"{'In the game' if attempt.was_made else 'What tempts'}: {move_words(original.played)}{loss}."


def score_words(puzzles: "PuzzleRound") -> str:
    return f"{sum(attempt.is_right for attempt in puzzles.answered)} of {len(puzzles.answered)} right"


def outlook_words(puzzles: "PuzzleRound") -> str:
    """What comes of a finished round."""
    own = [attempt for puzzle, attempt in zip(puzzles.puzzles, puzzles.attempts, strict=True) if puzzle.key]
    if missed := sum(not attempt.is_right for attempt in own):
        return f"{counted(missed, 'mistake')} of your own will be back tomorrow."
    if own:
        return "Your own mistakes will be back, less often each time."
    return "Your own mistakes become puzzles as you play."


def look_alike_words(difference: Difference, rule: PlaybookRule) -> str:
    """What sets a look-alike apart from the plain case of its rule."""
    number = number_of(rule)
    match difference:
        case PlaybookRule():
            return f"It looks like rule {number}, but rule {number_of(difference)} comes first."
        case BoxState(box, True):
            return f"What makes the difference to rule {number}: {box.label} is still open."
        case BoxState(box):
            return f"What makes the difference to rule {number}: {box.label} is filled."
        case Total(total):
            return f"What makes the difference to rule {number}: the dice add up to {total}."
        case Pair(face):
            return f"What makes the difference to rule {number}: the pair is of {face}s."
