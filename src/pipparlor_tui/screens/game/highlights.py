"""Decides which advice the game screen may show, from the settings and any hint that was asked for."""

from pipparlor_core.coach.box_mark import BoxMark
from pipparlor_core.coach.move_ranking import MoveRanking
from pipparlor_core.game.game import Game
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.table.match import Match
from pipparlor_core.store.settings import Glow
from pipparlor_core.strategy.solver.advice import Option


class MatchHighlights:
    def __init__(self, match: Match, parlor: Parlor) -> None:
        self.match = match
        self._parlor = parlor
        self._hinted: Game | None = None

    @property
    def shows_scores(self) -> bool:
        return self._parlor.settings.show_scores

    @property
    def glows_by_solver(self) -> bool:
        return self._parlor.settings.glow is Glow.SOLVER and self.match.has_coach

    @property
    def shows_outlook(self) -> bool:
        """Whether the game screen shows the player's chances and their expected final score."""
        return self.shows_scores and self.match.has_coach

    @property
    def wants_hint(self) -> bool:
        return self._hinted is self.match.game

    @property
    def ranking(self) -> MoveRanking | None:
        """The moves ranked from best to worst, or None if the settings show advice only when a hint is asked
        for.
        """
        speaks = self.shows_scores and self.glows_by_solver and self.match.is_my_move
        return self.match.coach.ranking(self.match.game) if speaks else None

    @property
    def hinted_move(self) -> Option | None:
        ranking = self.match.coach.ranking(self.match.game) if self.wants_hint else None
        return ranking.best if ranking else None

    @property
    def unasked_mark(self) -> BoxMark | None:
        game = self.match.game
        if self.match.is_glow_off or not game.dice or not self.shows_scores or not self.match.is_my_move:
            return None
        return self.match.coach.mark(game, by_solver=self.glows_by_solver)

    def hint(self) -> None:
        self.match.count_hint()
        self._hinted = self.match.game
