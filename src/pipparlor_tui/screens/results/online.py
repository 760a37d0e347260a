"""The results screen of an Online game, which also says whether the dice were fair and offers a rematch."""

from pipparlor_core.errors import ParlorError
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.online.match import OnlineMatch
from pipparlor_core.play.online.session import OnlineSession
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.spans import Span
from pipparlor_tui.routes import Play
from pipparlor_tui.screens.results.screen import ResultsScreen
from pipparlor_tui.text.game import dice_checked, forfeit_words
from pipparlor_tui.text.language import tr, worded
from pipparlor_tui.widgets.keys import bind


class OnlineResults(ResultsScreen):
    AGAIN = Phrase.within("footer", "Rematch")
    BINDINGS = [bind("p", "again", AGAIN)]
    match: OnlineMatch

    def __init__(self, parlor: Parlor, session: OnlineSession) -> None:
        assert session.match
        super().__init__(parlor, session.match)
        self._session = session

    def take_news(self) -> None:
        super().take_news()
        match = self._session.match
        if match and match is not self.match and match.started:
            # The rematch opens even if the review is on top, because its clock is running.
            self.go(Play(match))

    def footnotes(self) -> tuple[Span, ...]:
        name, session = self.match.other_name, self._session
        if session.guest_missed_end:
            rematch = tr("{name} missed the end. You can hand them the result from the menu.", name=name)
        elif session.failure or self.match.other == "left":
            rematch = tr("The room has closed.") if session.failure else tr("{name} has left.", name=name)
        elif session.offered_rematch or session.match is not self.match:
            rematch = tr("Waiting for {name}...", name=name)
        else:
            rematch = tr("{name} wants a rematch!", name=name) if self.match.other == "rematch" else ""
        return (
            Span(forfeit_words(self.match.record)),
            Span(dice_checked(self.match.game), "good"),
            Span(rematch, bold("gold")),
        )

    def action_again(self) -> None:
        try:
            if self._session.match is self.match:
                self._session.offer_rematch()
        except ParlorError as error:
            self.tell(worded(error))
        self.take_news()
