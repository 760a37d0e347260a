"""What is kept of a game's review: enough for accuracy, skill and the puzzles."""

from string import ascii_lowercase

from msgspec import Struct

from pipparlor_core.coach.review import PlayerReview, accuracy
from pipparlor_core.coach.themes import PuzzleTheme
from pipparlor_core.game.record import Record
from pipparlor_core.game.series import GameId
from pipparlor_core.strategy.playbook.rules import PlaybookRule

PUZZLE_LOSS = 1.0
"""A move makes a puzzle if it loses this many points or, in an endgame, percentage points."""
RIGHT_UNDER = 0.5
"""An answer is right if it loses less than this."""
_LETTERS = dict(zip(PlaybookRule, ascii_lowercase, strict=False))


class Mistake(Struct, frozen=True, array_like=True, gc=False):
    move: int
    """The index of the mistake among the game's moves."""
    loss: float
    theme: PuzzleTheme
    rule: PlaybookRule | None
    """The playbook rule that the move broke, if any."""


class Findings(Struct, frozen=True, array_like=True, gc=False):
    id: GameId
    fingerprint: str
    with_goal: bool
    """Whether the last turns were graded by the chance of winning, and not by average points.

    That is many times slower than grading the rest of the game.
    """
    perfect: float
    """The average final score of perfect play, under the game's rules and boosts."""
    lost: float
    """All the points that the game gave away.

    A Daily is graded by the average alone, as it is in the league.
    """
    given_away: dict[PuzzleTheme, float]
    mistakes: tuple[Mistake, ...]
    """The game's mistakes, with the costliest first."""
    by_rule: dict[PlaybookRule, float]
    """The points that were given away by breaking each rule."""
    decisions: str
    """One letter for each decision, which stands for its playbook rule.

    A capital means that the rule was broken.
    """

    @classmethod
    def of(cls, record: Record, player: PlayerReview, *, with_goal: bool) -> "Findings":
        given_away: dict[PuzzleTheme, float] = {}
        by_rule: dict[PlaybookRule, float] = {}
        mistakes, letters = [], ""
        for decision in player.decisions:
            theme, broken, playbook = decision.theme, decision.broken_rule, decision.ranking.advice.playbook
            letter = _LETTERS[playbook.rule] if playbook else ""
            letters += letter.upper() if broken else letter
            if points := decision.given_away:
                given_away[theme] = round(given_away.get(theme, 0) + points, 4)
            if broken:
                by_rule[broken] = round(by_rule.get(broken, 0) + points, 2)
            if decision.loss >= PUZZLE_LOSS:
                mistakes.append(Mistake(len(decision.game.moves), round(decision.loss, 2), theme, broken))
        mistakes.sort(key=lambda mistake: -mistake.loss)
        perfect = round(player.expected, 4)
        lost = round(player.given_away(by_average=record.setup.traits.once_a_day), 4)
        return cls(
            record.id,
            record.fingerprint,
            with_goal,
            perfect,
            lost,
            given_away,
            tuple(mistakes),
            by_rule,
            letters,
        )

    def breaks(self, rule: PlaybookRule) -> list[bool]:
        """Return one flag for each decision to which this rule of thumb applied, true where the player broke
        it.
        """
        return [letter.isupper() for letter in self.decisions if letter.lower() == _LETTERS[rule]]

    @property
    def rating(self) -> float:
        return self.perfect - self.lost

    @property
    def accuracy(self) -> float:
        return accuracy(self.lost, self.perfect)
