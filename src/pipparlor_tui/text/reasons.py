"""Why a move is best, in a sentence or two that a player could repeat."""

from typing import assert_never

from pipparlor_core.coach import causes
from pipparlor_core.coach.aims import Aim, Alike
from pipparlor_core.coach.reasons import Reason
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.rules import Rules
from pipparlor_core.strategy.solver.advice import Option
from pipparlor_tui.text.advice import amount, move_words, percent, two_percents
from pipparlor_tui.text.language import sentences, tr

_SURE = 1 - 1e-9


def reason_words(reason: Reason) -> str:
    return sentences(_bonus_anyway_words(reason), _cause_words(reason), _first_roll_words(reason))


def _bonus_anyway_words(reason: Reason) -> str:
    if reason.bonus_anyway is None or reason.other is None:
        return ""
    if reason.bonus_anyway >= _SURE:
        return tr("You get the bonus either way.")
    if not reason.bonus_anyway:
        return tr("{box} would win the bonus, but that is worth giving up.", box=reason.other.label)
    return tr(
        "{box} would win the bonus now, but you still get it in {chance} of games.",
        box=reason.other.label,
        chance=percent(reason.bonus_anyway, exact=False),
    )


def _first_roll_words(reason: Reason) -> str:
    if not (points := reason.first_roll_points):
        return ""
    if reason.best.box:
        return tr("Changing the dice gives up the {points} for the first roll.", points=points)
    return tr("That is worth giving up the {points} for the first roll.", points=points)


def _cause_words(reason: Reason) -> str:
    best, option, cause, rules = reason.best, reason.other, reason.cause, reason.position.card.rules
    if option is None or cause is None:
        return tr("No other plan is any better or worse.")
    other = move_words(option)
    match cause:
        case causes.TossUp(lead):
            return tr('A toss-up with "{other}": {lead} points apart.', other=other, lead=amount(lead))
        case causes.NoSingleCause(score, other_score):
            return tr(
                'It leads to a final score of {score:.1f} on average, and "{other}" to {other_score:.1f}.',
                score=score,
                other=other,
                other_score=other_score,
            )
        case causes.ForGoal():
            return sentences(_need_words(cause), _goal_words(cause, other))
        case causes.LastChance(1):
            return tr("A die that is rolled once more averages 3.5, so a 4 is worth keeping, and a 3 is not.")
        case causes.LastChance():
            return tr("With two rolls left, a die averages over 4, so only 5s and 6s are worth keeping.")
        case causes.ForBonus():
            return _bonus_words(cause, other)
        case "bonus":
            return _drawback_words(rules, cause, other)
        case causes.BoostTrade():
            return _boost_words(cause, best, option)
        case causes.BetterHold(aim, drawback):
            return sentences(_aim_words(rules, aim), _drawback_words(rules, drawback, other))
        case causes.RollingOn():
            aim_words = _aim_words(rules, cause.aim, with_five=True)
            return sentences(aim_words, _rolling_words(cause, option, best.to_come - option.to_come))
        case causes.Stopping(aim):
            return _stopping_words(rules, aim, best.to_come - option.to_come, other)
        case causes.BoxWasted() | causes.BoxSeized() | causes.BoxTrade():
            return _boxes_words(cause, best, option)
        case _:
            assert_never(cause)


def _need_words(cause: causes.ForGoal) -> str:
    if not cause.points_needed:
        return ""
    if all(card.is_full for card in cause.goal.others):
        return tr("You need {needed} more.", needed=cause.points_needed)
    return tr("You need about {needed} more.", needed=cause.points_needed)


def _goal_words(cause: causes.ForGoal, other: str) -> str:
    chance, worse = two_percents(cause.chance, cause.other_chance)
    if cause.is_certain:
        return tr('It makes your goal certain, and "{other}" does not.', other=other)
    if (target := cause.goal.target) is None:
        return tr(
            'It wins {chance} of the time, and "{other}" only {worse}.',
            chance=chance,
            other=other,
            worse=worse,
        )
    return tr(
        'It reaches {target} points {chance} of the time, and "{other}" only {worse}.',
        target=target,
        chance=chance,
        other=other,
        worse=worse,
    )


def _bonus_words(cause: causes.ForBonus, other: str) -> str:
    chance, worse = (percent(each, exact=False) for each in cause)
    if cause.chance >= _SURE:
        return tr('It makes sure of the upper bonus, and "{other}" does not.', other=other)
    if cause.other_chance == 0:
        return tr(
            'The upper bonus is still {chance} likely, and after "{other}" it is lost.',
            chance=chance,
            other=other,
        )
    return tr(
        'The upper bonus is {chance} likely, and after "{other}" only {worse}.',
        chance=chance,
        other=other,
        worse=worse,
    )


def _boost_words(cause: causes.BoostTrade, best: Option, other: Option) -> str:
    now, later = amount(cause.gain_now), amount(cause.worth_later)
    if not (best.move in ("extra", "nudge") and other.box):
        return tr(
            "Save that boost: it adds {now} points here, and {later} in a later turn.", now=now, later=later
        )
    if cause.worth_later < 0.05:
        return tr("The boost adds {now} points here, and is no use later.", now=now)
    if cause.then_nudge:
        return tr(
            "With a nudge to follow, the boost adds {now} points here, and only {later} if saved.",
            now=now,
            later=later,
        )
    return tr("The boost adds {now} points here, and only {later} if saved.", now=now, later=later)


