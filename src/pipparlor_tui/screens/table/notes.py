"""The words under the dice: advice, what just happened, and what to do next."""

from pipparlor_tui.advice_words import glow_reason, hint_lines, option_marks
from pipparlor_tui.screens.table.hand import Hand
from pipparlor_tui.widgets.notepad import Note
from pipparlor_tui.words import box_and_points

_GUIDED_TURNS = 2


def notes(hand: Hand, refusal: str) -> list[Note]:
    """The most urgent first, since the last may not fit."""
    game = hand.match.game
    found = [Note(refusal, "bold alert", "!")]
    if not hand.match.is_my_move:
        return [
            *found,
            Note(hand.news),
            Note("Any key skips ahead." if game.computer_to_move else "", "haze"),
        ]
    if hand.nudging:
        ask = "which die? Press 1 to 5" if hand.nudged_die is None else "to which face? Press 1 to 6"
        return [*found, Note(f"Lucky nudge: {ask}, or Esc to cancel.", "bold gold", "▶"), _hint(hand)]
    found += [_hint(hand), Note(game.joker_note or "", "bold gold", "◆")]
    if hand.pick:
        box = box_and_points(game, hand.pick) if hand.shows_scores else hand.pick.label
        found.append(Note(f"Enter locks in {box}.", "bold chalk", "▶"))
    if hand.shows_scores and not hand.wants_hint:
        found.append(Note(_glow(hand), "gold", "★"))
    found.append(Note(hand.news))
    if hand.shows_scores and hand.match.coach.allowed:
        found.append(Note(_outlook(hand), "haze"))
    if not (hand.pick or refusal or hand.wants_hint) and (game.turn <= _GUIDED_TURNS or not game.dice):
        found.append(Note(_next_step(hand), "haze"))
    return found


def dice_marks(hand: Hand) -> tuple[tuple[int, str], ...]:
    hinted, dice = hand.hinted_move, hand.match.game.dice
    if hand.nudged_die is not None:
        return ((hand.nudged_die, "▲ nudge"),)
    return option_marks(hinted, dice, hand.match.held) if hinted else ()


def _hint(hand: Hand) -> Note:
    match = hand.match
    if not hand.wants_hint:
        return Note("")
    if (advice := match.coach.advice(match.game)) and match.coach.advisor:
        return Note("\n".join(hint_lines(match.coach.advisor, match.game, advice, match.held)), "good", "▲")
    return Note(f"Your hint is coming: the solver is {match.coach.percent}% ready.", "good", "▲")


def _glow(hand: Hand) -> str:
    game, coach = hand.match.game, hand.match.coach
    if not game.dice:
        return ""
    if hand.glows_by_solver and (advice := coach.advice(game)):
        return glow_reason(game, advice)
    until = " until the solver is ready" if hand.glows_by_solver else ""
    return f"Most points{until}: {box_and_points(game, game.richest_box)}."


def _outlook(hand: Hand) -> str:
    coach = hand.match.coach
    outlook = coach.outlook(hand.match.game)
    return (
        f"Solver warming up: {coach.percent}%"
        if outlook is None
        else f"Best play from here averages {outlook:.0f}."
    )


def _next_step(hand: Hand) -> str:
    game = hand.match.game
    if not game.dice:
        return "Press Space to roll."
    if game.rolls_left:
        return "Hold dice with 1-5 and roll again, or pick a box with ↑↓."
    return "Pick a box with ↑↓ or Enter."
