"""A person's stars, skill and costliest habits on one scorecard, together with the cards that share its
stars.
"""

from collections.abc import Callable, Iterable

from pipparlor_core.career.game_summary import GameSummary
from pipparlor_core.career.stars import Star, Stars, stars_of
from pipparlor_core.coach.findings import Findings
from pipparlor_core.coach.skill import Leak, RuleLeak, Skill, leaks, rule_leaks, skill
from pipparlor_core.game.record import Record
from pipparlor_core.game.rules import Rules

FindingsOf = Callable[[list[GameSummary]], list[Findings]]


class CardProgress:
    """A person's stars, skill and costliest habits on one scorecard.

    The figures are right once `PastGames.knows_skill` is true. The stars need only `knows_stars`.
    """

    def __init__(
        self, rules: Rules, rated: Iterable[GameSummary], wins: Iterable[GameSummary], findings_of: FindingsOf
    ) -> None:
        self.rules, self._findings_of = rules, findings_of
        self._rated, self._wins = (
            [game for game in each if game.rules.family == rules.family] for each in (rated, wins)
        )

    def stars(self, without: str = "") -> Stars:
        """Return the stars that have been won. `without` is the id of a game to leave out."""
        wins = [game for game in self._wins if game.id != without]
        return stars_of(wins, {each.id: each.lost for each in self._findings_of(wins)})

    def new_star(self, record: Record) -> Star | None:
        """Return the highest star that this game has won and no other game has."""
        if (computer := record.setup.computer) is None:
            return None
        number = self.stars()[computer]
        return Star(computer, number) if number > self.stars(record.id)[computer] else None

    def skill(self, boosts: bool) -> Skill | None:
        return skill(self._findings_of(self._rated_with(boosts)))

    def early_skill(self) -> dict[bool, Skill]:
        """Return the skill with boosts and without, even if there are too few games for a reliable figure."""
        return {
            boosts: found
            for boosts in (False, True)
            if (found := skill(self._findings_of(self._rated_with(boosts)), fewest=1))
        }

    def leaks(self) -> list[Leak]:
        return leaks(self._findings_of(self._rated))

    def rule_leaks(self) -> list[RuleLeak]:
        return rule_leaks(self._findings_of(self._rated))

    def _rated_with(self, boosts: bool) -> list[GameSummary]:
        return [game for game in self._rated if game.boosts == boosts]
