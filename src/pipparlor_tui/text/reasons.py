"""Why a move is best, in a sentence or two that a player could repeat."""

from typing import assert_never

from pipparlor_core.coach import reasons
from pipparlor_core.coach.aims import Aim, Alike
from pipparlor_core.game.boxes import Box
from pipparlor_core.strategy.solver.advice import Option
from pipparlor_tui.text.advice import amount, move_words, percent, two_percents
from pipparlor_tui.text.joining import sentences


def reason_words(reason: reasons.Reason) -> str:
    best, option, cause, _ruling = reason
    if option is None or cause is None:
        return "No other plan is any better or worse."
    other = move_words(option)
    match cause:
        case reasons.TossUp(lead):
            return f'A toss-up with "{other}": {amount(lead)} points apart.'
        case reasons.ForGoal():
            return _goal_words(cause, other)
        case reasons.LastChance(1):
            return "A die that is rolled once more averages 3.5, so a 4 is worth keeping, and a 3 is not."
        case reasons.LastChance():
            return "With two rolls left, a die averages over 4, so only 5s and 6s are worth keeping."
        case reasons.ForBonus():
            return _bonus_words(cause, other)
        case reasons.BoostTrade():
            return _boost_words(cause, best, option)
        case reasons.HoldAgainstHold(aim, edge, lead):
            return sentences(
                _aim_words(aim), _edge_words(edge, other) or ("" if aim else _lead_words(other, lead))
            )
        case reasons.RollingOn():
            return sentences(_aim_words(cause.aim, with_five=True), _rolling_words(cause, option))
        case reasons.Stopping(aim, lead):
            return _stopping_words(aim, lead, other)
        case reasons.BoxWasted() | reasons.BoxSeized() | reasons.BoxTrade():
            return _boxes_words(cause, best, option)
        case _:
            assert_never(cause)


def _goal_words(cause: reasons.ForGoal, other: str) -> str:
    chance, worse = two_percents(cause.chance, cause.other_chance)
    if cause.is_certain:
        return f'It makes your goal certain, and "{other}" does not.'
    if (target := cause.goal.target) is None:
        return f'It wins {chance} of the time, and "{other}" only {worse}.'
    return f'It reaches {target} points {chance} of the time, and "{other}" only {worse}.'


def _bonus_words(cause: reasons.ForBonus, other: str) -> str:
    chance, worse = (percent(each, exact=False) for each in cause)
    if cause.chance >= 1 - 1e-9:
        return f'It makes sure of the upper bonus, and "{other}" does not.'
    if cause.other_chance == 0:
        return f'The upper bonus is still {chance} likely, and after "{other}" it is lost.'
    return f'The upper bonus is {chance} likely, and after "{other}" only {worse}.'


def _boost_words(cause: reasons.BoostTrade, best: Option, other: Option) -> str:
    now, later = amount(cause.gain_now), amount(cause.worth_later)
    if not (best.move in ("extra", "nudge") and other.box):
        return f"Save that boost: it adds {now} points here, and {later} in a later turn."
    if cause.worth_later < 0.05:
        return f"The boost adds {now} points here, and is no use later."
    if cause.then_nudge:
        return f"With a nudge to follow, the boost adds {now} points here, and only {later} if saved."
    return f"The boost adds {now} points here, and only {later} if saved."


def _aim_words(aim: Aim | None, *, with_five: bool = False) -> str:
    if aim is None:
        return ""
    target, chance = aim.target, percent(aim.chance)
    if isinstance(target, Alike):
        face = target.face
        if with_five and aim.five_chance:
            return (
                f"It makes four or more {face}s {chance} of the time, and all five "
                f"{percent(aim.five_chance)}."
            )
        if target.dice == 3:
            return f"It makes three or more {face}s {chance} of the time."
        if target.dice == 4:
            return f"It makes four or more {face}s {chance} of the time."
        return f"It makes five {face}s {chance} of the time."
    if target is Box.FIVE_KIND and aim.extra:
        return f"It earns {aim.extra} for five alike {chance} of the time."
    return f"It makes {target.label} {chance} of the time."


def _edge_words(edge: reasons.Edge | None, other: str) -> str:
    match edge:
        case None:
            return ""
        case "bonus":
            return f'"{other}" does less for the upper bonus.'
        case "boosts":
            return f'"{other}" needs a boost more often.'
        case reasons.FewerPoints(points):
            return f'"{other}" averages {amount(points)} points less this turn.'
        case reasons.LessLikely(chance):
            return f'"{other}" does so only {percent(chance)} of the time.'
        case reasons.BoxFilled(box):
            return f'"{other}" has less to aim at, since {box.label} is filled.'
        case reasons.ComesLater(box, made, True):
            return (
                f"It breaks up a {box.label}, which you still get in {percent(made, exact=False)} of games."
            )
        case reasons.ComesLater(box, made):
            return (
                f'"{other}" goes for {box.label}, which you get anyway in {percent(made, exact=False)} of '
                "games."
            )
        case reasons.EndsIn(box, chance, other_chance) if chance > other_chance:
            return f'It ends well in {box.label} more often than "{other}" does.'
        case reasons.EndsIn(box):
            return f'"{other}" more often wastes {box.label} on a poor roll.'


def _lead_words(other: str, lead: float) -> str:
    return f'"{other}" ends {amount(lead)} points lower, on average.'


def _rolling_words(cause: reasons.RollingOn, option: Option) -> str:
    other = move_words(option)
    if option.box and cause.later and cause.later.made is not None:
        return (
            f"{option.box.label} can wait: "
            f"you still get it in {percent(cause.later.made, exact=False)} of games."
        )
    if cause.never_worse:
        return f'Whatever falls, you end no worse than with "{other}".'
    return _lead_words(other, cause.lead)


def _stopping_words(aim: Aim | None, lead: float, other: str) -> str:
    if aim is None:
        return _lead_words(other, lead)
    chance, lower = percent(aim.chance), amount(lead)
    if isinstance(aim.target, Alike):
        return f'"{other}" improves only {chance} of the time, and ends {lower} points lower on average.'
    return (
        f'"{other}" makes {aim.target.label} only {chance} of the time, and ends {lower} points lower on '
        "average."
    )


def _boxes_words(
    cause: reasons.BoxWasted | reasons.BoxSeized | reasons.BoxTrade, best: Option, option: Option
) -> str:
    assert best.box and option.box
    box, other = best.box.label, option.box.label
    match cause:
        case reasons.BoxWasted(reasons.Later(mean, None)):
            return f"Kept open, {other} averages {mean:.0f}, so {option.points} wastes it."
        case reasons.BoxWasted(reasons.Later(_mean, made)):
            return (
                f"Kept open, {other} is still made in {percent(made or 0, exact=False)} of games, so don't "
                "scratch it yet."
            )
        case reasons.BoxSeized(reasons.Later(mean, None)):
            return f"Left for later, {box} averages only {mean:.0f}, so take the {best.points}."
        case reasons.BoxSeized(reasons.Later(_mean, made)):
            missed = percent(1 - (made or 0), exact=False)
            return f"Left for later, {box} is missed in {missed} of games, so take the {best.points}."
    assert isinstance(cause, reasons.BoxTrade)
    now, later = cause
    if now > 0 and later < 0:
        return f"It pays {now} more than {other}, and saving {box} would win back only {amount(-later)}."
    if now > 0:
        return f"It pays {now} more than {other}, which is also the better box to keep open."
    if now < 0:
        return f"{other} pays {-now} more now, but kept open it is worth {amount(later)} more than {box}."
    return f"Both pay the same, but kept open, {other} is worth {amount(later)} more than {box}."
