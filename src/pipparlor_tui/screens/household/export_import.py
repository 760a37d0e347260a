"""The screen on which a person exports their games to a file, imports them, or resets them."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from textual.widget import Widget

from pipparlor_core.errors import OthersExportError
from pipparlor_core.jobs import report_progress
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.typed_path import typed_path
from pipparlor_tui.screens.common.confirm import Answer, Question
from pipparlor_tui.screens.common.form_screen import FormScreen
from pipparlor_tui.screens.common.job_screen import JobScreen
from pipparlor_tui.screens.common.messages import SettingsChanged
from pipparlor_tui.text.household import OWN_PLACE, emptying_words, export_words, import_words
from pipparlor_tui.text.language import sentences, shown_name, tr
from pipparlor_tui.widgets.fields import Chooser, Field, TextField
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose


def _commands() -> dict[str, tuple[str, str]]:
    return {
        "export": (tr("Export"), tr("Writes your games, looks, puzzles and settings to the file.")),
        "import": (tr("Import"), tr("Adds what an exported file has and you lack. It removes nothing.")),
        "xlsx": (
            tr("Spreadsheet"),
            tr("Writes a workbook for Excel or LibreOffice, with a row for each card."),
        ),
        "reset": (tr("Reset"), tr("Starts you afresh, after exporting everything to a file that it names.")),
    }


class ExportImportScreen(FormScreen, JobScreen):
    SUBMIT = Phrase.within("footer", "Go")
    BINDINGS = [bind("enter", "submit", SUBMIT)]

    def __init__(self, parlor: Parlor) -> None:
        super().__init__(parlor, tr("Your games"), shown_name(parlor.household.current.name))
        self._which = Chooser(tr("What to do"), _commands(), "export")
        self._offered = self._offer()
        self._file = TextField(tr("File"), self._offered, tr("The file to write, or to read."))
        self._outcome = Prose(classes="remark outcome")
        self._question: Question | None = None

    def heading(self) -> Iterable[Widget]:
        return [self._outcome]

    def fields(self) -> Iterable[Field]:
        return self._which, self._file

    def follow_fields(self) -> None:
        self._file.display = self._which.value != "reset"
        if self._file.value == self._offered != (offered := self._offer()):
            self._offered = offered
            self._file.fill(offered)

    def _offer(self) -> str:
        path = self.parlor.transfers.export_path(
            typed_path("~"), "xlsx" if self._which.value == "xlsx" else None
        )
        return f"~/{path.name}"

    def submit(self) -> None:
        household, transfers = self.parlor.household, self.parlor.transfers
        if self.is_busy:
            return
        if self._which.value == "reset":
            start = partial(
                self.start_job,
                lambda: sentences(tr("Started afresh."), export_words(household.reset(report_progress))),
            )
            self.ask(
                Question(
                    tr("Start afresh?"),
                    emptying_words(),
                    tr("Keep all"),
                    (Answer("r", tr("Reset"), start),),
                )
            )
            return
        path = typed_path(self._file.value)
        if self._which.value == "import":
            self._import(path)
        elif self._which.value == "xlsx":
            self.start_job(
                lambda: export_words(transfers.export_spreadsheet(path, "xlsx", report_progress)),
            )
        else:
            self.start_job(lambda: export_words(transfers.export(path, report_progress)))

    def _import(self, path: Path, *, is_agreed: bool = False, is_own: bool = False) -> None:
        def work() -> str:
            try:
                return import_words(
                    self.parlor.transfers.import_file(
                        path, report_progress, is_agreed=is_agreed, is_own=is_own
                    )
                )
            except OthersExportError as whose:
                answers = [Answer("i", tr("Import"), partial(self._import, path, is_agreed=True))]
                detail = sentences(whose.phrase, OWN_PLACE)
                if whose.may_be_own:
                    answers.append(Answer("m", tr("They are mine"), partial(self._import, path, is_own=True)))
                    detail += "\n\n" + tr(
                        "If you played them yourself on another computer, choose They are mine. "
                        "The league then treats you as one player on both."
                    )
                self._question = Question(tr("Import these games?"), detail, tr("Cancel"), tuple(answers))
                return tr("Nothing was imported.")

        self.start_job(work)

    def show_progress(self, percent: int) -> None:
        self._outcome.text = tr("Working: {percent}%", percent=percent)
        self._outcome.remove_class("-error")

    def show_outcome(self, words: str, *, failed: bool) -> None:
        self._outcome.text = words
        self._outcome.set_class(failed, "-error")
        self.post_message(SettingsChanged())
        if question := self._question:
            self._question = None
            self.ask(question)
