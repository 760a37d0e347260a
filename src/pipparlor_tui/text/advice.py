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
from pipparlor_tui.text.language import listed, number, sentences, tr, tr_in, tr_n, tr_prefixed
from pipparlor_tui.text.race import target_words

if TYPE_CHECKING:
    from pipparlor_core.coach.situation import Chance
    from pipparlor_core.strategy.solver.solution import Solution

_CERTAIN = 1 - 1e-5
"""A chance this high counts as certain, to allow for rounding."""


def amount(points: float) -> str:
    """Format a cost in points, with enough digits that a small one isn't shown as 0."""
    digits = 1 if points >= 0.1 or not points else 2 if points >= 0.01 else 3
    return number(points, f".{digits}f")


def move_words(option: Option) -> str:
    if option.box:
        return tr("{box} for {points}", box=option.label, points=option.points)
    if option.move == "nudge":
        return tr("Nudge a {face} to {new_face}", face=option.dice[0], new_face=option.dice[1])
    dice = spaced(option.dice)
    if len(option.dice) == 1:  # A bare digit would be read as a key to press.
        return (
            tr("Extra roll, hold the {dice}", dice=dice)
            if option.move == "extra"
            else tr("Hold the {dice}", dice=dice)
        )
    if option.move == "extra":
        return tr("Extra roll, hold {dice}", dice=dice) if dice else tr("Extra roll, all five")
    return tr("Hold {dice}", dice=dice) if dice else tr("Roll all five")


def keep_mark() -> str:
    # Translators: seven letters at most.
    return tr_in("over a die", "keep")


def option_marks(option: Option, dice: Dice, held: tuple[int, ...]) -> tuple[tuple[int, str], ...]:
    """Return the labels that show a suggested move on the dice, each with the position of the die to put it
    over.
    """
    if option.move == "nudge":
        return ((dice.index(option.dice[0]), tr_in("over a die", "to {face}", face=option.dice[1])),)
    return tuple((position, keep_mark()) for position in positions_to_hold(option.dice, dice, held))


def in_percent(share: float, digits: int = 0) -> str:
    return tr("{number}%", number=number(100 * share, f".{digits}f"))


def percent(share: float, exact: bool = True) -> str:
    """Format a chance. It is never shown as 0% or 100% unless it is certain."""
    if exact and (share <= 0 or share >= _CERTAIN):
        return in_percent(share)
    if share < 0.01:
        return in_percent(share, 1) if exact and share >= 0.001 else tr("under 1%")
    return tr("over 99%") if share > 0.99 else in_percent(share)


def short_percent(share: float) -> str:
    """Format an estimated chance in few characters, using < and > at the extremes."""
    return (
        f"<{in_percent(0.01)}"
        if share < 0.01
        else f">{in_percent(0.99)}"
        if share > 0.99
        else in_percent(share)
    )


def two_percents(one: float, other: float) -> tuple[str, str]:
    """Format two chances, with a decimal if that is needed to tell them apart."""
    if percent(one) != percent(other):
        return percent(one), percent(other)
    return in_percent(one, 1), in_percent(other, 1)


def chance_words(chance: "Chance") -> str:
    if _is_settled(chance):
        return tr("certain") if chance.share else tr("impossible")
    is_rough = not chance.exact and 0.01 <= chance.share <= 0.99
    return tr("about {chance}", chance=percent(*chance)) if is_rough else percent(*chance)


def _is_settled(chance: "Chance") -> bool:
    return chance.exact and chance.share in (0, 1)


def chance_line(goal: Goal, chance: "Chance") -> str:
    """Return the line that gives the chance of winning or reaching the target.

    It always has a percentage, for scripts.
    """
    words = (
        listed([in_percent(chance.share), chance_words(chance)])
        if _is_settled(chance)
        else chance_words(chance)
    )
    if goal.target is None:
        return tr_prefixed("Chance to win: {chance}", chance=words)
    return tr("Chance of {target}+: {chance}", target=goal.target, chance=words)


def goal_words(goal: Goal) -> str:
    return tr("Chance to win") if goal.target is None else tr("Chance of {target}+", target=goal.target)


def _need_words(goal: Goal, needed: int, rivals: Sequence[str]) -> str:
    """Say how many more points the player needs to win or reach the target.

    `rivals` has the opponents' names.
    """
    if goal.target is not None:
        return (
            tr("You need {needed} to beat your best.", needed=needed)
            if needed
            else tr("You have beaten your best.")
        )
    playing = [name for name, card in zip(rivals, goal.others, strict=True) if not card.is_full]
    if not playing:
        return tr("You need {needed} to win.", needed=needed) if needed else tr("You have won already.")
    if not needed:
        return ""
    if len(goal.others) == 1:
        return tr("You need {needed} to win, plus what {name} adds.", needed=needed, name=playing[0])
    return tr("You need {needed} to win, plus what the others add.", needed=needed)


def _boosts_reminder(boosts: Boosts, turns_left: int) -> str:
    if not boosts:
        return ""
    in_hand = listed(
        name
        for name, held in ((tr("Extra roll"), boosts.extra_roll), (tr("Lucky nudge"), boosts.nudge))
        if held
    )
    return tr_n(
        "Last turn to use: {boosts}.", "{count} turns left to use: {boosts}.", turns_left, boosts=in_hand
    )


