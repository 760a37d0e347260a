"""Builds the text of the puzzle screens, and of the verdict on a move that is tried again."""

from typing import TYPE_CHECKING

from pipparlor_core.coach.puzzles import ROUND_SIZE
from pipparlor_core.coach.review import Decision
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Computer
from pipparlor_core.play.training.attempt import Attempt
from pipparlor_core.strategy.playbook.look_alikes import BoxState, Difference, Pair, Total
from pipparlor_core.strategy.playbook.rules import PlaybookRule
from pipparlor_tui.text.advice import amount, move_words, short_percent
from pipparlor_tui.text.dates import short_date
from pipparlor_tui.text.language import tr, tr_n, tr_prefixed
from pipparlor_tui.text.playbook import number_of
from pipparlor_tui.text.review import fall_percents, fall_shares

if TYPE_CHECKING:
    from pipparlor_core.coach.puzzles import Puzzle
    from pipparlor_core.play.training.puzzle_round import PuzzleRound


def question(attempt: Attempt) -> str:
    if (goal := attempt.goal) is None:
        return tr("Which move gives the best final score, on average?")
    if goal.target is None:
        return tr("Which move gives the best chance to win?")
    return tr("Which move gives the best chance of {target} or more?", target=goal.target)


def puzzle_number(index: int) -> str:
    return tr("Puzzle {number} of {puzzles}", number=index + 1, puzzles=ROUND_SIZE)


def source_words(puzzle: "Puzzle") -> str:
    if isinstance(puzzle.source, Computer):
        rival = puzzle.source.label
        return (
            tr("You have the card of {rival}, who got this wrong.", rival=rival)
            if puzzle.was_made
            else tr("You have the card of {rival}.", rival=rival)
        )
    return tr("From your own game of {day}.", day=short_date(puzzle.source))


def loss_amount(decision: Decision) -> str:
    if decision.by_goal and decision.chance:
        best, worse = fall_percents(decision)
        return tr("cuts your odds from {chance} to {worse}", chance=best, worse=worse)
    return tr("gives away {points} points", points=amount(decision.loss))


def answer_words(attempt: Attempt) -> str:
    answer = attempt.answer
    assert answer
    if not attempt.is_right:
        return tr_prefixed("Wrong: {why}", why=loss_amount(answer))
    if not answer.loss:
        why = tr("the best move") if answer.played == answer.best else tr("as good as the best")
    else:
        why = (
            tr("all but as good as the best")
            if attempt.goal
            else tr("only {points} points short", points=amount(answer.loss))
        )
    return tr_prefixed("Right: {why}", why=why)


def answer_banner(attempt: Attempt) -> str:
    """Return the banner that says whether a puzzle's answer was right.

    A cost in winning chance is worded briefly, to fit.
    """
    answer = attempt.answer
    if attempt.is_right or not (answer and answer.by_goal and answer.chance):
        return answer_words(attempt)
    chance, worse = map(short_percent, fall_shares(answer))
    if chance == worse:
        chance, worse = fall_percents(answer)
    return tr("Wrong: odds {chance} → {worse}", chance=chance, worse=worse)


def original_words(attempt: Attempt) -> str:
    move = move_words(attempt.original.played)
    move = f"{move} ({loss_amount(attempt.original)})" if attempt.original.loss else move
    return (
        tr("In the game: {move}.", move=move) if attempt.was_made else tr("What tempts: {move}.", move=move)
    )


def score_words(puzzles: "PuzzleRound") -> str:
    return tr(
        "{right} of {asked} right",
        right=sum(each.is_right for each in puzzles.answered),
        asked=len(puzzles.answered),
    )


def outlook_words(puzzles: "PuzzleRound") -> str:
    """After a round of puzzles, say when those from the person's own games will be asked again."""
    own = [attempt for puzzle, attempt in zip(puzzles.puzzles, puzzles.attempts, strict=True) if puzzle.key]
    if missed := sum(not attempt.is_right for attempt in own):
        return tr_n(
            "{count} mistake of your own will be back tomorrow.",
            "{count} mistakes of your own will be back tomorrow.",
            missed,
        )
    if own:
        return tr("Your own mistakes will be back, less often each time.")
    return tr("Your own mistakes become puzzles as you play.")


def look_alike_words(difference: Difference, rule: PlaybookRule, rules: Rules) -> str:
    """Say why a puzzle's position needs another move than the playbook rule that it seems to fit."""
    number = number_of(rule)
    match difference:
        case PlaybookRule():
            earlier = number_of(difference)
            return tr(
                "It looks like rule {number}, but rule {earlier} comes first.", number=number, earlier=earlier
            )
        case BoxState(box, True):
            return tr(
                "What makes the difference to rule {number}: {box} is still open.",
                number=number,
                box=rules.label(box),
            )
        case BoxState(box):
            return tr(
                "What makes the difference to rule {number}: {box} is filled.",
                number=number,
                box=rules.label(box),
            )
        case Total(total):
            return tr(
                "What makes the difference to rule {number}: the dice add up to {total}.",
                number=number,
                total=total,
            )
        case Pair(face):
            return tr(
                "What makes the difference to rule {number}: the pair is of {face}s.",
                number=number,
                face=face,
            )
