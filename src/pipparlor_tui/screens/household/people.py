from functools import partial

from textual.app import ComposeResult
from textual.containers import Center

from pipparlor_core.errors import ParlorError
from pipparlor_core.jobs import report_progress
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.household.household import Person
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.store.settings import DEFAULT_NAME
from pipparlor_tui.routes import Name
from pipparlor_tui.screens.common.confirm import Answer, Question
from pipparlor_tui.screens.common.job_screen import JobScreen
from pipparlor_tui.screens.common.message_screen import MessageScreen
from pipparlor_tui.screens.common.messages import SettingsChanged
from pipparlor_tui.text.household import emptying_words, export_words
from pipparlor_tui.text.language import sentences, shown_name, tr, worded
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.mode_select import Choice, ModeSelect
from pipparlor_tui.widgets.prose import Prose

_ABOUT = Phrase("Each has their own games, coins, looks, Daily, puzzles and settings.")


class PeopleScreen(MessageScreen, JobScreen):
    BINDINGS = [bind("a", "add", "Add"), bind("r", "rename", "Rename"), bind("d delete", "remove", "Remove")]
    AUTO_FOCUS = "ModeSelect"

    def __init__(self, parlor: Parlor) -> None:
        super().__init__(parlor, tr("Who is playing?"))
        self._select, self._note = ModeSelect(()), Prose(_ABOUT)
        self._people: list[Person] = []

    def body(self) -> ComposeResult:
        self._list_people()
        yield Center(self._select)
        yield Center(self._note)

    def on_resize(self) -> None:
        self._select.fit_to(self.app.size.height)

    def on_option_list_option_selected(self) -> None:
        if not self.is_busy:
            self._select.chosen.open()

    def take_news(self) -> None:
        super().take_news()
        if not self.is_busy:
            self._list_people()

    def show_progress(self, percent: int) -> None:
        self._note.text = tr("Exporting: {percent}%", percent=percent)

    def show_outcome(self, words: str, *, failed: bool) -> None:
        self._note.text = words
        self.post_message(SettingsChanged())

    def _list_people(self) -> None:
        household = self.parlor.household
        people, current = household.everyone(), household.current
        if people != self._people:
            newcomers = [person for person in people if person not in self._people] if self._people else []
            choices = [
                Choice(
                    str(number) if number < 10 else " ",
                    shown_name(person.name),
                    tr("playing now") if person == current else "",
                    partial(self._switch_to, person),
                )
                for number, person in enumerate(people, 1)
            ]
            self._people = people
            if newcomers and any(person.name == DEFAULT_NAME for person in people):
                self._note.text = tr(
                    'To tell everyone apart, give "{name}" a name too: choose it and press R.',
                    name=DEFAULT_NAME,
                )
            self._select.items = [*choices, Choice("+", tr("Add a person"), "", self.action_add, True)]
            self._select.highlighted = next(
                (n for n, each in enumerate(people) if each in (newcomers or [current])), 0
            )

    def _switch_to(self, person: Person) -> None:
        try:
            self.parlor.household.switch_to(person)
        except ParlorError as error:
            self._note.text = worded(error)
        else:
            self.post_message(SettingsChanged())
            self.back()

    def _chosen(self) -> Person | None:
        return next(iter(self._people[self._select.highlighted or 0 :]), None)

    def action_add(self) -> None:
        self.go(Name(None))

    def action_rename(self) -> None:
        self.go(Name(self._chosen()))

    def action_remove(self) -> None:
        try:
            self.parlor.household.check_removable()
        except ParlorError as error:
            self._note.text = worded(error)
            return
        if person := self._chosen():
            remove = Answer("d", tr("Remove"), partial(self.start_job, lambda: self._remove(person)))
            self.ask(
                Question(tr("Remove {name}?", name=person.name), emptying_words(), tr("Keep"), (remove,))
            )

    def _remove(self, person: Person) -> str:
        return sentences(
            tr("Removed {name}.", name=person.name),
            export_words(self.parlor.household.remove(person, report_progress)),
        )
