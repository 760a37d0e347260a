"""The words under the dice: advice, what just happened, and what to do next."""

from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.screens.game.turn_input import TurnInput
from pipparlor_tui.text.advice import glow_reason, hint_lines
from pipparlor_tui.text.game import box_and_points
from pipparlor_tui.widgets.notepad import Note

_GUIDED_TURNS = 2


def notes(turn: TurnInput, refusal: str) -> list[Note]:
    """The most urgent first, since the last may not fit."""
    game = turn.match.game
    found = [Note(refusal, bold("alert"), "!")]
    if not turn.match.is_my_move:
        return [
            *found,
            Note(turn.news),
            Note("Any key skips ahead." if game.computer_to_move else "", "haze"),
        ]
    if turn.nudging:
        ask = "which die? Press 1 to 5" if turn.nudged_die is None else "to which face? Press 1 to 6"
        return [*found, Note(f"Lucky nudge: {ask}, or Esc to cancel.", bold("gold"), "▶"), _hint(turn)]
    found += [_hint(turn), Note(game.joker_note or "", bold("gold"), "◆")]
    if turn.pick:
        box = box_and_points(game, turn.pick) if turn.shows_scores else turn.pick.label
        found.append(Note(f"Enter locks in {box}.", bold("chalk"), "▶"))
    if turn.shows_scores and not turn.wants_hint:
        found.append(Note(_glow(turn), "gold", "★"))
    found.append(Note(turn.news))
    if turn.shows_scores and turn.match.coach.allowed:
        found.append(Note(_outlook(turn), "haze"))
    if not (turn.pick or refusal or turn.wants_hint) and (game.turn <= _GUIDED_TURNS or not game.dice):
        found.append(Note(_next_step(turn), "haze"))
    return found


def _hint(turn: TurnInput) -> Note:
    match = turn.match
    if not turn.wants_hint:
        return Note("")
    if (advice := match.coach.advice(match.game)) and match.coach.advisor:
        return Note("\n".join(hint_lines(match.coach.advisor, match.game, advice, match.held)), "good", "▲")
    return Note(f"Your hint is coming: the solver is {match.coach.percent}% ready.", "good", "▲")


def _glow(turn: TurnInput) -> str:
    game, coach = turn.match.game, turn.match.coach
    if not game.dice:
        return ""
    if turn.glows_by_solver and (advice := coach.advice(game)):
        return glow_reason(game, advice)
    until = " until the solver is ready" if turn.glows_by_solver else ""
    return f"Most points{until}: {box_and_points(game, game.richest_box)}."


def _outlook(turn: TurnInput) -> str:
    coach = turn.match.coach
    outlook = coach.outlook(turn.match.game)
    return (
        f"Solver warming up: {coach.percent}%"
        if outlook is None
        else f"Best play from here averages {outlook:.0f}."
    )


def _next_step(turn: TurnInput) -> str:
    game = turn.match.game
    if not game.dice:
        return "Press Space to roll."
    if game.rolls_left:
        return "Hold dice with 1-5 and roll again, or pick a box with ↑↓."
    return "Pick a box with ↑↓ or Enter."
