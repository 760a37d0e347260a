"""Backs up a person's games to an export and then deletes them, when the person is reset or removed."""

from collections.abc import Callable
from pathlib import Path

from pipparlor_core.errors import HalfDoneError, ParlorError, cause_of, printable
from pipparlor_core.jobs import Progress, checkpoint
from pipparlor_core.phrase import Phrase
from pipparlor_core.store.people.kept_games import KeptGames
from pipparlor_core.store.received_games import Received
from pipparlor_core.store.settings import Settings
from pipparlor_core.store.store import Store
from pipparlor_core.store.transfer.export_file import Exported
from pipparlor_core.store.transfer.export_owner import Owner
from pipparlor_core.store.transfer.exporting import export


def export_and_empty(
    store: Store,
    path: Path,
    owner: Owner,
    kept: KeptGames,
    on_progress: Progress,
    afterwards: Callable[[], object],
) -> Exported:
    """Export a person's games and then delete them, as for a reset.

    The settings stay, and so does any file that couldn't be exported. Ctrl+C during the export changes
    nothing, and after it is delayed until `afterwards` has run.
    """
    with store.jobs.stopped():
        store.counter.totals(on_progress)
        store.unfinished.settle_ended()  # This takes a claim, so it must come before the claims are frozen.
        with store.claims.frozen() as taken:
            if taken:
                raise ParlorError("These games are open in another window. Close it first.")
            waiting = [record for record, _ in store.unfinished.waiting()]
            if any(record.ticket for record in waiting):
                raise ParlorError("An Online game is still in play. Finish or delete it first.")
            received = store.received.read()
            written, exported = export(store, path, owner, on_progress)
            kept.keep(store, owner.id, owner.directory)

            def empty() -> None:
                _empty(store, [record.id for record in waiting], exported, received)
                afterwards()

            backup = Phrase("Importing {path} brings everything back.", path=printable(str(path), 1000))
            try:
                empty()
                checkpoint()
            except (OSError, ParlorError) as error:
                raise HalfDoneError(
                    "It stopped half way: {cause} {backup}", cause=cause_of(error), backup=backup
                ) from None
            except BaseException:
                store.files.tell(
                    Phrase("It was too late to stop, so it was finished. {backup}", backup=backup)
                )
                empty()
                raise
    return written


def _empty(store: Store, unfinished: list[str], finished: list[str], received: list[Received]) -> None:
    for game_id in unfinished:
        store.unfinished.remove(game_id)
    store.received.remove_all(received)
    store.groups.forget()
    store.wallet.forget()
    store.training.forget()
    store.counter.remove(finished)
    default, current = Settings(), store.settings.current
    store.settings.change(
        theme=current.theme if store.wallet.owns(current.theme) else default.theme,
        dice=current.dice if store.wallet.owns(current.dice) else default.dice,
    )
