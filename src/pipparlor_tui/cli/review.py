from argparse import Namespace
from pathlib import Path

from pipparlor_core.coach.review import review as review_game
from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.game.game import Game
from pipparlor_core.game.record import Record
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.statistics import Statistics
from pipparlor_core.store.documents import read_finished
from pipparlor_core.strategy.table_file import TableKey
from pipparlor_tui.cli.common import advisor_for, open_parlor
from pipparlor_tui.cli.launch import is_plain, open_app
from pipparlor_tui.cli.output import print_json, show, table_of
from pipparlor_tui.text.game import game_title
from pipparlor_tui.text.review import THRESHOLDS, decision_grid, split_grid, verdict


def review(options: Namespace) -> None:
    with open_parlor() as parlor:
        path = _last_game(parlor) if options.file is None else Path(options.file)
        record, game = _read(path)
        if not options.json and not is_plain(options):
            open_app(parlor, options, lambda app: app.review(record, game))
            return
        players = review_game(game, advisor_for(TableKey.of(game.setup)))
        sentence = verdict(record, game, players)
        if options.json:
            print_json(
                {"players": [player.as_json() for player in players], "verdict": sentence, "file": str(path)}
            )
            return
        show(
            f"{game_title(game.setup)}, {record.day}",
            table_of(split_grid(players)),
            sentence,
            *(
                table_of(decision_grid(p.costliest), f"{p.name}: the costliest")
                for p in players
                if p.costliest
            ),
            *(table_of(decision_grid(p.decisions), f"{p.name}: move by move") for p in players),
            THRESHOLDS,
        )
        print(f"Record: {printable(str(path), 1000)}")


def _last_game(parlor: Parlor) -> Path:
    latest = Statistics(parlor).latest
    if not latest:
        raise ParlorError("There is no finished game to review yet.")
    return parlor.store.finished.path(latest[-1].record.id)


def _read(path: Path) -> tuple[Record, Game]:
    name = printable(str(path), 200)
    try:
        return read_finished(path, Record)
    except OSError as error:
        raise ParlorError(f"{name} can't be read: {error.strerror}.") from None
    except ParlorError as error:
        raise ParlorError(f"{name} is no record of a finished game. {error}") from None
