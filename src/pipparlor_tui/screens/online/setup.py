from typing import Any

from pipparlor_core.address import server_url
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.names import clean_name
from pipparlor_core.game.setup import Mode
from pipparlor_core.online.client.hosting import hosting_notice
from pipparlor_tui.drawing.spans import Span, Spans, centred, wrapped
from pipparlor_tui.screens.form import NAME_NOTE, RULES, SERVER_NOTE, Field
from pipparlor_tui.screens.setup import SetupScreen
from pipparlor_tui.widgets.form import Chooser, TextField

_WAYS = {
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


class OnlineSetup(SetupScreen):
    MODE = Mode.ONLINE
    SUBMIT = "Connect"

    def __init__(self, way: str = "") -> None:
        super().__init__()
        self._way = way or ("match" if self.parlor.settings.server else "invite")
        self._agreed_to_host = False

    def fields(self) -> list[Field]:
        settings = self.parlor.settings
        return [
            Chooser("way", "Play", _WAYS, self._way),
            TextField("server", "Server", settings.server, SERVER_NOTE, "none: host it here"),
            TextField(
                "link", "Join link", "", "Paste a friend's link, then press Enter.", "only to join a friend"
            ),
            Chooser("rules", "Rules", RULES, settings.rules),
            TextField("name", "Your name", settings.name, NAME_NOTE),
        ]

    def heading(self, width: int) -> list[Spans]:
        title = [centred([Span(_CAPTION, "bold gold")], width)]
        if self.roomy:
            title = self.dice_heading([1, 2], _CAPTION, width)
        return title + [centred(line, width) for text in _CHOICES for line in wrapped(text, width)]

    async def submit(self, values: dict[str, Any]) -> None:
        parlor, name, rules = self.parlor, values["name"], values["rules"]
        server = server_url(values["server"]) if values["server"].strip() else ""
        if values["link"].strip():
            parlor.join(name, values["link"])
        elif values["way"] == "join":
            raise ParlorError("Paste your friend's link into Join link.")
        elif values["way"] == "match":
            if not server:
                raise ParlorError("Play Online needs a server's address. With none, choose Invite a friend.")
            parlor.find_match(name, rules, server)
        elif server or self._agreed_to_host:
            parlor.invite(name, rules, server)
        else:
            self._agreed_to_host = True
            raise ParlorError(f"{hosting_notice()} Enter again agrees.")
        parlor.change_settings(server=server, rules=rules, name=clean_name(name))
        await self.parlor_app.wait_online()
