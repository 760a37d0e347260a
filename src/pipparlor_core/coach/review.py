"""Splits each score into what best play averages, luck, and what decisions gave away."""

from enum import StrEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from pipparlor_core.coach.move_ranking import LAST_HOPE, MoveRanking
from pipparlor_core.coach.reasons import Reason
from pipparlor_core.coach.situation import Chance, Situation
from pipparlor_core.coach.themes import RULE_THEMES, PuzzleTheme, theme_of
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Fix, Move, Nudge, Roll, Write
from pipparlor_core.strategy.playbook.rules import PlaybookRule
from pipparlor_core.strategy.solver.advice import Advice, Option, hold_option

if TYPE_CHECKING:
    from pipparlor_core.strategy.solver.solution import Solution


class Grade(StrEnum):
    BEST = "best"
    FINE = "fine"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


COSTS_UNDER = {Grade.FINE: 1, Grade.INACCURACY: 3, Grade.MISTAKE: 8}

_LEAST_FALL_TO_LIST = 0.02


def grade(cost: float) -> Grade:
    return (
        next((grade for grade, limit in COSTS_UNDER.items() if cost < limit), Grade.BLUNDER)
        if cost
        else Grade.BEST
    )


def accuracy(given_away: float, perfect: float) -> float:
    """Return how well a game was played, as a percentage from 0 to 100.

    It is 100, less the points that mistakes gave away as a percentage of what perfect play averages.
    """
    return max(0.0, 100 - 100 * given_away / perfect) if given_away else 100.0


class Decision(NamedTuple):
    game: Game
    """The game as it stood before the move."""
    move: Move
    played: Option
    ranking: MoveRanking
    chance: Chance | None = None
    """The chance of winning, or of reaching the score to beat, after the move that was played."""
    chance_lost: float = 0
    reason: Reason | None = None

    @classmethod
    def of(cls, game: Game, move: Move, ranking: MoveRanking) -> "Decision":
        played = _option(ranking.advice, game, move)
        chance = Chance(ranking.chances[played], ranking.exact) if ranking.chances else None
        return cls(game, move, played, ranking, chance, ranking.chance_lost(played))

    @property
    def best(self) -> Option:
        return self.ranking.best

    @property
    def by_goal(self) -> bool:
        """Whether `best` was chosen for its chance of winning or reaching a target, not for its average."""
        return self.ranking.by_goal

    @property
    def cost(self) -> float:
        """The points that the move lost on average, even if it was the right risk to take for a win."""
        return self.ranking.advice.cost(self.played)

    @property
    def grade(self) -> Grade:
        """The move's grade, from best to blunder, by what it lost against the advised move."""
        misses_goal = self.ranking.misses_goal(self.played)
        return grade(self.loss if misses_goal else self.ranking.points_lost(self.played))

    @property
    def is_costly(self) -> bool:
        """Whether the move lost enough to be offered for a second try in the review."""
        return self.grade not in (Grade.BEST, Grade.FINE)

    @property
    def loss(self) -> float:
        """How much worse the move was than the advised one.

        This is in percentage points of the chance of winning if the advice was chosen by that chance, and
        otherwise in points.
        """
        return 100 * self.ranking.chance_lost(self.played) if self.by_goal else self.cost

    @property
    def given_away(self) -> float:
        """The points that the move cost on average, or 0 if it gave up points for a better
        chance of winning.
        """
        return 0.0 if self.grade is Grade.BEST else self.cost

    @property
    def broken_rule(self) -> PlaybookRule | None:
        """The playbook rule that would have avoided this costly move, if there is one."""
        if self.ranking.advice.playbook is None:
            return None
        rule, move = self.ranking.advice.playbook
        by_book = self.ranking.advice.cost(move)
        is_avoided = by_book < COSTS_UNDER[Grade.FINE] and by_book < self.cost / 2
        return rule if self.is_costly and is_avoided and not self.by_goal else None

    @property
    def theme(self) -> PuzzleTheme:
        if rule := self.broken_rule:
            return RULE_THEMES[rule]
        return PuzzleTheme.ENDGAME if self.by_goal else theme_of(self.game.card, self.best, self.played)

    @property
    def expected(self) -> float:
        """The final score that best play averages after this move."""
        return self.game.card.total + self.played.to_come

    def as_json(self) -> dict[str, Any]:
        return {
            "turn": self.game.turn,
            "dice": self.game.dice,
            "rolls_left": self.game.rolls_left,
            "played": self.played.as_json(),
            "best": self.best.as_json(),
            "cost": round(self.cost, 4),
            "grade": self.grade,
            "theme": self.theme,
            "rule": self.broken_rule,
            "expected": round(self.expected, 4),
        } | ({"chance": round(self.chance.share, 4)} if self.chance else {})


