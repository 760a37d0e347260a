"""Builds the sentences and tables of a game's review."""

from collections import Counter

from pipparlor_core.coach.review import COSTS_UNDER, Decision, Grade, PlayerReview
from pipparlor_core.coach.themes import PuzzleTheme
from pipparlor_core.game.dice import spaced
from pipparlor_core.play.training.game_review import GameReview
from pipparlor_tui.text.advice import amount, chance_words, in_percent, move_words, two_percents
from pipparlor_tui.text.game import forfeit_words, seat_name
from pipparlor_tui.text.grid import Grid
from pipparlor_tui.text.language import listed, number, sentences, tr, tr_in
from pipparlor_tui.text.playbook import number_of
from pipparlor_tui.text.reasons import reason_words
from pipparlor_tui.text.ruling import ruling_words
from pipparlor_tui.text.skill import accuracy_figure


def grade_name(grade: Grade) -> str:
    # Translators: the five grades of a move, each of ten letters at most.
    names = {
        Grade.BEST: tr_in("grade", "best"),
        Grade.FINE: tr_in("grade", "fine"),
        Grade.INACCURACY: tr_in("grade", "inaccuracy"),
        Grade.MISTAKE: tr_in("grade", "mistake"),
        Grade.BLUNDER: tr_in("grade", "blunder"),
    }
    return names[grade]


def thresholds() -> str:
    limits = listed(f"{grade_name(grade)} < {limit}" for grade, limit in COSTS_UNDER.items())
    return tr("Points given away: {limits}.", limits=limits)


def grade_counts(decisions: list[Decision]) -> str:
    counts = Counter(decision.grade for decision in decisions)
    return "   ".join(f"{grade_name(grade)} {counts[grade]}" for grade in Grade)


def split_grid(review: GameReview) -> Grid:
    players = review.players
    if review.game.setup.scorepad:
        return _scorepad_grid(review)
    accuracies = [accuracy_figure(review.accuracy(seat)) for seat in range(len(players))] + [""]
    if review.game.setup.traits.once_a_day:
        players = [*players, PlayerReview(tr("Par"), review.daily_summary.par, review.own.expected, [])]
    rows: list[tuple[str, ...]] = []
    for seat, player in enumerate(players):
        expected, lost = round(player.expected, 1), round(player.lost, 1)
        # Luck is worked out from the rounded figures, so that the row adds up.
        luck = player.score - expected + lost
        rows.append(
            (
                seat_name(player.name, has_left=seat in review.game.left),
                number(expected, ".1f"),
                number(luck, "+z.1f"),
                number(-lost, "z.1f"),
                f"= {player.score}",
                accuracies[seat],
            )
        )
    return Grid(
        (
            tr("Player"),
            ">" + tr("Perfect play"),
            ">" + tr("Luck"),
            ">" + tr("Given away"),
            ">" + tr("Score"),
            ">" + tr("Accuracy"),
        ),
        rows,
    )


def _scorepad_grid(review: GameReview) -> Grid:
    """Return the review's table for a game that only kept score.

    It can't show luck, since the rolls aren't known.
    """
    rows: list[tuple[str, ...]] = [
        (
            seat_name(each.name, has_left=seat in review.game.left),
            number(-each.lost, "z.1f") if each.decisions else "",
            str(each.score),
        )
        for seat, each in enumerate(review.players)
    ]
    return Grid(
        (
            tr("Player"),
            ">" + tr("Given away in boxes") if any(row[1] for row in rows) else "",
            ">" + tr("Score"),
        ),
        rows,
    )


def decision_grid(decisions: list[Decision]) -> Grid:
    rows: list[tuple[str, ...]] = [
        (
            str(decision.game.turn),
            spaced(decision.game.dice),
            move_words(decision.played),
            grade_name(decision.grade),
            move_words(decision.best),
            cost_words(decision),
            rule_tag(decision),
        )
        for decision in decisions
    ]
    has_playbook = any(decision.game.setup.rules.has_playbook for decision in decisions)
    return Grid(
        (
            ">" + tr("Turn"),
            tr("Dice"),
            tr("Played"),
            tr("Grade"),
            tr("Better"),
            ">" + tr("Cost"),
            tr("Playbook") if has_playbook else "",
        ),
        rows,
    )


def cost_words(decision: Decision) -> str:
    """Format what a move cost, with its unit: points, or chance of winning if it was judged by that."""
    if decision.ranking.misses_goal(decision.played):
        return tr("-{chance} odds", chance=in_percent(decision.chance_lost, int(decision.chance_lost < 0.01)))
    return "" if decision.grade is Grade.BEST else tr("-{points} pts", points=amount(decision.cost))


