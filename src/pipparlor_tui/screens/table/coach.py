"""The words under the dice: what to do next, and what just happened."""

from collections.abc import Callable

from pipparlor_tui.look.lines import Line, centred, gap, padded, wrapped
from pipparlor_tui.screens.table.hand import Hand
from pipparlor_tui.widgets.painted import Painted
from pipparlor_tui.words import box_and_points

Note = tuple[str, str, str]
"""A bullet, a text and its pen."""


def notes(hand: Hand, refusal: str) -> list[Note]:
    """The most urgent first, since the last may not fit."""
    game = hand.match.game
    found: list[Note] = [("! ", refusal, "bold alert")] if refusal else []
    if hand.nudging:
        ask = "which die? Press 1 to 5" if hand.nudged_die is None else "to which face? Press 1 to 6"
        return [*found, ("▶ ", f"Lucky nudge: {ask}, or Esc to cancel.", "bold gold")]
    if game.joker_note:
        found.append(("◆ ", game.joker_note, "bold gold"))
    if hand.pick:
        box = box_and_points(game, hand.pick) if hand.shows_scores else hand.pick.label
        found.append(("▶ ", f"Enter locks in {box}.", "bold chalk"))
    if hand.glow:
        found.append(("★ ", f"{box_and_points(game, hand.glow)} pays the most.", "gold"))
    if hand.news:
        found.append(("  ", hand.news, "chalk"))
    if not hand.pick and not refusal:
        found.append(("  ", _next_step(hand), "haze"))
    return found


def _next_step(hand: Hand) -> str:
    game = hand.match.game
    if not game.dice:
        return "Press Space to roll."
    if game.rolls_left:
        return "Hold dice with 1-5 and roll again, or pick a box with ↑↓."
    return "Pick a box with ↑↓ or Enter."


class Coach(Painted):
    def __init__(self, source: Callable[[], list[Note]]) -> None:
        super().__init__()
        self._source = source

    def paint(self, width: int) -> list[Line]:
        column = min(width - 1, 64)
        blocks: list[list[Line]] = []
        for bullet, text, pen in self._source():
            block = [line for part in text.split("\n") for line in wrapped(part, column, pen, bullet)]
            if not blocks or sum(map(len, blocks)) + len(block) <= self.size.height:
                blocks.append(block)
        spaced = sum(map(len, blocks)) + len(blocks) <= self.size.height
        lines = [line for block in blocks for line in ([[], *block] if spaced else block)]
        return [centred([gap(1), *padded(line, column)], width) for line in lines]
