"""The course of a game as a chart: the chance of winning where there is one, and else the expected score."""

from pipparlor_core.coach.review import Decision
from pipparlor_core.game.game import TURNS
from pipparlor_core.play.game_review import GameReview
from pipparlor_tui.drawing.line_chart import Curve, Plot, Point
from pipparlor_tui.drawing.pens import Role

_TICKS = [(turn + 0.5, str(turn)) for turn in range(1, TURNS + 1)]
_STEPS_A_TURN = 5
_MOST_LINES = 4


def shows_chance(review: GameReview) -> bool:
    return len(review.game.cards) > 1 and review.is_complete


def course(review: GameReview, seat: int, own: Role, others: list[Role]) -> Plot:
    """One seat's line, over the others' in their colours."""
    points = [_points(review, each) for each in range(len(review.players))]
    if shows_chance(review) and len(points) == 2 and not review.game.left:
        points[1 - seat] = [(x, 100 - y) for x, y in points[seat]]
    others = others if len(points) <= _MOST_LINES else []
    behind = (
        Curve(line, colour) for line, colour in zip(points[:seat] + points[seat + 1 :], others, strict=False)
    )
    return Plot([Curve(points[seat], own), *behind], _TICKS, in_percent=shows_chance(review))


def point_of(review: GameReview, decision: Decision) -> Point:
    x = decision.game.turn + decision.game.rolls_used / _STEPS_A_TURN
    return x, 100 * decision.chance.share if decision.chance and shows_chance(review) else decision.expected


def _points(review: GameReview, seat: int) -> list[Point]:
    """Up to how the game really ended."""
    player, winner = review.players[seat], review.record.winner(review.game)
    is_on_chart = (each for each in player.decisions if each.chance or not shows_chance(review))
    points = [point_of(review, decision) for decision in is_on_chart]
    share = seat == winner if winner is not None else (seat in review.game.leaders) / 2
    end = 100.0 * share if shows_chance(review) else player.score
    return [(1, points[0][1]), *points, (int(points[-1][0]) + 1, end)] if points else []
