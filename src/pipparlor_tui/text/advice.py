"""The solver's advice, in words."""

from itertools import islice
from typing import TYPE_CHECKING

from pipparlor_core.game.boxes import UPPER_FACE, Box
from pipparlor_core.game.card import PAR_COUNT
from pipparlor_core.game.dice import Dice, spaced
from pipparlor_core.game.game import Game
from pipparlor_core.game.parsing import positions_of
from pipparlor_core.game.position import Position
from pipparlor_core.strategy.advice import EQUAL, Advice, Option, best_box, hold_option

if TYPE_CHECKING:
    from pipparlor_core.strategy.advisor import Advisor


def amount(points: float) -> str:
    """A cost, with enough digits that a small one isn't shown as nothing."""
    digits = 1 if points >= 0.1 or not points else 2 if points >= 0.01 else 3
    return f"{points:.{digits}f}"


def move_words(option: Option) -> str:
    if option.box:
        return f"{option.box.label} for {option.points}"
    if option.move == "nudge":
        return f"Nudge a {option.dice[0]} to {option.dice[1]}"
    if option.move == "extra":
        return f"Extra roll, hold {spaced(option.dice) or 'none'}"
    return f"Hold {spaced(option.dice)}" if option.dice else "Roll all five"


def option_marks(option: Option, dice: Dice, held: tuple[int, ...]) -> tuple[tuple[int, str], ...]:
    """What to write under which dice to show a move. Of two equal dice, a held one is marked first."""
    if option.move == "nudge":
        return ((dice.index(option.dice[0]), f"▲ to {option.dice[1]}"),)
    order = sorted(range(len(dice)), key=lambda position: position not in held)
    kept = positions_of(option.dice, tuple(dice[position] for position in order))
    return tuple((order[index], "▲ keep") for index in kept)


def odds_words(advisor: "Advisor", position: Position, option: Option) -> str:
    odds = advisor.odds(position, option.dice) if option.move in ("keep", "extra") else None
    if odds is None:
        return ""
    return f"{odds[1]:.0%} for {odds[0].label}" + (" in two rolls" if position.rolls_left == 2 else "")


def glow_reason(game: Game, advice: Advice) -> str:
    best, richest = advice.boxes[best_box(advice)], advice.boxes[game.richest_box]
    assert best.box and richest.box
    lead = best.to_come - richest.to_come
    if best.points == richest.points:
        return f"Best box: {move_words(best)}."
    if lead <= EQUAL:
        return f"{best.box.label} is worth as much in the end as {richest.box.label}."
    why = _why(game, best.box, richest.box)
    return f"{best.box.label} {why}: worth {amount(lead)} more in the end than {richest.box.label}."


def _why(game: Game, best: Box, richest: Box) -> str:
    card = game.card
    if best in UPPER_FACE and card.bonus_in_reach:
        after = card.write(best, game.legal_boxes[best])
        if after.upper_bonus:
            return "wins the bonus"
        if after.bonus_in_reach and game.dice.count(UPPER_FACE[best]) >= PAR_COUNT:
            return "builds the bonus"
    return f"saves {richest.label} for later"


def hint_lines(advisor: "Advisor", game: Game, advice: Advice, held: tuple[int, ...]) -> list[str]:
    """The best move, its odds, the next two moves and the dice that are held."""
    best, *others = islice(advice.ranked(), 3)
    lines = [f"Best: {move_words(best)}", odds_words(advisor, game.position, best)]
    lines += [f"{move_words(option)} {_costs(advice, option)}" for option in others]
    if held and (yours := hold_option(advice, (game.dice[position] for position in held))):
        lines.append("Your hold is the best." if yours == best else f"Your hold {_costs(advice, yours)}.")
    return [line for line in lines if line]


def _costs(advice: Advice, option: Option) -> str:
    return f"costs {amount(advice.cost(option))}" if advice.cost(option) else "is as good"