class PlayerReview(NamedTuple):
    name: str
    score: int
    expected: float
    """What best play averages from the start.

    For an unfinished card, the turns that weren't played are left out.
    """
    decisions: list[Decision]

    @property
    def lost(self) -> float:
        return sum(decision.cost for decision in self.decisions)

    def given_away(self, *, by_average: bool) -> float:
        """Return the points that all of the player's moves lost on average.

        A risk that was rightly taken to win or reach a target counts as 0, unless `by_average` is set.
        """
        return self.lost if by_average else sum(decision.given_away for decision in self.decisions)

    @property
    def luck(self) -> float:
        """The part of the score that is due to the dice.

        It is what remains once the decisions are accounted for.
        """
        return self.score - self.expected + self.lost

    @property
    def costliest(self) -> list[Decision]:
        slips = (decision for decision in self.decisions if decision.given_away)
        return sorted(slips, key=lambda decision: -decision.cost)[:3]

    @property
    def costliest_in_chance(self) -> Decision | None:
        slips = (d for d in self.decisions if d.chance_lost >= LAST_HOPE and d.grade is not Grade.BEST)
        return max(slips, key=lambda decision: decision.chance_lost, default=None)

    @property
    def worst_fall_in_chance(self) -> Decision | None:
        """The move that most lowered the chance of winning or reaching the target.

        It is None if that fall is tiny, or if the move is already listed among those that cost most points.
        """
        worst = self.costliest_in_chance
        return (
            worst
            if worst and worst.chance_lost >= _LEAST_FALL_TO_LIST and worst not in self.costliest
            else None
        )

    def as_json(self) -> dict[str, Any]:
        expected, lost = round(self.expected, 4), round(self.lost, 4)
        return {
            "name": self.name,
            "score": self.score,
            "expected": expected,
            "luck": round(self.score - expected + lost, 4),
            "lost": lost,
            "costliest": [decision.as_json() for decision in self.costliest],
            "costliest_in_chance": worst.as_json() if (worst := self.costliest_in_chance) else None,
            "moves": [decision.as_json() for decision in self.decisions],
        }


def review(game: Game, solution: "Solution") -> list[PlayerReview]:
    """Review every seat, judging each move only by its average score, which is quick.

    `graded_for_goal` and `explained` then add the chances of winning and the reasons.
    """
    return [review_seat(game, solution, seat) for seat in range(len(game.cards))]


def review_seat(game: Game, solution: "Solution", seat: int) -> PlayerReview:
    """Review one seat, judging each move only by its average score.

    A box that was corrected later was a typing error, so it isn't judged.
    """
    fixed = {
        move.box: at for at, move in enumerate(game.moves) if isinstance(move, Fix) and move.seat == seat
    }
    decisions = [
        Decision.of(before, move, MoveRanking(solution.advise(before.position)))
        for at, (before, move) in enumerate(game.history())
        if before.dice and before.seat == seat and isinstance(move, Roll | Nudge | Write)
        if not (isinstance(move, Write) and fixed.get(move.box, at) > at)
    ]
    start = Game.start(game.setup)
    hoped = start.cards[seat].total + solution.to_come(start.position_of(seat))
    expected = hoped - solution.to_come(game.position_of(seat))
    return PlayerReview(game.setup.names[seat], game.cards[seat].total, expected, decisions)


def graded_for_goal(decision: Decision, situation: Situation) -> Decision:
    """Return the decision graded by its chance of winning or reaching the score to beat.

    Before the game's last turns, it is returned unchanged.
    """
    if not situation.near_goal:
        return decision
    return Decision.of(decision.game, decision.move, situation.ranking(decision.ranking.advice))


def explained(decision: Decision, situation: Situation, *, weigh_loss: bool) -> Decision:
    """Return a copy of a decision with an explanation added, and the chance of winning after the move.

    In a game alone, the chance is that of reaching the score to beat. With `weigh_loss`, also estimate how
    much chance the move lost, which doubles the time.
    """
    decision = decision._replace(reason=situation.reason(decision.played))
    if decision.chance:
        return decision._replace(chance=situation.checked(decision.chance, decision.played))
    if not (chance := situation.estimate(decision.played)):
        return decision
    chance = situation.checked(chance, decision.played)
    better = (
        situation.estimate(decision.best) if weigh_loss and decision.cost >= COSTS_UNDER[Grade.FINE] else None
    )
    return decision._replace(chance=chance, chance_lost=max(0, better.share - chance.share) if better else 0)


def _option(advice: Advice, game: Game, move: Move) -> Option:
    match move:
        case Write():
            return advice.boxes[move.box]
        case Nudge():
            turned = (game.dice[move.die], move.face)
            return next(
                option for option in advice.options if (option.move, option.dice) == ("nudge", turned)
            )
        case Roll():
            option = hold_option(advice, move.held_faces)
            assert option
            return option
    raise AssertionError("No other move is a decision.")
