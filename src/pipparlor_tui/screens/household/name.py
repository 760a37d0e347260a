from collections.abc import Iterable
from functools import partial

from textual.widget import Widget

from pipparlor_core.errors import GuestsNameError
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.household.household import Person
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.screens.common.confirm import Answer, Question
from pipparlor_tui.screens.common.form_screen import FormScreen
from pipparlor_tui.text.language import tr
from pipparlor_tui.widgets.dice_heading import DiceHeading, Heading
from pipparlor_tui.widgets.fields import Field, NameField
from pipparlor_tui.widgets.keys import bind


class NameScreen(FormScreen):
    SUBMIT = Phrase.within("footer", "Save")
    BINDINGS = [bind("enter", "submit", SUBMIT)]

    def __init__(self, parlor: Parlor, person: Person | None) -> None:
        super().__init__(parlor, tr("Who is playing?"))
        self._person, self._field = person, NameField(tr("Name"), person.name if person else "")

    def heading(self) -> Iterable[Widget]:
        caption = (
            tr("A new name for {name}", name=self._person.name)
            if self._person
            else tr("A place for one more")
        )
        return [DiceHeading(Heading(1, caption))]

    def fields(self) -> Iterable[Field]:
        return [self._field]

    def submit(self) -> None:
        household, name = self.parlor.household, self._field.value
        try:
            household.names.rename(self._person.name, name) if self._person else household.add(name)
        except GuestsNameError:
            same = Answer("y", tr("Yes"), partial(self._take_record, name))
            detail = tr("A guest of that name has played here. If so, their record is merged with this one.")
            self.ask(Question(tr("Is this the same {name}?", name=name.strip()), detail, tr("No"), (same,)))
        else:
            self.back()

    def _take_record(self, name: str) -> None:
        assert self._person
        with self.showing_errors():
            self.parlor.household.names.merge(name, self._person.name)
            self.submit()
