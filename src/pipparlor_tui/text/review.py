"""A review, in words and tables."""

from collections import Counter

from pipparlor_core.coach.review import COSTS_UNDER, Decision, Grade, PlayerReview
from pipparlor_core.coach.themes import PuzzleTheme
from pipparlor_core.game.dice import spaced
from pipparlor_core.play.training.game_review import GameReview
from pipparlor_tui.text.advice import amount, chance_words, move_words, two_percents
from pipparlor_tui.text.game import forfeit_words
from pipparlor_tui.text.grid import Grid
from pipparlor_tui.text.playbook import number_of
from pipparlor_tui.text.reasons import reason_words
from pipparlor_tui.text.ruling import ruling_words

THRESHOLDS = (
    "Points given away: " + ", ".join(f"{grade} under {limit}" for grade, limit in COSTS_UNDER.items()) + "."
)


THE_SUM = "Perfect play's average, plus luck, less what your moves gave away."


def grade_counts(decisions: list[Decision]) -> str:
    counts = Counter(decision.grade for decision in decisions)
    plurals = {Grade.INACCURACY: "inaccuracies", Grade.MISTAKE: "mistakes", Grade.BLUNDER: "blunders"}
    return ", ".join(
        f"{counts[each]} {each if counts[each] == 1 else plurals.get(each, each)}" for each in Grade
    )


def split_grid(review: GameReview) -> Grid:
    players = review.players
    if review.game.setup.scorepad:
        return _scorepad_grid(review)
    if review.game.setup.traits.once_a_day:
        players = [*players, PlayerReview("Par", review.daily_summary.par, review.own.expected, [])]
    rows: list[tuple[str, ...]] = []
    for seat, player in enumerate(players):
        expected, lost = round(player.expected, 1), round(player.lost, 1)
        luck = player.score - expected + lost  # so that the rounded figures add up too
        rows.append(
            (
                _seat_name(review, seat, player),
                f"{expected:.1f}",
                f"{luck:+z.1f}",
                f"{-lost:z.1f}",
                f"= {player.score}",
            )
        )
    return Grid(("Player", ">Perfect play", ">Luck", ">Given away", ">Score"), rows)


def _scorepad_grid(review: GameReview) -> Grid:
    """Without the holds, there is no telling luck from play."""
    rows: list[tuple[str, ...]] = [
        (_seat_name(review, seat, each), f"{-each.lost:z.1f}" if each.decisions else "", str(each.score))
        for seat, each in enumerate(review.players)
    ]
    return Grid(("Player", ">Given away in boxes" if any(row[1] for row in rows) else "", ">Score"), rows)


def _seat_name(review: GameReview, seat: int, player: PlayerReview) -> str:
    return f"{player.name} (left)" if seat in review.game.left else player.name


def decision_grid(decisions: list[Decision]) -> Grid:
    rows: list[tuple[str, ...]] = [
        (
            str(decision.game.turn),
            spaced(decision.game.dice),
            move_words(decision.played),
            decision.grade,
            move_words(decision.best),
            amount(decision.cost),
            rule_tag(decision),
        )
        for decision in decisions
    ]
    has_playbook = any(decision.game.setup.rules.has_playbook for decision in decisions)
    return Grid((">Turn", "Dice", "Played", "Grade", "Better", ">Cost", "Playbook" * has_playbook), rows)


def why(decision: Decision) -> str:
    return reason_words(decision.reason) if decision.reason else ""


def rule_words(decision: Decision) -> str:
    reason = decision.reason
    return ruling_words(reason.ruling, broken=bool(decision.broken_rule)) if reason else ""


def rule_tag(decision: Decision) -> str:
    """For a list, where a slip has room for a word or two."""
    if rule := decision.broken_rule:
        return f"rule {number_of(rule)}"
    return {PuzzleTheme.BOOSTS: "boost", PuzzleTheme.ENDGAME: "goal"}.get(
        decision.theme, "no rule" * decision.game.setup.rules.has_playbook
    ) * decision.is_slip


def judgement(decision: Decision) -> str:
    if decision.grade is Grade.BEST:
        return "Best move for the goal" if decision.by_goal else "Best move"
    if decision.by_goal and decision.chance_lost:
        return f"{decision.grade.title()}: chance {_fall(decision)}"
    return f"{decision.grade.title()}: gives away {amount(decision.cost)} points"


def chance_lost_words(decision: Decision) -> str:
    return f"Odds fell most: turn {decision.game.turn}, {move_words(decision.played)}, {_fall(decision)}"


def _fall(decision: Decision) -> str:
    assert decision.chance
    before, after = two_percents(decision.chance.share + decision.chance_lost, decision.chance.share)
    return f"from {before} to {after}"


def move_by_move(decisions: list[Decision]) -> str:
    lines = []
    for number, decision in enumerate(decisions, 1):
        better = "" if decision.grade is Grade.BEST else f" Better: {move_words(decision.best)}."
        chance = f" Chance {chance_words(decision.chance)}." if decision.chance else ""
        played = (
            f"{number:2}. Turn {decision.game.turn:<2}  {spaced(decision.game.dice)}"
            f"  {move_words(decision.played)}"
        )
        lines += [f"{played}. {judgement(decision)}.{chance}", f"{'':23}{better} {why(decision)}"]
        lines += [f"{'':24}{rule_words(decision)}"] * (decision.is_slip and bool(rule_words(decision)))
    return "\n".join(lines)


def verdict_words(review: GameReview) -> str:
    """Nothing for a game alone."""
    if (verdict := review.verdict) is None:
        return ""
    if verdict.cause == "forfeit":
        return forfeit_words(review.record)
    from_start = review.game.setup.start is not None
    causes = {
        "draw": "A draw.",
        "dice": "Dice settled it.",
        "decisions": "Decisions settled it.",
        "either": "Level luck would not have changed the winner.",
        "head start": "The start settled it." if from_start else "Boosts settled it.",
    }
    name, decisions, dice, start = verdict.leader, *(f"{round(lead):+}" for lead in verdict[2:])
    if not round(verdict.head_start):
        leads = f"{name}: {decisions} points on decisions, {dice} on dice."
    elif from_start:
        leads = f"{name}: {decisions} points on decisions, {dice} on dice, {start} at the start."
    else:
        leads = f"{name}: {decisions} points on decisions, {dice} on dice, {start} on boosts."
    return f"{causes[verdict.cause]} {leads}"
