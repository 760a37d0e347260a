from pipparlor_core.coach.situation import Chance
from pipparlor_tui.screens.game.highlights import MatchHighlights
from pipparlor_tui.text.advice import chance_words, goal_words
from pipparlor_tui.text.language import tr
from pipparlor_tui.widgets.chance_gauge import Reading


class Outlook:
    """Tracks the chances of winning and of the bonus that the game screen shows.

    Each stays until the next is ready, so that nothing flickers.
    """

    def __init__(self, highlights: MatchHighlights) -> None:
        self._highlights = highlights
        self._seat = highlights.match.game.seat
        self.reading: Reading | None = None
        self.bonus_chance: float | None = None

    def readings(self, *, roomy: bool) -> tuple[Reading | None, ...]:
        """Return the chances to draw as bars: that of winning or reaching the target, and that of the upper
        bonus.

        The bonus gets a bar only in a large window, since its chance is on the scorecard too.
        """
        coach, bonus = self._highlights.match.coach, self.bonus_chance
        readings = (self.reading,) if coach.near_goal(self._highlights.match.game) else ()
        if not (roomy and coach.allowed):
            return readings
        return (
            *readings,
            None
            if bonus is None
            else Reading(tr("Chance of the bonus"), bonus, chance_words(Chance(bonus, False))),
        )

    def update(self, *, dice_landed: bool) -> None:
        match, game, coach = self._highlights.match, self._highlights.match.game, self._highlights.match.coach
        if not self._highlights.shows_outlook or not match.is_my_move or game.seat != self._seat:
            self._seat, self.reading, self.bonus_chance = game.seat, None, None
        if not self._highlights.shows_outlook or not match.is_my_move:
            return
        # The chance is requested while the dice tumble, and shown once they have landed.
        goal = coach.near_goal(game)
        chance, bonus_chance = coach.chance(game) if goal else None, coach.bonus_chance(game)
        if dice_landed and goal and chance:
            self.reading = Reading(goal_words(goal), chance.share, chance_words(chance))
        if goal or not game.card.bonus_in_reach or (dice_landed and bonus_chance is not None):
            self.bonus_chance = bonus_chance
