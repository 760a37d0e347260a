"""What the commands share."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import Folders
from pipparlor_core.game.parsing import parse_choice
from pipparlor_core.game.rules import Rules
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.strategy.supply import Supply
from pipparlor_core.strategy.table_file import TableKey
from pipparlor_tui.cli.output import progress_bar

if TYPE_CHECKING:
    from pipparlor_core.strategy.advisor import Advisor


@contextmanager
def open_parlor() -> Iterator[Parlor]:
    parlor = Parlor()
    try:
        yield parlor
    finally:
        parlor.close()
        for notice in parlor.store.files.take_notices():
            print(f"Notice: {notice}", file=sys.stderr)


def rules_of(options: Namespace, default: Rules = Rules.PARLOR) -> Rules:
    try:
        return default if options.rules is None else parse_choice(Rules, options.rules)
    except ParlorError as error:
        raise ParlorError(f"--rules: {error}") from None


def advisor_for(key: TableKey) -> "Advisor":
    with progress_bar(f"Solving the {key.rules} rules, once") as report:
        return Supply(Folders.of_user().cache).wait(key, report)
