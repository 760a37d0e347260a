"""Puzzles, and second tries at a review's moves, in line mode."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from itertools import repeat

from pipparlor_core.coach.review import Decision
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import spaced
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.jobs import Progress
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.training.attempt import Attempt
from pipparlor_core.play.training.game_review import GameReview
from pipparlor_core.play.training.puzzle_round import PuzzleRound
from pipparlor_core.strategy.playbook.rules import PlaybookRule
from pipparlor_tui.plain.local import play
from pipparlor_tui.plain.move_commands import MoveCommands
from pipparlor_tui.plain.terminal import say, show_notices, typed_lines
from pipparlor_tui.text.advice import best_move_words, move_words
from pipparlor_tui.text.language import sentences, tr, tr_prefixed
from pipparlor_tui.text.puzzles import (
    answer_words,
    look_alike_words,
    original_words,
    outlook_words,
    puzzle_number,
    question,
    score_words,
    source_words,
)
from pipparlor_tui.text.reasons import reason_words
from pipparlor_tui.text.review import turn_label
from pipparlor_tui.text.ruling import ruling_words


def _help() -> dict[str, str]:
    return {
        "dice": tr("say the position again"),
        "quit": tr("leave; your answers are kept"),
    }


def train(
    parlor: Parlor, puzzles: PuzzleRound, progress_bar: Callable[[], AbstractContextManager[Progress]]
) -> None:
    lines = typed_lines()
    say(tr("Pip Parlor: train. One move answers each puzzle. Type help for the commands."))
    while not puzzles.is_over:
        with progress_bar() as report:
            attempt = puzzles.wait(report)
        if puzzles.options.seed is None:
            parlor.trainer.past_games.resume()
        show_notices(parlor)
        puzzle, rule = puzzles.puzzles[puzzles.index], puzzles.options.theme
        source = "" if isinstance(rule, PlaybookRule) else source_words(puzzle)
        say("\n" + sentences(f"{puzzle_number(puzzles.index)}.", source))
        if not _pose(attempt, lines):
            break
        if puzzle.difference and isinstance(rule, PlaybookRule):
            say(look_alike_words(puzzle.difference, rule, attempt.game.setup.rules))
        puzzles.index += 1
    outlook = outlook_words(puzzles) if puzzles.is_over else ""
    say("\n" + sentences(tr("Score: {result}.", result=score_words(puzzles)), outlook))


def retry(parlor: Parlor, review: GameReview, decisions: list[Decision]) -> None:
    """Let the player try each of these decisions again.

    If there is only one, it is repeated until they leave.
    """
    lines, tried = typed_lines(), None
    say(tr("Type a move to see its cost, play to go on from your last one with new dice, or quit."))

    def play_on(decision: Decision) -> None:
        play(parlor, parlor.tables.play_on(tried or decision, with_its_move=tried is not None), lines)
        sys.exit()

    for decision in decisions if len(decisions) > 1 else repeat(decisions[0]):
        attempt = review.attempt(decision)
        say(
            f"\n{turn_label(decision.game.turn)}. "
            + tr("In the game: {move}.", move=move_words(decision.played))
        )
        if not _pose(attempt, lines, play=partial(play_on, decision)):
            return
        tried = attempt.answer


def _pose(attempt: Attempt, lines: Iterator[str], **more: Callable[[], object]) -> bool:
    """Show a position and judge the answer. Return False if the player left without answering."""
    commands = MoveCommands(attempt, _help(), dice=lambda: _show(attempt), **more)
    _show(attempt)
    while (answer := attempt.answer) is None:
        if not commands.obey(next(lines, None)):
            return False
    reason = attempt.reason()
    say(f"{answer_words(attempt)}.\n{best_move_words(answer.best)}\n{reason_words(reason)}")
    if reason.ruling:
        say(ruling_words(reason, broken=bool(answer.broken_rule), in_full=True))
    say(original_words(attempt))
    return True


def _show(attempt: Attempt) -> None:
    game, goal = attempt.game, attempt.goal
    boosts, rules = game.position.boosts, game.setup.rules
    in_hand = ["extra-roll"] * boosts.extra_roll + ["nudge"] * boosts.nudge
    lines = [
        question(attempt),
        tr_prefixed("Card: {boxes}", boxes=_filled(game.card)),
        tr_prefixed("Rules: {card}", card=str(rules)) if rules != PARLOR else "",
        tr_prefixed("Boosts: {boosts}", boosts=", ".join(in_hand)) if boosts else "",
        tr_prefixed("Target: {score}", score=goal.target) if goal and goal.target else "",
        *(tr_prefixed("Against: {boxes}", boxes=_filled(card)) for card in (goal.others if goal else ())),
        *(
            tr_prefixed("Played by: {rival}", rival=rival.title)
            for rival in (goal.computers if goal else ())
            if rival
        ),
        tr_prefixed("Rolls left: {rolls}", rolls=game.rolls_left),
        tr_prefixed("Dice: {dice}", dice=spaced(game.dice)),
    ]
    say("\n".join(filter(None, lines)))


def _filled(card: Card) -> str:
    """Return a card's filled boxes in the form that `advise --filled` takes."""
    entries = [f"{box}={card[box]}" for box in card.rules.boxes if card[box] is not None]
    return ",".join(entries + ([f"extra={card.extra_points}"] if card.extra_points else []))
