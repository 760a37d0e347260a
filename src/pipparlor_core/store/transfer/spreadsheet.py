"""A row for each card of each finished game, as CSV."""

import codecs
import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal

from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import exists
from pipparlor_core.game.boxes import BOXES
from pipparlor_core.store.finished_games import Finished
from pipparlor_core.store.transfer.export_file import Contents, Exported
from pipparlor_core.store.transfer.replacing import replace_keeping

_COLUMNS = (
    *("date", "game", "mode", "name", *BOXES, "bonus", "extra", "total", "won"),
    *("rules", "boosts", "practice", "left", "rival_level"),
)
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def write_spreadsheet(path: Path, games: Iterable[Finished]) -> Exported:
    """Raises OSError or ParlorError."""
    check_is_spreadsheet(path)
    contents, written = Contents(), set[int]()

    def parts() -> Iterator[bytes]:
        yield _head()
        for finished in games:
            contents.games += 1
            rows = _encoded(_rows(finished), csv.QUOTE_NONNUMERIC)  # some regions split cells at a ;
            written.update(map(hash, rows.splitlines()))
            yield rows

    def holds_more() -> bool:
        return not written.issuperset(map(hash, path.read_bytes().splitlines()[1:]))

    return Exported(path, contents, replace_keeping(path, parts(), holds_more), is_spreadsheet=True)


def check_is_spreadsheet(path: Path) -> None:
    """Raises ParlorError if something else is there."""
    if exists(path) and not (path.is_file() and (is_spreadsheet(path) or not path.stat().st_size)):
        raise ParlorError("Something else has that name, and was left alone.")


def is_spreadsheet(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_head())) == _head()


def _head() -> bytes:
    """Without the mark, Excel takes the file to be in a code page."""
    return codecs.BOM_UTF8 + _encoded([_COLUMNS], csv.QUOTE_MINIMAL)


def _encoded(rows: Iterable[Sequence[object]], quoting: Literal[0, 2]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=quoting).writerows(rows)
    return text.getvalue().encode()


def _rows(finished: Finished) -> Iterator[Sequence[object]]:
    record, game = finished
    setup = game.setup
    for seat, (player, card) in enumerate(zip(setup.players, game.cards, strict=True)):
        name = "'" * player.name.lstrip().startswith(_FORMULA_STARTS) + player.name
        yield (
            *(str(record.day), record.id, setup.mode, name, *card.written),
            *(card.upper_bonus, card.extra_points, card.total, int(seat == record.winner(game))),
            *(setup.rules, int(bool(setup.boosts_dealt[seat])), int(setup.practice), int(seat in game.left)),
            player.computer and player.computer.level,
        )
