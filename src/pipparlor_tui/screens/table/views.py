"""Builds what the dice and scorecard widgets show, from the state of the current turn."""

from pipparlor_core.game.position import Boosts
from pipparlor_tui.screens.table.controls import ControlsView, KeyState
from pipparlor_tui.screens.table.move_input import MoveInput
from pipparlor_tui.text.advice import option_marks
from pipparlor_tui.text.language import tr_in
from pipparlor_tui.widgets.dice import DiceView


def dice_view(turn: MoveInput) -> DiceView:
    dice, held, place = turn.mover.game.dice, turn.mover.held, turn.shown_order.index
    view = DiceView(
        tuple(dice[position] for position in turn.shown_order if dice), tuple(sorted(map(place, held)))
    )
    if turn.nudged_die is not None:
        return view._replace(
            golden=(place(turn.nudged_die),), marks=((place(turn.nudged_die), tr_in("over a die", "nudge")),)
        )
    marks = option_marks(hinted, dice, held) if (hinted := turn.highlights.hinted_move) else ()
    return view._replace(marks=tuple((place(position), mark) for position, mark in marks))


def controls_view(turn: MoveInput, landed: bool) -> ControlsView:
    game, setup = turn.mover.game, turn.mover.game.setup
    boosts = game.boosts[game.seat] if turn.mover.is_my_move else Boosts()

    best_move = mark.best_move if landed and (mark := turn.mark) else None

    def state(offered: bool, in_hand: bool, ready: bool, urged: bool = False) -> KeyState:
        if not offered or not in_hand:
            return "spent" if offered else "absent"
        return "urged" if urged else "ready" if ready else "idle"

    return ControlsView(
        turn.mover.is_my_move,
        turn.mover.is_my_move and game.rolls_left > 0 and best_move in (None, "keep"),
        game.rolls_left,
        turn.nudged_die is not None,
        state(setup.boosts, boosts.extra_roll, not game.rolls_left, best_move == "extra"),
        state(setup.boosts, boosts.nudge, bool(game.dice), best_move == "nudge"),
    )
