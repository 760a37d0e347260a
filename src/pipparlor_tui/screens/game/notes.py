"""Chooses the notes to show under the dice: advice, what just happened, and what to do next."""

from typing import TYPE_CHECKING

from pipparlor_core.game.game import Game
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.screens.game.highlights import MatchHighlights
from pipparlor_tui.screens.table.move_input import MoveInput
from pipparlor_tui.screens.table.notes import nudge_note, pick_note
from pipparlor_tui.text.advice import (
    chance_line,
    coach_progress,
    endgame_words,
    hint_comparisons,
    loss_words,
    mark_words,
    move_words,
    scorepad_caveat,
)
from pipparlor_tui.text.challenge import opening_words
from pipparlor_tui.text.game import box_and_points, first_roll_words
from pipparlor_tui.text.language import sentences, tr, worded
from pipparlor_tui.text.race import standing_words
from pipparlor_tui.text.reasons import reason_words
from pipparlor_tui.text.ruling import ruling_words
from pipparlor_tui.text.slip import slip_words
from pipparlor_tui.widgets.notepad import Note
from pipparlor_tui.widgets.scorecard import mark_sign

if TYPE_CHECKING:
    from pipparlor_core.coach.review import Decision

_GUIDED_TURNS = 2


def notes(
    turn: MoveInput, highlights: MatchHighlights, told_slip: "Decision | None", *, guided: bool
) -> list[Note]:
    game = highlights.match.game
    slip = Note(slip_words(told_slip) if told_slip else "", "alert", "○")
    if not highlights.match.is_my_move:
        return [
            slip,
            Note(turn.news),
            Note(tr("Any key skips ahead.") if game.computer_to_move else "", "haze"),
        ]
    if turn.nudging:
        return [nudge_note(turn), *_hint(highlights)]
    found = [
        pick_note(turn, _loss(turn, highlights)),
        *_hint(highlights),
        slip,
        Note(worded(game.joker_note or ""), bold("gold"), "◆"),
        Note(first_roll_words(game), bold("gold"), "◆"),
    ]
    if highlights.shows_scores and not highlights.wants_hint and not turn.pick:
        found.append(_mark(turn, highlights))
    if highlights.match.sent and not game.moves:
        found.append(Note(opening_words(highlights.match.sent)))
    if highlights.shows_scores or highlights.match.sent or highlights.match.runners:
        need, boosts = endgame_words(highlights.match, game)
        is_in_hint = highlights.hinted_move and (ranking := highlights.ranking) and ranking.by_goal
        found += [Note("" if is_in_hint else need, bold("chalk")), Note(boosts, "alert", "!")]
    found += [Note(turn.news), Note(standing_words(game.card, highlights.match.runners), "gold")]
    if guided and not (turn.pick or highlights.wants_hint) and _needs_guidance(game):
        found.append(Note(_next_step(highlights), "haze"))
    if highlights.shows_outlook:
        found.append(Note(_outlook(highlights), "haze"))
    return found


def _needs_guidance(game: Game) -> bool:
    """Return whether to say which key comes next.

    That is said in the first turns, or before a turn's first roll, or on a card that is filled in order.
    """
    return game.turn <= _GUIDED_TURNS or not game.dice or game.setup.rules.terms.in_order


def _loss(turn: MoveInput, highlights: MatchHighlights) -> str:
    if turn.pick and (ranking := highlights.ranking):
        return loss_words(ranking, ranking.advice.boxes[turn.pick])
    return ""


def _hint(highlights: MatchHighlights) -> list[Note]:
    match, coach = highlights.match, highlights.match.coach
    if not highlights.wants_hint:
        return []
    if (ranking := coach.ranking(match.game)) is None:
        if coach.solution:
            return [Note(tr("Your hint is coming: working out your chances."), "good", "▲")]
        return [
            Note(
                tr("Your hint is coming: the coach is {percent}% ready.", percent=coach.percent), "good", "▲"
            )
        ]
    reason = coach.reason(match.game)
    why = reason_words(reason) if reason else tr("Working out why...")
    return [
        Note("\n".join((tr("Best: {move} (press A)", move=move_words(ranking.best)), why)), "good", "▲"),
        Note(scorepad_caveat(match.game), joined=True),
        Note(ruling_words(reason) if reason else "", "gold", joined=True),
        Note(_hinted_chance(highlights), "haze", joined=True),
        *(Note(line, "haze", joined=True) for line in hint_comparisons(ranking, match.chosen_hold)),
    ]


def _hinted_chance(highlights: MatchHighlights) -> str:
    """Return a hint's line about the chance of winning, unless the screen already shows that
    chance as a bar.
    """
    coach, game = highlights.match.coach, highlights.match.game
    goal = None if highlights.shows_outlook and coach.near_goal(game) else coach.goal(game)
    return chance_line(goal, chance) if goal and (chance := coach.chance(game)) else ""


def _mark(turn: MoveInput, highlights: MatchHighlights) -> Note:
    game, mark = highlights.match.game, turn.mark
    is_self_explaining = mark is not None and (
        mark.best_move == "keep" or not (mark.best_move or highlights.glows_by_solver)
    )
    if mark is None or (is_self_explaining and not highlights.match.explains_marks):
        return Note("")
    if mark.best_move:
        ranking, solution = highlights.ranking, highlights.match.coach.solution
        return Note(
            mark_words(solution, game, ranking) if solution and ranking else "",
            "gold" if mark.best_move == "score" else "chalk",
            mark_sign(mark),
        )
    if highlights.glows_by_solver:
        return Note(
            tr("Until the coach is ready, this only pays most: {move}.", move=box_and_points(game, mark.box)),
            "haze",
            "+",
        )
    return Note(
        tr(
            "{box} pays most right now. That need not be the best move.", box=game.setup.rules.label(mark.box)
        ),
        "haze",
        "+",
    )


def _outlook(highlights: MatchHighlights) -> str:
    coach = highlights.match.coach
    outlook = coach.outlook(highlights.match.game)
    if outlook is None:  # A hint that is waiting gives the coach's progress itself.
        return "" if highlights.wants_hint else coach_progress(coach.percent)
    if coach.goal(highlights.match.game):
        return ""
    return tr("Best play from here averages {outlook:.0f}.", outlook=outlook)


def _next_step(highlights: MatchHighlights) -> str:
    game = highlights.match.game
    if not game.dice:
        return tr("Press Space to roll.")
    if game.setup.rules.terms.in_order:
        move = box_and_points(game, game.richest_box)
        return sentences(
            tr("Hold dice with 1-5.") if game.rolls_left else "", tr("Enter locks in {move}.", move=move)
        )
    if game.rolls_left:
        return tr("Hold dice with 1-5, or pick with ↑↓.")
    return tr("Pick a box with ↑↓ or Enter.") if highlights.unasked_mark else tr("Pick a box with ↑↓.")
