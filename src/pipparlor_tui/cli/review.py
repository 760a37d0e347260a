from argparse import Namespace
from pathlib import Path

from pipparlor_core.errors import printable
from pipparlor_tui.cli.common import open_parlor
from pipparlor_tui.cli.launch import is_plain, open_app
from pipparlor_tui.cli.output import SOLVING, print_json, progress_bar, show, table_of
from pipparlor_tui.routes import Review
from pipparlor_tui.text.game import game_title
from pipparlor_tui.text.review import THRESHOLDS, decision_grid, split_grid, verdict_words


def review(options: Namespace) -> None:
    with open_parlor() as parlor:
        found = parlor.review_last() if options.file is None else parlor.review_file(Path(options.file))
        record, game, path = found.record, found.game, found.path
        if not options.json and not is_plain(options):
            open_app(parlor, options, Review(found))
            return
        with progress_bar(SOLVING) as report:
            found.wait(report)
        players, sentence = found.players, verdict_words(found)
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
