"""The notes about a pick or a nudge that is under way."""

from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.screens.table.move_input import MoveInput
from pipparlor_tui.text.boxes import box_rule
from pipparlor_tui.text.game import box_and_points
from pipparlor_tui.widgets.notepad import Note


def nudge_note(turn: MoveInput) -> Note:
    ask = "which die? Press 1 to 5" if turn.nudged_die is None else "to which face? Press 1 to 6"
    return Note(f"Lucky nudge: {ask}, or Esc to cancel." if turn.nudging else "", bold("gold"), "▶")


def pick_note(turn: MoveInput, loss: str = "") -> Note:
    if not turn.pick:
        return Note("")
    box = box_and_points(turn.mover.game, turn.pick) if turn.highlights.shows_scores else turn.pick.label
    return Note(
        f"Enter locks in {box}.\n{box_rule(turn.mover.game.setup.rules, turn.pick)} {loss}", "chalk", "▶"
    )