def why(decision: Decision) -> str:
    return reason_words(decision.reason) if decision.reason else ""


def rule_words(decision: Decision) -> str:
    reason = decision.reason
    return ruling_words(reason, broken=bool(decision.broken_rule)) if reason else ""


def rule_tag(decision: Decision) -> str:
    """Return a short tag for the kind of mistake that a move was, such as "rule 8" for the eighth rule of
    thumb.
    """
    if rule := decision.broken_rule:
        return tr("rule {number}", number=number_of(rule))
    tags = {PuzzleTheme.BOOSTS: tr("boost"), PuzzleTheme.ENDGAME: tr("goal")}
    return tags.get(decision.theme, "") if decision.is_costly else ""


def judgement(decision: Decision) -> str:
    if decision.grade is Grade.BEST:
        return tr("Best move for the goal") if decision.by_goal else tr("Best move")
    grades = {
        Grade.FINE: tr("Fine"),
        Grade.INACCURACY: tr("Inaccuracy"),
        Grade.MISTAKE: tr("Mistake"),
        Grade.BLUNDER: tr("Blunder"),
    }
    grade = grades[decision.grade]
    if decision.by_goal and decision.chance_lost:
        chance, worse = fall_percents(decision)
        return tr("{grade}: chance from {chance} to {worse}", grade=grade, chance=chance, worse=worse)
    return tr("{grade}: gives away {cost} points", grade=grade, cost=amount(decision.cost))


def chance_lost_words(decision: Decision) -> str:
    chance, worse = fall_percents(decision)
    return tr(
        "Odds fell most: turn {turn}, {move}, from {chance} to {worse}",
        turn=decision.game.turn,
        move=move_words(decision.played),
        chance=chance,
        worse=worse,
    )


def fall_shares(decision: Decision) -> tuple[float, float]:
    """Return the chance of winning or reaching the target after the best move, and after the move that was
    played.
    """
    assert decision.chance
    return decision.chance.share + decision.chance_lost, decision.chance.share


def fall_percents(decision: Decision) -> tuple[str, str]:
    return two_percents(*fall_shares(decision))


def turn_label(turn: int) -> str:
    return tr("Turn {turn}", turn=turn)


def move_by_move(decisions: list[Decision]) -> str:
    lines = []
    for count, decision in enumerate(decisions, 1):
        better = "" if decision.grade is Grade.BEST else tr("Better: {move}.", move=move_words(decision.best))
        chance = tr("Chance {chance}.", chance=chance_words(decision.chance)) if decision.chance else ""
        played = (
            f"{count:2}. {turn_label(decision.game.turn):7}  {spaced(decision.game.dice)}  "
            f"{move_words(decision.played)}."
        )
        lines.append(sentences(played, f"{judgement(decision)}.", chance))
        notes = sentences(better, why(decision)), rule_words(decision) if decision.is_costly else ""
        lines += [f"{'':24}{note}" for note in notes if note]
    return "\n".join(lines)


def verdict_words(review: GameReview) -> str:
    """Say whether luck or decisions settled the game. A game alone gets no verdict."""
    if (verdict := review.verdict) is None:
        return ""
    if verdict.cause == "forfeit":
        return forfeit_words(review.record)
    from_start = review.game.setup.start is not None
    causes = {
        "draw": tr("A draw."),
        "dice": tr("Dice settled it."),
        "decisions": tr("Decisions settled it."),
        "either": tr("Level luck would not have changed the winner."),
        "head start": tr("The start settled it.") if from_start else tr("Boosts settled it."),
    }
    name, decisions, dice, start = verdict.leader, *(f"{round(lead):+}" for lead in verdict[2:])
    if not round(verdict.head_start):
        leads = tr(
            "{name}: {decisions} points on decisions, {dice} on dice.",
            name=name,
            decisions=decisions,
            dice=dice,
        )
    elif from_start:
        leads = tr(
            "{name}: {decisions} points on decisions, {dice} on dice, {start} at the start.",
            name=name,
            decisions=decisions,
            dice=dice,
            start=start,
        )
    else:
        leads = tr(
            "{name}: {decisions} points on decisions, {dice} on dice, {start} on boosts.",
            name=name,
            decisions=decisions,
            dice=dice,
            start=start,
        )
    return sentences(causes[verdict.cause], leads)
