"""Works out a person's awards, skill and costliest habits on one scorecard and its close variants."""

from collections.abc import Callable, Iterable

from pipparlor_core.career.game_summary import GameSummary
from pipparlor_core.career.stars import Star, Stars, stars_of
from pipparlor_core.coach.findings import Findings
from pipparlor_core.coach.skill import Leak, RuleLeak, Skill, leaks, rule_leaks, skill
from pipparlor_core.game.record import Record
from pipparlor_core.game.rules import Rules

FindingsOf = Callable[[list[GameSummary]], list[Findings]]


class CardProgress:
    """A person's awards, skill and costliest habits on one scorecard.

    They are complete only once the past games have been graded, as `PastGames.knows_skill` and `knows_stars`
    report.
    """

    def __init__(
        self, rules: Rules, rated: Iterable[GameSummary], wins: Iterable[GameSummary], findings_of: FindingsOf
    ) -> None:
        self.rules, self._findings_of = rules, findings_of
        self._rated, self._wins = (
            [game for game in each if game.rules.family == rules.family] for each in (rated, wins)
        )

    def stars(self, without: str = "") -> Stars:
        """Return the awards (stars) that the person has won against each rival, ignoring the game whose id is
        `without`.
        """
        wins = [game for game in self._wins if game.id != without]
        return stars_of(wins, {each.id: each.lost for each in self._findings_of(wins)})

    def new_star(self, record: Record) -> Star | None:
        """Return the highest award for beating a rival that this game won for the first time, if there is
        one.
        """
        if (computer := record.setup.computer) is None:
            return None
        number = self.stars()[computer]
        return Star(computer, number) if number > self.stars(record.id)[computer] else None

    def skill(self, boosts: bool) -> Skill | None:
        return skill(self._findings_of(self._rated_with(boosts)))

    def early_skill(self) -> dict[bool, Skill]:
        """Return a rough measure of skill, even from very few games.

        Games with the extra roll and the nudge are measured apart from those without.
        """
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
