"""The words under the dice: advice, what just happened, and what to do next."""

from pipparlor_tui.screens.game.turn_input import TurnInput
from pipparlor_tui.text.advice import glow_reason, hint_lines, option_marks
from pipparlor_tui.text.game import box_and_points
from pipparlor_tui.widgets.notepad import Note

_GUIDED_TURNS = 2


def notes(turn_input: TurnInput, refusal: str) -> list[Note]:
    """The most urgent first, since the last may not fit."""
    game = turn_input.match.game
    found = [Note(refusal, "bold alert", "!")]
    if not turn_input.match.is_my_move:
        return [
            *found,
            Note(turn_input.news),
            Note("Any key skips ahead." if game.computer_to_move else "", "haze"),
        ]
    if turn_input.nudging:
        ask = "which die? Press 1 to 5" if turn_input.nudged_die is None else "to which face? Press 1 to 6"
        return [*found, Note(f"Lucky nudge: {ask}, or Esc to cancel.", "bold gold", "▶"), _hint(turn_input)]
    found += [_hint(turn_input), Note(game.joker_note or "", "bold gold", "◆")]
    if turn_input.pick:
        box = box_and_points(game, turn_input.pick) if turn_input.shows_scores else turn_input.pick.label
        found.append(Note(f"Enter locks in {box}.", "bold chalk", "▶"))
    if turn_input.shows_scores and not turn_input.wants_hint:
        found.append(Note(_glow(turn_input), "gold", "★"))
    found.append(Note(turn_input.news))
    if turn_input.shows_scores and turn_input.match.coach.allowed:
        found.append(Note(_outlook(turn_input), "haze"))
    if not (turn_input.pick or refusal or turn_input.wants_hint) and (
        game.turn <= _GUIDED_TURNS or not game.dice
    ):
        found.append(Note(_next_step(turn_input), "haze"))
    return found


def dice_marks(turn_input: TurnInput) -> tuple[tuple[int, str], ...]:
    hinted, dice = turn_input.hinted_move, turn_input.match.game.dice
    if turn_input.nudged_die is not None:
        return ((turn_input.nudged_die, "▲ nudge"),)
    return option_marks(hinted, dice, turn_input.match.held) if hinted else ()


def _hint(turn_input: TurnInput) -> Note:
    match = turn_input.match
    if not turn_input.wants_hint:
        return Note("")
    if (advice := match.coach.advice(match.game)) and match.coach.advisor:
        return Note("\n".join(hint_lines(match.coach.advisor, match.game, advice, match.held)), "good", "▲")
    return Note(f"Your hint is coming: the solver is {match.coach.percent}% ready.", "good", "▲")


def _glow(turn_input: TurnInput) -> str:
    game, coach = turn_input.match.game, turn_input.match.coach
    if not game.dice:
        return ""
    if turn_input.glows_by_solver and (advice := coach.advice(game)):
        return glow_reason(game, advice)
    until = " until the solver is ready" if turn_input.glows_by_solver else ""
    return f"Most points{until}: {box_and_points(game, game.richest_box)}."


def _outlook(turn_input: TurnInput) -> str:
    coach = turn_input.match.coach
    outlook = coach.outlook(turn_input.match.game)
    return (
        f"Solver warming up: {coach.percent}%"
        if outlook is None
        else f"Best play from here averages {outlook:.0f}."
    )


def _next_step(turn_input: TurnInput) -> str:
    game = turn_input.match.game
    if not game.dice:
        return "Press Space to roll."
    if game.rolls_left:
        return "Hold dice with 1-5 and roll again, or pick a box with ↑↓."
    return "Pick a box with ↑↓ or Enter."
