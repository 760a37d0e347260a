"""The results, with the check of the dice and the offer of a rematch."""

from pipparlor_core.errors import ParlorError
from pipparlor_core.play.online_match import OnlineMatch
from pipparlor_core.play.online_session import OnlineSession
from pipparlor_tui.drawing.spans import Spans, wrapped
from pipparlor_tui.screens.results import ResultsScreen
from pipparlor_tui.text.game import dice_checked, forfeit_words


class OnlineResults(ResultsScreen):
    AGAIN = "Rematch"
    match: OnlineMatch

    def __init__(self, session: OnlineSession) -> None:
        assert session.match
        super().__init__(session.match)
        self._session = session
        self._moving_on = False

    def take_news(self) -> None:
        super().take_news()
        match = self._session.match
        if match and match is not self.match and match.started and not self._moving_on:
            self._moving_on = True  # even from under the review: the clock is running
            self.app.call_later(self.parlor_app.play, match)

    def footnote(self, width: int) -> list[Spans]:
        name, session = self.match.other_name, self._session
        if session.failure or self.match.other == "left":
            rematch = "The room has closed." if session.failure else f"{name} has left."
        elif session.offered_rematch or session.match is not self.match:
            rematch = f"Waiting for {name}..."
        else:
            rematch = f"{name} wants a rematch!" if self.match.other == "rematch" else ""
        return [
            *wrapped(forfeit_words(self.match.record), width),
            *wrapped(dice_checked(self.match.game), width, "good"),
            *wrapped(rematch, width, "bold gold"),
        ]

    async def action_again(self) -> None:
        try:
            if self._session.match is self.match:
                self._session.offer_rematch()
        except ParlorError as error:
            self.parlor_app.tell(str(error))
        self.redraw()
