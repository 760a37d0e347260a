from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal

from textual import events
from textual.widget import Widget

from pipparlor_core.address import link_in, server_url, split_link
from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.game import clocks
from pipparlor_core.online.client import own_address
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.screens.common.card_chooser import CardChooser
from pipparlor_tui.screens.common.confirm import Answer, Question
from pipparlor_tui.screens.common.form_screen import FormScreen
from pipparlor_tui.screens.common.pasting import take_paste
from pipparlor_tui.text.language import sentences, tr, tr_in, worded
from pipparlor_tui.text.online import hosting_notice, span_words
from pipparlor_tui.text.settings import SERVER_NOTE
from pipparlor_tui.widgets.dice_heading import DiceHeading, Heading
from pipparlor_tui.widgets.fields import Chooser, Field, MessageField, TextField
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose

Way = Literal["invite", "match", "join", "challenge"]


def _way_choices() -> dict[Way, tuple[str, str]]:
    return {
        "challenge": (
            tr("Challenge"),
            tr("Paste a friend's message, or press Enter to send your last game."),
        ),
        "invite": (tr("Invite"), tr("Opens a room for a live game, and gives you a link to send.")),
        "join": (tr("Join"), tr("Takes the seat that a friend's link offers.")),
        "match": (
            tr("Find a match"),
            tr(
                "Needs a server's address, and there is no public one. "
                "It pairs you with the next player there."
            ),
        ),
    }


def _clocks() -> dict[int, tuple[str, str]]:
    notes = {
        clocks.QUICK: tr("For two who are at their keyboards."),
        clocks.SLOW_OVER: tr("Enough to answer the door."),
        clocks.LONGEST: tr("On a server, you can both close the game and come back."),
    }
    return {
        seconds: (span_words(seconds), sentences(tr("The time for each move."), note))
        for seconds, note in notes.items()
    }


class OnlineSetup(FormScreen):
    SUBMIT = Phrase.within("footer", "Go")
    BINDINGS = [bind("enter", "submit", SUBMIT)]

    def __init__(self, parlor: Parlor, way: Way = "challenge", link: str = "") -> None:
        super().__init__(parlor, tr("Online"), tr("Set-up"))
        settings = parlor.settings
        self._way: Chooser[Way] = Chooser(tr_in("which way", "Play"), _way_choices(), way)
        self._server = TextField(tr("Server"), settings.server, SERVER_NOTE)
        self._link = MessageField(tr("Link"), link, tr("Paste your friend's link, then press Enter."))
        self._message = MessageField(
            tr("Message"), "", _way_choices()["challenge"][1], tr("paste a friend's here")
        )
        self._clock = Chooser(tr("Clock"), _clocks(), clocks.QUICK)
        self._rules = CardChooser(parlor, only_built_in=True)
        self._needs: dict[Way, tuple[Field, ...]] = {
            "invite": (self._server, self._clock, self._rules),
            "match": (self._server, self._rules),
            "join": (self._link,),
            "challenge": (self._message,),
        }

    def heading(self) -> Iterable[Widget]:
        about = (
            tr("A challenge needs no server: play the same dice, and swap codes by chat."),
            tr("A live game needs one network, or a server that one of you runs."),
        )
        return DiceHeading(Heading(2, tr("Play a friend anywhere"))), Prose("\n".join(about))

    def fields(self) -> Iterable[Field]:
        self.follow_fields()
        return self._way, *self._optional()

    def _optional(self) -> Iterable[Field]:
        return dict.fromkeys(field for fields in self._needs.values() for field in fields)

    def follow_fields(self) -> None:
        self._server.show_while_empty(
            tr("needed") if self._way.value == "match" else tr("none: host it here")
        )
        for field in self._optional():
            field.display = field in self._needs[self._way.value]

    def on_paste(self, event: events.Paste) -> None:
        """Handle text that is pasted outside any field, as an invite link or as a friend's game code."""
        if self._way.value == "join":
            self._link.fill(link_in(event.text) or printable(event.text.strip(), 300))
            return
        with self.showing_errors():
            self._open_challenge(event.text)

    def _open_challenge(self, message: str) -> None:
        if message.strip():
            take_paste(self, message, lambda why: setattr(self, "error", worded(why)))
        else:
            self.share(self.parlor.reviews.of_game(*self.parlor.tables.challenges.latest()))

    def submit(self) -> None:
        parlor, way, rules = self.parlor, self._way.value, self._rules.value
        if way == "challenge":
            self._open_challenge(self._message.value)
            return
        if way == "join":
            if not self._link.value.strip():
                raise ParlorError("Paste your friend's link first.")
            split_link(self._link.value)  # A bad link is refused before the player is asked for a name.
            self.with_a_name(partial(self._connect, lambda name: parlor.online.join(name, self._link.value)))
            return
        server = server_url(self._server.value) if self._server.value.strip() else ""
        if way == "match" and not server:
            raise ParlorError("Finding a match needs a server's address. There is no public one.")
        parlor.profile.change_settings(server=server)
        if parlor.settings.rules.is_built_in:
            parlor.profile.change_settings(rules=rules)
        if way == "match":
            self._connect(lambda name: parlor.online.find_match(name, rules, server))
        else:
            self.with_a_name(partial(self._invite, server))

    def _invite(self, server: str, addresses: list[str] | None = None) -> None:
        rules, seconds = self._rules.value, self._clock.value

        def invite(address: str | None) -> None:
            self._connect(lambda name: self.parlor.online.invite(name, rules, server, address, seconds))

        if server:
            invite(None)
            return
        first, *others = addresses or own_address.own_addresses()
        host = Answer("enter", tr("Host"), partial(invite, first))
        another = Answer("a", tr("Another network"), partial(self._invite, server, [*others, first]))
        answers = (host, another) if others else (host,)
        self.ask(Question(tr("Host the room here?"), hosting_notice(first), tr("Cancel"), answers))

    def _connect(self, open_session: Callable[[str], object]) -> None:
        with self.showing_errors():
            open_session(self.parlor.settings.name)
            self.go("waiting")
