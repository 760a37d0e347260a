from functools import partial

from textual.app import ComposeResult

from pipparlor_core.game.record import Record
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.unfinished import is_resigned_by_deleting
from pipparlor_tui.screens.common.confirm import Answer, Question
from pipparlor_tui.screens.common.job_screen import JobScreen
from pipparlor_tui.screens.menu.resuming import hand_over, resume
from pipparlor_tui.text.dates import short_date
from pipparlor_tui.text.game import games_count, progress
from pipparlor_tui.text.handover import held_result_words
from pipparlor_tui.text.language import tr
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.mode_select import Choice, ModeSelect
from pipparlor_tui.widgets.title_bar import Titles


class UnfinishedScreen(JobScreen):
    BINDINGS = [bind("d delete backspace", "delete", "Delete")]

    def __init__(self, parlor: Parlor) -> None:
        super().__init__(parlor)
        self._select = ModeSelect(())

    def body(self) -> ComposeResult:
        self._list_games()
        yield self._select

    def on_resize(self) -> None:
        self._select.fit_to(self.app.size.height)

    def on_option_list_option_selected(self) -> None:
        if not self.is_busy:
            self._select.chosen.open()

    def _list_games(self) -> None:
        self._waiting, today = self.parlor.unfinished.waiting(), self.parlor.now().date()
        self._results = self.parlor.unfinished.held_results()
        games = [
            (record.played, progress(record, game), partial(resume, self, record.id))
            for record, game in self._waiting
        ]
        games += (
            (each.ended, held_result_words(each), partial(hand_over, self, each)) for each in self._results
        )
        self.title_bar.view = Titles(tr("Unfinished games"), games_count(len(games)))
        self._select.items = [
            Choice("", short_date(time.date(), today), words, go_on) for time, words, go_on in games
        ]
        if not games:
            self.back()

    def action_delete(self) -> None:
        if (at := self._select.highlighted or 0) >= len(self._waiting):
            result = self._results[at - len(self._waiting)]
            drop = partial(self.start_job, lambda: self.parlor.unfinished.drop_hosted_room(result.token))
            detail = tr("{name} will never get it. Your own game stays.", name=result.guest)
            self.ask(
                Question(tr("Delete this result?"), detail, tr("Keep it"), (Answer("d", tr("Delete"), drop),))
            )
            return
        record, game = self._waiting[at]
        resigns = is_resigned_by_deleting(record)
        delete = Answer("d", tr("Resign") if resigns else tr("Delete"), lambda: self._delete(record))
        title = (
            tr("Deleting an Online game resigns it. Resign?") if resigns else tr("Delete this game for good?")
        )
        self.ask(Question(title, progress(record, game), tr("Keep it"), (delete,)))

    def _delete(self, record: Record) -> None:
        if is_resigned_by_deleting(record):
            self.tell(tr("Telling the server..."))
        self.start_job(lambda: self.parlor.unfinished.delete(record))

    def show_outcome(self, words: str, *, failed: bool) -> None:
        self.tell(words) if failed else self._list_games()
