"""Words the prompts under the dice while the player is choosing a box, or choosing a die to change."""

from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.screens.table.move_input import MoveInput
from pipparlor_tui.text.boxes import box_rule
from pipparlor_tui.text.game import box_and_points
from pipparlor_tui.text.language import sentences, tr
from pipparlor_tui.widgets.notepad import Note


def nudge_note(turn: MoveInput) -> Note:
    ask = (
        tr("Lucky nudge: which die? Press 1 to 5, or Esc to cancel.")
        if turn.nudged_die is None
        else tr("Lucky nudge: to which face? Press 1 to 6, or Esc to cancel.")
    )
    return Note(ask if turn.nudging else "", bold("gold"), "▶")


def pick_note(turn: MoveInput, loss: str = "") -> Note:
    if not turn.pick:
        return Note("")
    game = turn.mover.game
    move = (
        box_and_points(game, turn.pick) if turn.highlights.shows_scores else game.setup.rules.label(turn.pick)
    )
    return Note(
        "\n".join(
            (
                tr("Enter locks in {move}.", move=move),
                sentences(box_rule(game.setup.rules, turn.pick), loss),
            )
        ),
        "chalk",
        "▶",
    )
