"""How the commands report: JSON or tables on standard output, progress on standard error."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import TYPE_CHECKING

from pipparlor_core.phrase import Phrase
from pipparlor_tui.text.language import worded

if TYPE_CHECKING:
    from rich.progress import Progress, TaskID
    from rich.table import Table

    from pipparlor_tui.text.grid import Grid


SOLVING = Phrase("Solving the game, once")


def print_json(document: object) -> None:
    print(json.dumps(document))


def rich_table(*headers: str, title: str = "") -> "Table":
    """Return an empty Rich table with these headers. A header that starts with > is aligned right."""
    from rich.box import SIMPLE_HEAD
    from rich.table import Table

    made = Table(title=title, title_justify="left", title_style="bold", box=SIMPLE_HEAD, show_edge=False)
    for header in headers:
        made.add_column(header.lstrip(">"), justify="right" if header.startswith(">") else "left")
    return made


def table_of(grid: "Grid", title: str = "") -> "Table":
    made = rich_table(*grid.headers, title=title)
    for row in grid.rows:
        made.add_row(*row)
    return made


def show(*blocks: "str | Table") -> None:
    """Print texts and tables, with a blank line between them. Nothing is read as markup."""
    from rich.console import Console

    class Output(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError  # Rich itself would exit with status 1.

    # We print through Rich because it can draw on the classic Windows console.
    console = Output(markup=False, emoji=False, highlight=False)
    for number, block in enumerate(filter(None, blocks)):
        if number:
            console.print()
        console.print(worded(block) if isinstance(block, str) else block)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Give a function that takes the share of the work that is done.

    On a terminal, its first call shows a progress bar.
    """
    if not sys.stderr or not sys.stderr.isatty():
        yield lambda share: None
        return
    with ExitStack() as stack:

        @cache
        def started() -> tuple["Progress", "TaskID"]:
            from rich.console import Console
            from rich.progress import Progress

            bar = stack.enter_context(
                Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
            )
            return bar, bar.add_task(worded(label), total=1)

        def report(share: float) -> None:
            bar, task = started()
            bar.update(task, completed=share)

        yield report
