"""The screen on which members are added to a league group, or removed from it."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Center

from pipparlor_core.play.household.league import Member
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.screens.league.following import LeagueScreen
from pipparlor_tui.text.language import shown_name, tr
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.mode_select import Choice, ModeSelect
from pipparlor_tui.widgets.prose import Prose


class MemberList(ModeSelect):
    BINDINGS = [bind("enter space", "select", "Add or remove")]


class MembersScreen(LeagueScreen):
    AUTO_FOCUS = "ModeSelect"
    BINDINGS = [bind("escape", "back", "Back", "Esc")]

    def __init__(self, parlor: Parlor) -> None:
        super().__init__(parlor)
        self.league.forget_cards()
        self.league.gather()
        self._members = self.league.members()
        self._select = MemberList(self._choices())

    def body(self) -> ComposeResult:
        group = self.league.group.name if self.league.group else ""
        yield Center(Prose(tr("Who is in {group}?", group=group), "headline"))
        self._select.display = bool(self._members)
        yield Center(self._select)
        removal = tr("Somebody who is removed stays out, whatever you paste. Their games are kept.")
        filling = tr("To fill a new group, paste its chat on its table.")
        yield Center(Prose(removal if any(each.is_in for each in self._members) else filling))

    def on_resize(self) -> None:
        self._select.fit_to(self.app.size.height)

    def on_option_list_option_selected(self) -> None:
        self._select.chosen.open()

    def _choices(self) -> list[Choice]:
        return [
            Choice(
                "",
                f"{'●' if member.is_in else '○'} {shown_name(member.name)}",
                tr("in the group") if member.is_in else tr("not in it"),
                partial(self._toggle, member),
            )
            for member in self._members
        ]

    def _toggle(self, member: Member) -> None:
        with self.telling_refusals():
            self.league.groups.set_member(member.id, is_in=not member.is_in)
            self._members[self._members.index(member)] = member._replace(is_in=not member.is_in)
            self._select.items = self._choices()
