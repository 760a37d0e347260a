"""What is kept of a game's review: enough for the skill figure and the puzzles."""

from msgspec import Struct

from pipparlor_core.coach.review import PlayerReview
from pipparlor_core.coach.themes import PuzzleTheme
from pipparlor_core.game.record import GameId, Record

PUZZLE_LOSS = 1.0
"""A move makes a puzzle if it loses this many points or, in an endgame, percentage points."""


class Mistake(Struct, frozen=True, array_like=True, gc=False):
    move: int
    """Its index in the game's moves."""
    loss: float
    theme: PuzzleTheme


class Findings(Struct, frozen=True, array_like=True, gc=False):
    id: GameId
    fingerprint: str
    with_goal: bool
    """Whether the last turns were graded for the goal, which takes many times longer than all the rest."""
    perfect: float
    """What perfect play averages under the game's rules and boosts."""
    given_away: dict[PuzzleTheme, float]
    mistakes: tuple[Mistake, ...]
    """The costliest first."""

    @classmethod
    def of(cls, record: Record, player: PlayerReview, *, with_goal: bool) -> "Findings":
        given_away: dict[PuzzleTheme, float] = {}
        mistakes = []
        for decision in player.decisions:
            if points := decision.given_away:
                given_away[decision.theme] = round(given_away.get(decision.theme, 0) + points, 4)
            if decision.loss >= PUZZLE_LOSS:
                mistakes.append(Mistake(len(decision.game.moves), round(decision.loss, 2), decision.theme))
        mistakes.sort(key=lambda mistake: -mistake.loss)
        perfect = round(player.expected, 4)
        return cls(record.id, record.fingerprint, with_goal, perfect, given_away, tuple(mistakes))

    @property
    def rating(self) -> float:
        return self.perfect - sum(self.given_away.values())
