"""The one line that says why a move is best."""

from typing import assert_never

from pipparlor_core.coach import reasons
from pipparlor_core.coach.aims import Aim, Alike
from pipparlor_core.game.boxes import UPPER_BOXES, Box
from pipparlor_core.game.dice import spaced
from pipparlor_core.strategy.solver.advice import Option
from pipparlor_tui.text.advice import amount, move_words, percent, two_percents

_ALIKE = {3: "three or more", 4: "four or more", 5: "five"}
_SHORTCOMINGS = {
    "bonus": "does less for the bonus",
    "boosts": "needs a boost more often",
    "easy later": "that box usually comes later anyway",
    "boxes": "leaves worse boxes open",
}


def reason_words(reason: reasons.Reason) -> str:
    best, other, cause, _ = reason
    if other is None or cause is None:
        return "No other plan is any better or worse."
    instead = _briefly(other)
    match cause:
        case reasons.TossUp(lead):
            return f"A toss-up with {instead}: {amount(lead)} points apart."
        case reasons.ForGoal(goal, chance, other_chance):
            ours, theirs = two_percents(chance, other_chance)
            odds = f"wins {ours}" if goal.target is None else f"{ours} to reach {goal.target}"
            return f"{move_words(best)}: {odds}, against {theirs} for {instead}."
        case reasons.ForBonus(chance, other_chance):
            lost = "is lost" if other_chance == 0 else f"falls to {percent(other_chance, exact=False)}"
            if chance >= 1 - 1e-9:
                return f"It settles the upper bonus, whose chance {lost} with {instead}."
            return f"The upper bonus's chance is {percent(chance, exact=False)}, and {lost} with {instead}."
        case reasons.BoostTrade(gain_now, worth_later, then_nudge):
            spent = best if best.move in ("extra", "nudge") and other.box else other
            boost = "Extra roll" if spent.move == "extra" else "Lucky nudge"
            later = "is no use later" if worth_later < 0.05 else f"{amount(worth_later)} if saved for later"
            if spent is other:
                return f"Save the {boost}: it adds {amount(gain_now)} points here, and {later}."
            here = "here with a nudge to follow" if then_nudge else "here"
            return f"The {boost} adds {amount(gain_now)} points {here}, and {later}."
        case reasons.HoldAgainstHold():
            return _holds_words(cause, _opening(instead))
        case reasons.RollingOn():
            return _rolling_words(cause, other)
        case reasons.Stopping(aim, lead):
            makes = f"{_makes(aim)} of the time, but " if aim else ""
            return f"{_opening(instead)} {makes}ends {amount(lead)} points behind the sure {best.points}."
        case reasons.BoxWasted(later):
            return f"Kept open, {instead} {_does(later)}; {other.points} wastes it."
        case reasons.BoxSeized(later):
            if later.made is None:
                return f"Left for later, {_briefly(best)} {_does(later)}, so take the {best.points}."
            missed = percent(1 - later.made, exact=False)
            return (
                f"Left for later, {_briefly(best)} is missed {missed} of the time, so take the {best.points}."
            )
        case reasons.BoxTrade(now, later_points):
            return _trade_words(now, later_points, _briefly(best), instead)
        case _:
            assert_never(cause)


def _makes(aim: Aim) -> str:
    target = aim.target
    if isinstance(target, Alike):
        return f"makes {_ALIKE[target.dice]} {target.face}s {percent(aim.chance)}"
    if target is Box.FIVE_KIND and aim.extra:
        return f"earns {aim.extra} for five alike {percent(aim.chance)}"
    return f"makes {target.label} {percent(aim.chance)}"


def _it_makes(aim: Aim, with_boost: bool, *, with_five: bool = False) -> str:
    five = f", and all five {percent(aim.five_chance)}" if with_five and aim.five_chance else ""
    return f"It {_makes(aim)} of the time{five}{', before any boost' * with_boost}."


def _holds_words(cause: reasons.HoldAgainstHold, instead: str) -> str:
    aim, other_aim, edge, points, with_boost = cause
    fault = _SHORTCOMINGS.get(edge) or f"averages {amount(points)} points less this turn"
    if edge == "box filled" and other_aim and isinstance(other_aim.target, Alike):
        fault = f"{UPPER_BOXES[other_aim.target.face - 1].label} is filled"
    ours = f"{_it_makes(aim, with_boost)} " if aim else ""
    if other_aim is None and aim and edge == "boxes":
        return f"{ours}{instead} has no such aim."
    if other_aim is None:
        return f"{ours}{instead} {fault}."
    if aim and aim.target == other_aim.target and aim.chance > other_aim.chance + 0.005:
        return f"{ours}{instead} does so {percent(other_aim.chance)} of the time."
    if aim and aim.target == other_aim.target:
        return f"{ours}{instead} goes for the same, but {fault}."
    return f"{ours}{instead} {_makes(other_aim)}{'' if aim else ' of the time'}, but {fault}."


def _rolling_words(cause: reasons.RollingOn, other: Option) -> str:
    aim, lead, never_worse, later, with_boost = cause
    ours = f"{_it_makes(aim, with_boost, with_five=True)} " if aim else ""
    if later:
        return f"{ours}{_briefly(other)} can wait: it {_does(later)}."
    if never_worse and aim:
        return f"{ours}Whatever falls, you end no worse than with {move_words(other)}."
    subject = "That" if aim else "Rolling again"
    return f"{ours}{subject} beats {move_words(other)} by {amount(lead)} points, on average."


def _does(later: reasons.Later) -> str:
    if later.made is None:
        return f"averages {later.mean:.0f}"
    return f"is still made {percent(later.made, exact=False)} of the time"


def _trade_words(now: int, later: float, best: str, other: str) -> str:
    if now > 0 and later < 0:
        return f"It pays {now} more than {other}; keeping {best} open would win back only {amount(-later)}."
    if now > 0:
        return f"It pays {now} more than {other}, which is also the better box to keep open."
    pays = f"pays {-now} more now" if now else "pays the same"
    return f"{other} {pays}, but kept open it is worth {amount(later)} more than {best}."


def _briefly(option: Option) -> str:
    if option.box:
        return option.box.label
    if option.move == "nudge":
        return f"nudging a {option.dice[0]} to {option.dice[1]}"
    return f"holding {spaced(option.dice)}" if option.dice else "rolling all five"


def _opening(words: str) -> str:
    return words[0].upper() + words[1:]
