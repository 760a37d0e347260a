"""The dialog that explains the web page for friends on phones, and asks at which address it is published."""

from pipparlor_core.play.parlor import Parlor
from pipparlor_core.store.settings import parse_setting
from pipparlor_tui.screens.common.text_dialog import TextQuestion
from pipparlor_tui.text.language import tr


def page_question(parlor: Parlor) -> TextQuestion:
    def take(typed: str) -> None:
        parlor.profile.change_settings(page=parse_setting("page", typed))

    how = tr(
        "Run pipparlor page index.html, put that file on any https site, and give its address here. "
        "Your messages then carry a link, on which friends play the Daily."
    )
    return TextQuestion(tr("Friends on phones"), tr("Address"), how, take, parlor.settings.page)
