"""The list of a person's groups, where one is chosen, made, renamed or deleted."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Center

from pipparlor_core.career.groups import GROUP_NAME_LIMIT, Group
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.screens.common.confirm import Answer, Question
from pipparlor_tui.screens.common.text_dialog import TextQuestion
from pipparlor_tui.screens.league.following import LeagueScreen
from pipparlor_tui.text.language import listed, tr
from pipparlor_tui.text.league import NO_GROUPS_YET
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.mode_select import Choice, ModeSelect
from pipparlor_tui.widgets.prose import Prose


class GroupsScreen(LeagueScreen):
    AUTO_FOCUS = "ModeSelect"
    BINDINGS = [
        bind("m", "members", "Members"),
        bind("r", "rename", "Rename"),
        bind("d delete", "delete", "Delete"),
        bind("escape", "back", "Back", "Esc"),
    ]

    def __init__(self, parlor: Parlor) -> None:
        super().__init__(parlor)
        self._select, self._groups = ModeSelect(()), list[Group]()
        self._note = Prose()

    def body(self) -> ComposeResult:
        yield Center(Prose(tr("Your groups"), "headline"))
        yield Center(self._select)
        yield Center(self._note)

    def on_screen_resume(self) -> None:
        self._list_groups()

    def on_resize(self) -> None:
        self._select.fit_to(self.app.size.height)

    def on_option_list_option_selected(self) -> None:
        self._select.chosen.open()

    def _list_groups(self) -> None:
        league, is_first = self.league, not self._select.items
        league.forget_cards()
        league.gather()
        self._groups = league.groups.all()
        choices = [
            Choice(
                str(number) if number < 10 else " ",
                group.name,
                listed(sorted(league.names_in(group).values())),
                partial(self._choose, group, self.back),
            )
            for number, group in enumerate(self._groups, 1)
        ]
        self._select.items = [*choices, Choice("N", tr("New group"), "", self._ask_for_new, True)]
        if is_first and league.group in self._groups:
            self._select.highlighted = self._groups.index(league.group)
        self._select.fit_to(self.app.size.height)
        self._note.text = (
            tr("Each group has its own table. Enter shows it.") if self._groups else NO_GROUPS_YET
        )

    def _highlighted(self) -> Group | None:
        if group := next(iter(self._groups[self._select.highlighted or 0 :]), None):
            return group
        self.tell(tr("Choose a group first.") if self._groups else NO_GROUPS_YET)
        return None

    def _choose(self, group: Group, then: Callable[[], object]) -> None:
        with self.telling_refusals():
            self.league.groups.choose(group.name)
            self.league.forget_cards()
            then()

    def _question(self, title: str, take: Callable[[str], object], value: str = "") -> TextQuestion:
        return TextQuestion(
            title, tr("Name"), tr("Up to {limit} characters.", limit=GROUP_NAME_LIMIT), take, value
        )

    def _ask_for_new(self) -> None:
        self.ask_for_text(
            self._question(tr("New group"), self.league.groups.choose), partial(self.go, "members")
        )

    def action_members(self) -> None:
        if group := self._highlighted():
            self._choose(group, partial(self.go, "members"))

    def action_rename(self) -> None:
        if group := self._highlighted():
            rename = partial(self.league.groups.rename, group.name)
            self.ask_for_text(self._question(tr("Rename the group"), rename, group.name), self._list_groups)

    def action_delete(self) -> None:
        if group := self._highlighted():
            delete = Answer("d", tr("Delete"), partial(self._delete, group))
            title, detail = (
                tr("Delete the group {group}?", group=group.name),
                tr("Its members' games are kept."),
            )
            self.ask(Question(title, detail, tr("Keep it"), (delete,)))

    def _delete(self, group: Group) -> None:
        with self.telling_refusals():
            self.league.groups.delete(group.name)
        self._list_groups()
