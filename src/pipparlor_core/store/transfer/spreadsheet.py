"""A row for each card of each finished game, as CSV."""

import codecs
import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal

from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import exists, replace_file
from pipparlor_core.game.boxes import BOXES
from pipparlor_core.store.finished_games import Finished

_COLUMNS = (
    *("date", "game", "mode", "name", *BOXES, "bonus", "extra", "total", "won"),
    *("rules", "boosts", "practice", "left", "rival_level"),
)
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def write_spreadsheet(path: Path, games: Iterable[Finished]) -> int:
    """Whole or not at all. Gives the number of games. Raises OSError or ParlorError."""
    check_is_spreadsheet(path)
    if not path.parent.is_dir():
        raise ParlorError("Its folder does not exist.")
    written = 0

    def parts() -> Iterator[bytes]:
        nonlocal written
        yield _head()
        for finished in games:
            written += 1
            yield _encoded(_rows(finished), csv.QUOTE_NONNUMERIC)  # some regions split cells at a ;

    replace_file(path.resolve(), parts())
    return written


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
