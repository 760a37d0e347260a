"""The course of a game as a chart: the chance of winning where there is one, and else the expected score."""

from pipparlor_core.coach.review import Decision
from pipparlor_core.play.training.game_review import GameReview
from pipparlor_tui.drawing.line_chart import Curve, Plot, Point
from pipparlor_tui.drawing.pens import Role
from pipparlor_tui.text.language import tr

_STEPS_A_TURN = 5


def shows_chance(review: GameReview) -> bool:
    return len(review.game.cards) > 1 and review.is_complete


def other_line(review: GameReview, seat: int) -> int | None:
    """Return the opponent's seat if the review's chart draws a line for them too, and otherwise None.

    A chart of the chance of winning needs no second line, since the two chances add up to 1.
    """
    return 1 - seat if len(review.players) == 2 and not shows_chance(review) else None


def course(review: GameReview, seat: int, colour: Role, others: Role | None = None) -> Plot:
    curves = [Curve(_points(review, seat), colour)]
    if others and (other := other_line(review, seat)) is not None:
        curves.append(Curve(_points(review, other), others))
    ticks = [(turn + 0.5, str(turn)) for turn in range(1, review.game.setup.rules.turns + 1)]
    return Plot(curves, ticks, in_percent=shows_chance(review))


def course_title(review: GameReview) -> str:
    return tr("Chance to win, by turn") if shows_chance(review) else tr("Expected final score, by turn")


def point_of(review: GameReview, decision: Decision) -> Point:
    x = decision.game.turn + decision.game.rolls_used / _STEPS_A_TURN
    return x, 100 * decision.chance.share if decision.chance and shows_chance(review) else decision.expected


def _points(review: GameReview, seat: int) -> list[Point]:
    """Return the data points of one player's line in the review's chart.

    The last is the game's real result.
    """
    player, winner = review.players[seat], review.record.winner(review.game)
    is_on_chart = (each for each in player.decisions if each.chance or not shows_chance(review))
    points = []
    for decision in is_on_chart:
        x, after = point_of(review, decision)
        # The line first shows the roll, and then drops by what the move gave away.
        lost = 100 * decision.chance_lost if shows_chance(review) else decision.cost
        points += [(x, after + lost), (x, after)]
    share = seat == winner if winner is not None else (seat in review.scoreboard.leaders) / 2
    end = 100.0 * share if shows_chance(review) else player.score
    return [(1, points[0][1]), *points, (int(points[-1][0]) + 1, end)] if points else []
