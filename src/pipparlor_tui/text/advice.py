"""The solver's advice, in words."""

from itertools import islice
from typing import TYPE_CHECKING

from pipparlor_core.coach.box_reason import box_reason
from pipparlor_core.game.dice import Dice, spaced
from pipparlor_core.game.game import Game
from pipparlor_core.game.parsing import positions_of
from pipparlor_core.game.position import Position
from pipparlor_core.strategy.advice import Advice, Option, hold_option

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
    kind, best, richest, lead = box_reason(game, advice)
    if kind == "pays most":
        return f"Best box: {move_words(advice.boxes[best])}."
    if kind == "equal":
        return f"{best.label} is worth as much in the end as {richest.label}."
    saves = f"saves {richest.label} for later"
    why = {"wins bonus": "wins the bonus", "builds bonus": "builds the bonus", "saves richest": saves}[kind]
    return f"{best.label} {why}: worth {amount(lead)} more in the end than {richest.label}."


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
