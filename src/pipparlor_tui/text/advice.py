"""The solver's advice, in words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pipparlor_core.coach.box_reason import box_reason
from pipparlor_core.coach.move_ranking import TOSS_UP, MoveRanking
from pipparlor_core.game.dice import Dice, spaced
from pipparlor_core.game.game import Game
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.parsing import positions_to_hold
from pipparlor_core.game.position import Boosts
from pipparlor_core.play.table.match import Match
from pipparlor_core.strategy.solver.advice import Option, hold_option

if TYPE_CHECKING:
    from pipparlor_core.coach.situation import Chance

KEEP = "keep"
_CERTAIN = 1 - 1e-5
"""Within the rounding of the chances' arithmetic."""


def amount(points: float) -> str:
    """A cost, with enough digits that a small one isn't shown as nothing."""
    digits = 1 if points >= 0.1 or not points else 2 if points >= 0.01 else 3
    return f"{points:.{digits}f}"


def move_words(option: Option) -> str:
    if option.box:
        return f"{option.box.label} for {option.points}"
    if option.move == "nudge":
        return f"Nudge a {option.dice[0]} to {option.dice[1]}"
    dice = spaced(option.dice)
    if len(option.dice) == 1:  # a bare digit would read as a key
        return f"Extra roll, hold the {dice}" if option.move == "extra" else f"Hold the {dice}"
    if option.move == "extra":
        return f"Extra roll, hold {dice}" if dice else "Extra roll, all five"
    return f"Hold {dice}" if dice else "Roll all five"


def option_marks(option: Option, dice: Dice, held: tuple[int, ...]) -> tuple[tuple[int, str], ...]:
    """What to write over which dice to show a move."""
    if option.move == "nudge":
        return ((dice.index(option.dice[0]), f"to {option.dice[1]}"),)
    return tuple((position, KEEP) for position in positions_to_hold(option.dice, dice, held))


def percent(share: float, exact: bool = True) -> str:
    """Never 0% or 100% for what is not certain."""
    if exact and (share <= 0 or share >= _CERTAIN):
        return f"{share:.0%}"
    if share < 0.01:
        return f"{share:.1%}" if exact and share >= 0.001 else "under 1%"
    return "over 99%" if share > 0.99 else f"{share:.0%}"


def two_percents(one: float, other: float) -> tuple[str, str]:
    """With a decimal if it takes one to tell them apart."""
    if percent(one) != percent(other):
        return percent(one), percent(other)
    return f"{one:.1%}", f"{other:.1%}"


def chance_words(chance: "Chance") -> str:
    if chance.exact and chance.share in (0, 1):
        return "certain" if chance.share else "impossible"
    words = percent(*chance)
    return words if chance.exact or not words[0].isdigit() else f"about {words}"


def chance_line(goal: Goal, chance: "Chance") -> str:
    """It always has a percentage, for a script to read."""
    words = chance_words(chance)
    return f"{goal_words(goal)}: {words if '%' in words else f'{chance.share:.0%}, {words}'}"


def goal_words(goal: Goal) -> str:
    return "Chance to win" if goal.target is None else f"Chance of {goal.target}+"


def _need_words(goal: Goal, needed: int, rivals: Sequence[str]) -> str:
    """`rivals` are the names on the goal's other cards."""
    if goal.target is not None:
        return f"You need {needed} to beat your best." if needed else "You have beaten your best."
    playing = [name for name, card in zip(rivals, goal.others, strict=True) if not card.is_full]
    if not playing:
        return f"You need {needed} to win." if needed else "You have won already."
    who = f"{playing[0]} adds" if len(goal.others) == 1 else "the others add"
    return f"You need {needed} to win, plus what {who}." if needed else ""


def _boosts_reminder(boosts: Boosts, turns_left: int) -> str:
    names = " and ".join(
        name for name, held in (("Extra roll", boosts.extra_roll), ("Lucky nudge", boosts.nudge)) if held
    )
    return f"{'Last turn' if turns_left == 1 else 'Two turns left'} to use your {names}." if boosts else ""


def loss_words(ranking: MoveRanking, option: Option) -> str:
    """What a move gives away against the advised one; nothing if it is as good."""
    if ranking.misses_goal(option):
        best, worse = two_percents(ranking.chances[ranking.best], ranking.chances[option])
        return f"cuts your chance from {best} to {worse}"
    lost = ranking.points_lost(option)
    return f"gives away {amount(lost)} points" if lost else ""


def mark_words(game: Game, ranking: MoveRanking) -> str:
    """What the mark on the best box means. It never names a hold."""
    box = move_words(ranking.best_box)
    if not ranking.best.box:
        better = {"keep": "Rolling again", "extra": "The Extra roll", "nudge": "A Lucky nudge"}
        return f"{better[ranking.best.move]} is better than any box. If you stop: {box}."
    if ranking.by_goal and ranking.best in ranking.certain:
        return f"Best: {box}. It makes your goal certain."
    if ranking.by_goal:
        best, usual = two_percents(ranking.chances[ranking.best], ranking.chances[ranking.advice.best])
        return f"Best: {box}. It lifts your chance from {usual} to {best}."
    kind, best_box, richest, lead = box_reason(game, ranking.advice)
    if kind == "pays most":
        return f"Best: {box}."
    if kind == "equal":
        return f"{best_box.label} is worth as much in the end as {richest.label}."
    if lead < TOSS_UP:
        return f"Best: {box}. It is a toss-up with {richest.label}."
    saves = f"saves {richest.label} for later"
    why = {"wins bonus": "wins the bonus", "builds bonus": "builds the bonus", "saves richest": saves}[kind]
    return f"{best_box.label} {why}: worth {amount(lead)} more in the end than {richest.label}."


def hint_comparisons(ranking: MoveRanking, hold: Dice | None) -> list[str]:
    """What the dice that are held, and the next two plans, give away."""

    def compared(name: str, option: Option) -> str:
        if ranking.misses_goal(option):
            return f"{name}: {percent(ranking.chances[option])} chance"
        lost = ranking.points_lost(option)
        if lost < TOSS_UP:
            return f"{name}: {'a toss-up' if lost else 'as good'}"
        return f"{name}: {amount(lost)} points worse"

    lines = [compared(move_words(option), option) for option in ranking.other_plans()[:2]]
    if hold and (yours := hold_option(ranking.advice, hold)):
        lines.insert(0, "Your hold is the best." if yours == ranking.best else compared("Your hold", yours))
    return lines


def endgame_words(match: Match, game: Game, *, wait: bool = False) -> tuple[str, str]:
    """What the goal still needs, and a reminder of any boosts that are about to be lost."""
    coach = match.coach
    boosts = _boosts_reminder(coach.boosts_at_risk(game), len(game.card.open_boxes))
    if match.sent and (needed := match.points_to_pass(game)) is not None:
        theirs = f"{match.sent.name}'s {match.sent.score}"
        return f"You need {needed} to beat {theirs}." if needed else f"You have beaten {theirs}.", boosts
    goal, needed = coach.goal(game), coach.points_needed(game, wait=wait)
    rivals = [game.setup.names[seat] for seat in game.seats_in if seat != game.seat]
    return _need_words(goal, needed, rivals) if goal and needed is not None else "", boosts


def coach_progress(percent: int) -> str:
    return f"The coach is getting ready: {percent}%"
