"""Lists the scorecards that are shown side by side in a game, including a challenger's, and
finds the winner.
"""

from typing import NamedTuple

from pipparlor_core.game.card import Card
from pipparlor_core.game.game import Game


class SentCard(NamedTuple):
    """The card from a friend's own game on the same dice."""

    name: str
    card: Card


class Scoreboard(NamedTuple):
    game: Game
    sent: SentCard | None = None
    """A friend's card from a challenge. It is shown after the game's own cards."""
    own_seat: int | None = None
    """The player's own seat, if the other cards were played on other computers."""

    @property
    def names(self) -> list[str]:
        return [*self.game.setup.names, self.sent.name] if self.sent else self.game.setup.names

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*self.game.cards, self.sent.card) if self.sent else self.game.cards

    @property
    def seats_in(self) -> list[int]:
        """The seats that can still win, because their players have not left."""
        seats = range(0 if self.game.is_abandoned else len(self.cards))
        return [seat for seat in seats if seat not in self.game.left]

    @property
    def leaders(self) -> list[int]:
        totals = {seat: self.cards[seat].total for seat in self.seats_in}
        return [seat for seat, total in totals.items() if total == max(totals.values())]

    @property
    def winner(self) -> int | None:
        """The winning seat; None for a draw, a card alone, a game that everybody left, or one in play."""
        is_decided = self.game.is_over and len(self.cards) > 1 and len(self.leaders) == 1
        return self.leaders[0] if is_decided else None
