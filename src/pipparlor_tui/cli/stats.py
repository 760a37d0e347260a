from argparse import Namespace

from msgspec import to_builtins
from rich.console import Console
from rich.table import Table

from pipparlor_tui.cli.common import open_parlor
from pipparlor_tui.cli.output import print_json
from pipparlor_tui.words import counted


def stats(options: Namespace) -> None:
    with open_parlor() as parlor:
        parlor.store.shelf.unfinished()
        totals = parlor.store.ledger.checked_totals()
        if options.json:
            print_json(to_builtins(totals))
            return
        table = Table("Mode", "Rules", "Boosts", "Games", "Best", title=counted(totals.games, "game"))
        for tally in totals.tallies:
            table.add_row(
                tally.mode, tally.rules, "yes" if tally.boosts else "no", str(tally.games), str(tally.best)
            )
        Console().print(table)
