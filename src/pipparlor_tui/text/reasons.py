"""The one line that says why a move is best."""

from typing import assert_never

from pipparlor_core.coach import reasons
from pipparlor_core.game.boxes import UPPER_FACE
from pipparlor_core.game.card import EXTRA_FIVE_BONUS
from pipparlor_core.game.dice import spaced
from pipparlor_core.strategy.advice import Option
from pipparlor_tui.text.advice import amount, move_words, percent, two_percents

_SELDOM = 0.04


def reason_words(reason: reasons.Reason) -> str:
    best, other, cause = reason
    if other is None or cause is None:
        return "No move here is any better or worse."
    instead = _briefly(other, best)

    def how_often(chance: float, other_chance: float) -> str:
        ours, theirs = two_percents(chance, other_chance)
        often = " for certain" if ours == "100%" else f" {ours} of the time"
        # That another hold seldom makes what it isn't going for goes without saying.
        obvious = other_chance < _SELDOM and not set(best.dice) <= set(other.dice)
        return often if other.box or obvious or ours == "100%" else f"{often}, against {theirs} for {instead}"

    match cause:
        case reasons.ForGoal(goal, chance, other_chance):
            ours, theirs = two_percents(chance, other_chance)
            odds = f"wins {ours}" if goal.target is None else f"{ours} to reach {goal.target}"
            return f"{move_words(best)}: {odds}, against {theirs} for {instead}."
        case reasons.ForBonus(chance, other_chance):
            lost = "is lost" if other_chance == 0 else f"falls to {percent(other_chance, exact=False)}"
            if chance >= 1 - 1e-9 and best.box:
                return f"It settles the upper bonus, whose chance {lost} with {instead}."
            return f"The upper bonus's chance is {percent(chance, exact=False)}, and {lost} with {instead}."
        case reasons.ForExtraFive(chance, other_chance, with_boost):
            earns = f"earns {EXTRA_FIVE_BONUS} for five alike again"
            return f"{_it(with_boost)} {earns}{how_often(chance, other_chance)}."
        case reasons.BoostTrade(gain_now, worth_later):
            spent = best if best.move in ("extra", "nudge") and other.box else other
            boost = "Extra roll" if spent.move == "extra" else "Lucky nudge"
            later = "is no use later" if worth_later < 0.05 else f"{amount(worth_later)} if saved for later"
            return f"The {boost} adds {amount(gain_now)} points here, and {later}."
        case reasons.LikelyEnding(box, chance, other_chance, helps_bonus, with_boost):
            made = f"ends in {box.label} with three or more" if box in UPPER_FACE else f"makes {box.label}"
            made += ", for the bonus," * helps_bonus
            return f"{_it(with_boost)} {made}{how_often(chance, other_chance)}."
        case reasons.MoreAlike(face, dice, chance, other_chance, with_boost):
            alike = f"{'three' if dice == 3 else 'four'} or more {face}s"
            return f"{_it(with_boost)} ends on {alike}{how_often(chance, other_chance)}."
        case reasons.RollingOn(chance_of_better, never_worse):
            often = f"{percent(chance_of_better)} of the time"
            if other.box:
                return f"It ends better than {instead} {often}{', and never worse' * never_worse}."
            if chance_of_better == 0:
                return "Rolling again can't end any better."
            return f"{move_words(other)} would end better only {often}."
        case reasons.BoxWasted(usual):
            return f"{instead} usually pays {usual:.0f} from here; {other.points} wastes it."
        case reasons.BoxSeized(usual):
            return f"Later, {_briefly(best, best)} usually pays {usual:.0f}, so take the {best.points}."
        case reasons.BoxTrade(now, later):
            return _trade_words(now, later, _briefly(best, best), instead)
        case reasons.MorePoints(points, other_points):
            return f"The turn averages {points:.1f} points, against {other_points:.1f} for {instead}."
        case reasons.BetterFit(lead):
            return f"It keeps better boxes open than {instead}, worth {amount(lead)} points in the end."
        case _:
            assert_never(cause)


def _it(with_boost: bool) -> str:
    return "With a boost to finish, it" if with_boost else "It"


def _trade_words(now: int, later: float, best: str, other: str) -> str:
    if now > 0 and later < 0:
        return f"It pays {now} more than {other}; keeping it open would win back only {amount(-later)}."
    if now > 0:
        return f"It pays {now} more than {other}, which is also the better box to keep open."
    pays = f"pays {-now} more now" if now else "pays the same"
    return f"{other} {pays}, but kept open it is worth {amount(later)} more than {best}."


def _briefly(option: Option, beside: Option) -> str:
    if option.box:
        return option.box.label
    if option.move == "nudge":
        return f"nudging a {option.dice[0]} to {option.dice[1]}"
    if not option.dice:
        return "rolling all five"
    return (
        spaced(option.dice)
        if option.move == beside.move and len(option.dice) > 1
        else f"holding {spaced(option.dice)}"
    )
