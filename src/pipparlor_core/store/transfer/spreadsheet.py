"""Exports the finished games as an Excel workbook or a CSV file, with one row for each player
in each game.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import exists
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.game import Game
from pipparlor_core.game.record import Record
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.store.transfer.csv_sheet import CsvSheet, Row
from pipparlor_core.store.transfer.export_file import Contents, Exported
from pipparlor_core.store.transfer.replacing import replace_keeping

SheetKind = Literal["xlsx", "csv"]
_LATER_BOXES = (Box.ONE_PAIR, Box.TWO_PAIRS, Box.FIVE_AGAIN)
"""The boxes whose columns come last, so that the other columns stay where programs expect them."""
COLUMNS = (
    *("date", "game", "mode", "name", *map(str, PARLOR.boxes), "bonus", "extra", "total", "won"),
    *("rules", "boosts", "practice", "left", "rival_level", *map(str, _LATER_BOXES)),
)


def write_spreadsheet(path: Path, kind: SheetKind, games: Iterable[tuple[Record, Game]]) -> Exported:
    """Write the games as a spreadsheet, or raise OSError or ParlorError.

    An existing workbook is always kept as a copy, since it may hold the user's own charts and comments.
    """
    check_is_spreadsheet(path, kind)
    contents = Contents()

    def rows() -> Iterator[Row]:
        for finished in games:
            contents.games += 1
            yield from _rows(finished)

    if kind == "csv":
        sheet = CsvSheet(COLUMNS)
        kept = replace_keeping(path, sheet.encoded(rows()), lambda: sheet.lacks_any_of(path))
    else:
        from pipparlor_core.store.transfer.workbook_sheet import workbook_bytes  # It is slow to import.

        kept = replace_keeping(path, [workbook_bytes(COLUMNS, rows())], lambda: True)
    return Exported(path, contents, kept, is_spreadsheet=True)


def check_is_spreadsheet(path: Path, kind: SheetKind) -> None:
    """Raise ParlorError if the path is a folder or a device, or if writing a CSV there would destroy some
    other file.
    """
    if not exists(path):
        return
    if not path.is_file() or (kind == "csv" and path.stat().st_size and not CsvSheet(COLUMNS).is_like(path)):
        raise ParlorError("Something else has that name, and was left alone.")


def _rows(finished: tuple[Record, Game]) -> Iterator[Row]:
    record, game = finished
    setup = game.setup
    for seat, (player, card) in enumerate(zip(setup.players, game.cards, strict=True)):
        points = dict(zip(setup.rules.boxes, card.written, strict=True))
        yield (
            *(
                record.day,
                record.id,
                str(setup.mode),
                player.name,
                *(points.get(box) for box in PARLOR.boxes),
            ),
            *(card.upper_bonus, card.extra_points, card.total, int(seat == record.winner(game))),
            *(
                str(setup.rules),
                int(bool(setup.boosts_dealt[seat])),
                int(setup.practice),
                int(seat in game.left),
            ),
            str(player.computer.level) if player.computer else None,
            *map(points.get, _LATER_BOXES),
        )
