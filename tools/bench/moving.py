"""Importing and exporting 10,000 games, and ten times as many."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import cycle
from pathlib import Path

from msgspec import Raw
from msgspec.structs import replace

from pipparlor_core.folders import Folders, replace_file
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.store.documents import encode_document
from pipparlor_core.store.formats import RECORD
from pipparlor_core.store.transfer.export_file import Header, Item, export_lines
from tools.bench.measure import GAME, Figure, usage_of

FEW, MANY, DISTINCT = 10_000, 100_000, 200


def figures(home: Path) -> Iterator[Figure]:
    parlor, records = Parlor(Folders.under(home / "source")), []
    for _ in range(DISTINCT):
        match = parlor.tables.solo("You", PARLOR, False)
        while not match.is_over:
            for held in ((), (0, 1), (0, 1, 2)):
                match.roll(held)
            match.write(match.game.richest_box)
        finished = parlor.store.finished.load(match.record.id)
        assert finished
        records.append(finished.record)

    used = {}
    for count in (FEW, MANY):
        copies = (
            replace(record, id=f"game-{number}", played=record.played - timedelta(hours=number))
            for number, record in zip(range(count), cycle(records))
        )
        path = home / f"{count}.jsonl"
        items = (Item("game", Raw(encode_document(RECORD, each).rstrip())) for each in copies)
        replace_file(path, export_lines(Header("export", 1), items))
        used[count] = usage_of([*GAME, "import", str(path)], home / str(count))
    few, many = used[FEW].cpu_seconds, used[MANY].cpu_seconds
    size = f"{path.stat().st_size / 1e6:.0f} MB file"
    yield Figure(
        "importing a game, among 100,000 / among 10,000",
        many / few * FEW / MANY,
        1.2,
        f"{many:.0f} s, {few:.1f} s",
    )
    yield Figure("peak MB, importing 100,000 games", used[MANY].peak_megabytes, 200, size)
    out = usage_of([*GAME, "export", str(path)], home / str(MANY))
    yield Figure("peak MB, exporting them", out.peak_megabytes, 200, f"{out.cpu_seconds:.0f} s")
