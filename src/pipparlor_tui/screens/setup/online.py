from collections.abc import Callable, Iterable
from typing import Literal

from textual.widget import Widget

from pipparlor_core.address import server_url
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.names import clean_name
from pipparlor_core.online.client import own_address
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.screens.common.confirm import Answer, Question
from pipparlor_tui.screens.common.form_screen import FormScreen
from pipparlor_tui.text.online import hosting_notice
from pipparlor_tui.text.settings import NAME_NOTE, RULES, SERVER_NOTE
from pipparlor_tui.widgets.dice_heading import DiceHeading, Heading
from pipparlor_tui.widgets.fields import Chooser, Field, TextField
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose

Way = Literal["invite", "match", "join"]
_WAYS: dict[Way, tuple[str, str]] = {
    "invite": ("Invite a friend", "Opens a room, and gives you a link to send."),
    "match": ("Play Online", "Pairs you with the next player on the server who wants the same rules."),
    "join": ("Join", "Takes the seat that a friend's link offers."),
}
_CAPTION = "Two players, 30 seconds a move"
_CHOICES = (
    "There is no public server, and nothing connects until you press Enter.",
    "On one network, leave Server empty and invite: this game hosts.",
    "Further apart, one of you runs pipparlor serve and shares its address.",
)


class OnlineSetup(FormScreen):
    SUBMIT = "Connect"
    BINDINGS = [bind("enter", "submit", SUBMIT)]

    def __init__(self, parlor: Parlor, way: Way | None = None) -> None:
        super().__init__(parlor, "Online", "Set-up")
        settings = parlor.settings
        self._way: Chooser[Way] = Chooser("Play", _WAYS, way or ("match" if settings.server else "invite"))
        self._server = TextField("Server", settings.server, SERVER_NOTE, "none: host it here")
        self._link = TextField(
            "Join link", "", "Paste a friend's link, then press Enter.", "only to join a friend"
        )
        self._rules = Chooser("Rules", RULES, settings.rules)
        self._player = TextField("Your name", settings.name, NAME_NOTE)

    def heading(self) -> Iterable[Widget]:
        return DiceHeading(Heading(2, _CAPTION)), Prose(_CAPTION, "remark"), Prose("\n".join(_CHOICES))

    def fields(self) -> Iterable[Field]:
        return self._way, self._server, self._link, self._rules, self._player

    def submit(self) -> None:
        name, rules, way = clean_name(self._player.value), self._rules.value, self._way.value
        server = server_url(self._server.value) if self._server.value.strip() else ""

        def connect(open_session: Callable[[], object]) -> None:
            try:
                open_session()
            except ParlorError as error:
                self.error = str(error)
            else:
                self.parlor.change_settings(server=server, rules=rules, name=name)
                self.go("waiting")

        if self._link.value.strip():
            connect(lambda: self.parlor.join(name, self._link.value))
        elif way == "join":
            self.error = "Paste your friend's link into Join link."
        elif way == "match" and not server:
            self.error = "Play Online needs a server's address. With none, choose Invite a friend."
        elif way == "match":
            connect(lambda: self.parlor.find_match(name, rules, server))
        elif server:
            connect(lambda: self.parlor.invite(name, rules, server))
        else:
            host = Answer("enter", "Host", lambda: connect(lambda: self.parlor.invite(name, rules, "")))
            self.ask(
                Question(
                    "Host the room here?", hosting_notice(own_address.own_addresses()), "Cancel", (host,)
                )
            )