def _aim_words(rules: Rules, aim: Aim | None, *, with_five: bool = False) -> str:
    if aim is None:
        return ""
    target, chance = aim.target, percent(aim.chance)
    if isinstance(target, Alike):
        face = target.face
        if with_five and aim.five_chance:
            return tr(
                "It makes four or more {face}s {chance} of the time, and all five {five_chance}.",
                face=face,
                chance=chance,
                five_chance=percent(aim.five_chance),
            )
        if target.dice == 3:
            return tr("It makes three or more {face}s {chance} of the time.", face=face, chance=chance)
        if target.dice == 4:
            return tr("It makes four or more {face}s {chance} of the time.", face=face, chance=chance)
        return tr("It makes five {face}s {chance} of the time.", face=face, chance=chance)
    if target is Box.FIVE_KIND and aim.extra:
        return tr("It earns {extra} for five alike {chance} of the time.", extra=aim.extra, chance=chance)
    return tr("It makes {box} {chance} of the time.", box=rules.label(target), chance=chance)


def _drawback_words(rules: Rules, drawback: causes.Drawback | None, other: str) -> str:
    match drawback:
        case None:
            return ""
        case "bonus":
            return tr('"{other}" does less for the upper bonus.', other=other)
        case "boosts":
            return tr('"{other}" needs a boost more often.', other=other)
        case causes.FewerPoints(points):
            return tr(
                '"{other}" averages {points} points less this turn.', other=other, points=amount(points)
            )
        case causes.LessLikely(chance):
            return tr('"{other}" does so only {chance} of the time.', other=other, chance=percent(chance))
        case causes.BoxFilled(box):
            return tr(
                '"{other}" has less to aim at, since {box} is filled.', other=other, box=rules.label(box)
            )
        case causes.ComesLater(box, made, True):
            return tr(
                "It breaks up a {box}, which you still get in {made} of games.",
                box=rules.label(box),
                made=percent(made, exact=False),
            )
        case causes.ComesLater(box, made):
            return tr(
                '"{other}" goes for {box}, which you get anyway in {made} of games.',
                other=other,
                box=rules.label(box),
                made=percent(made, exact=False),
            )
        case causes.EndsIn(box, chance, other_chance) if chance > other_chance:
            return tr(
                'It fills {box} {chance} of the time, and "{other}" only {worse}.',
                box=rules.label(box),
                chance=percent(chance),
                other=other,
                worse=percent(other_chance),
            )
        case causes.EndsIn(box):
            return tr('"{other}" more often wastes {box} on a poor roll.', other=other, box=rules.label(box))


def _rolling_words(cause: causes.RollingOn, option: Option, lead: float) -> str:
    other = move_words(option)
    if cause.made_later:
        return tr(
            "{box} can wait: you still get it in {made} of games.",
            box=option.label,
            made=percent(cause.made_later, exact=False),
        )
    if cause.never_worse:
        return tr('Whatever falls, you end no worse than with "{other}".', other=other)
    return tr('"{other}" ends {lead} points lower, on average.', other=other, lead=amount(lead))


def _stopping_words(rules: Rules, aim: Aim, lead: float, other: str) -> str:
    chance, lower = percent(aim.chance), amount(lead)
    if isinstance(aim.target, Alike):
        return tr(
            '"{other}" improves only {chance} of the time, and ends {lower} points lower on average.',
            other=other,
            chance=chance,
            lower=lower,
        )
    return tr(
        '"{other}" makes {box} only {chance} of the time, and ends {lower} points lower on average.',
        other=other,
        box=rules.label(aim.target),
        chance=chance,
        lower=lower,
    )


def _boxes_words(
    cause: causes.BoxWasted | causes.BoxSeized | causes.BoxTrade, best: Option, option: Option
) -> str:
    assert best.box and option.box
    box, other = best.label, option.label
    match cause:
        case causes.BoxWasted(causes.Later(mean, None)):
            return tr(
                "Kept open, {other} averages {mean:.0f}, so {points} wastes it.",
                other=other,
                mean=mean,
                points=option.points,
            )
        case causes.BoxWasted(causes.Later(_mean, made)):
            return tr(
                "Kept open, {other} is still made in {made} of games, so don't scratch it yet.",
                other=other,
                made=percent(made or 0, exact=False),
            )
        case causes.BoxSeized(causes.Later(mean, None)):
            return tr(
                "Left for later, {box} averages only {mean:.0f}, so take the {points}.",
                box=box,
                mean=mean,
                points=best.points,
            )
        case causes.BoxSeized(causes.Later(_mean, made)):
            missed = percent(1 - (made or 0), exact=False)
            return tr(
                "Left for later, {box} is missed in {missed} of games, so take the {points}.",
                box=box,
                missed=missed,
                points=best.points,
            )
    assert isinstance(cause, causes.BoxTrade)
    now, later = cause
    if now > 0 and later < 0:
        return tr(
            "It pays {now} more than {other}, and saving {box} would win back only {later}.",
            now=now,
            other=other,
            box=box,
            later=amount(-later),
        )
    if now > 0:
        return tr(
            "It pays {now} more than {other}, which is also the better box to keep open.",
            now=now,
            other=other,
        )
    if now < 0:
        return tr(
            "{other} pays {now} more now, but kept open it is worth {later} more than {box}.",
            other=other,
            now=-now,
            later=amount(later),
            box=box,
        )
    return tr(
        "Both pay the same, but kept open, {other} is worth {later} more than {box}.",
        other=other,
        later=amount(later),
        box=box,
    )