def loss_words(ranking: MoveRanking, option: Option) -> str:
    """Say how much worse writing this box is than the advised move, or return nothing if it is as good."""
    if ranking.misses_goal(option):
        chance, worse = two_percents(ranking.chances[ranking.best], ranking.chances[option])
        return (
            tr("That cuts your chance from {chance} to {worse}.", chance=chance, worse=worse)
            if ranking.best.box
            else tr("Stopping here cuts your chance from {chance} to {worse}.", chance=chance, worse=worse)
        )
    if not (lost := ranking.points_lost(option)):
        return ""
    return (
        tr("That gives away {lost} points.", lost=amount(lost))
        if ranking.best.box
        else tr("Stopping here gives away {lost} points.", lost=amount(lost))
    )


def best_move_words(option: Option) -> str:
    return tr_prefixed("Best: {move}", move=move_words(option))


def scorepad_caveat(game: Game) -> str:
    """Return the warning that advice assumes no roll is left, for a game that only keeps score and doesn't
    count rolls.
    """
    return tr("This assumes that you have no roll left.") if game.setup.scorepad else ""


def mark_words(solution: "Solution", game: Game, ranking: MoveRanking) -> str:
    """Say what the highlight on the scorecard's best box means, without giving away the best hold."""
    move = move_words(ranking.best_box)
    if not ranking.best.box:
        better = {
            "keep": tr("Rolling again is better than any box."),
            "extra": tr("The Extra roll is better than any box."),
            "nudge": tr("A Lucky nudge is better than any box."),
        }
        return sentences(better[ranking.best.move], tr("If you stop: {move}.", move=move))
    best = tr("Best: {move}.", move=move)
    if ranking.by_goal and ranking.best in ranking.certain:
        return sentences(best, tr("It makes your goal certain."))
    if ranking.by_goal:
        chance, usual = two_percents(ranking.chances[ranking.best], ranking.chances[ranking.advice.best])
        return sentences(
            best, tr("It lifts your chance from {usual} to {chance}.", usual=usual, chance=chance)
        )
    richest = ranking.advice.boxes[game.richest_box]
    kind = box_reason(solution, game.position, ranking.best, richest).kind
    names = {
        "box": ranking.best.label,
        "other": richest.label,
        "points": amount(ranking.points_lost(richest)),
    }
    match kind:
        case "pays most":
            return best
        case "toss-up":
            return sentences(best, tr("It is a toss-up with {other}.", other=richest.label))
        case "wins bonus":
            return tr("{box} wins the bonus: worth {points} more in the end than {other}.", **names)
        case "builds bonus":
            return tr("{box} builds the bonus: worth {points} more in the end than {other}.", **names)
        case "saves for bonus":
            return tr("{box} saves {other} for the bonus: worth {points} more in the end.", **names)
        case "bonus can wait":
            return tr("{other} would win the bonus, but {box} is worth {points} more in the end.", **names)
        case "saves richest":
            return tr("{box} saves {other} for later: worth {points} more in the end.", **names)


def hint_comparisons(ranking: MoveRanking, hold: Dice | None) -> list[str]:
    """Return lines that compare the advised move with the player's hold and two alternatives.

    The alternatives are the best moves that try for something else.
    """

    def compared(move: str, option: Option) -> str:
        if ranking.misses_goal(option):
            return tr("{move}: {chance} chance", move=move, chance=percent(ranking.chances[option]))
        if (lost := ranking.points_lost(option)) >= TOSS_UP:
            return tr("{move}: {lost} points worse", move=move, lost=amount(lost))
        return tr("{move}: a toss-up", move=move) if lost else tr("{move}: as good", move=move)

    lines = [compared(move_words(option), option) for option in ranking.other_plans()[:2]]
    if hold and (yours := hold_option(ranking.advice, hold)):
        lines.insert(
            0, tr("Your hold is the best.") if yours == ranking.best else compared(tr("Your hold"), yours)
        )
    return lines


def endgame_words(match: Match, game: Game, *, wait: bool = False) -> tuple[str, str]:
    """Return two sentences for the last turns: the points still needed to win, and a reminder to use the
    extra roll and the nudge.

    Either may be empty.
    """
    coach = match.coach
    boosts = _boosts_reminder(coach.boosts_at_risk(game), len(game.card.open_boxes))
    if match.runners:
        return target_words(game.card, match.runners), boosts
    if match.sent and (needed := match.points_to_pass(game)) is not None:
        name, score = match.sent.name, match.sent.score
        return (
            tr("You need {needed} to beat {name}'s {score}.", needed=needed, name=name, score=score)
            if needed
            else tr("You have beaten {name}'s {score}.", name=name, score=score),
            boosts,
        )
    goal, needed = coach.goal(game), coach.points_needed(game, wait=wait)
    rivals = [game.setup.names[seat] for seat in game.seats_in if seat != game.seat]
    return _need_words(goal, needed, rivals) if goal and needed is not None else "", boosts


def coach_progress(percent: int) -> str:
    return tr("The coach is getting ready: {percent}%", percent=percent)
