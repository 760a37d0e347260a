"""What an export came to."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from pipparlor_core.errors import HalfDoneError, ParlorError
from pipparlor_core.store.transfer.export_file import Contents


class Exported(NamedTuple):
    path: Path
    contents: Contents
    is_spreadsheet: bool = False


@contextmanager
def failing_as(outcome: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ParlorError(f"{outcome} {error.strerror or 'Another window is using the files'}.") from None
    except HalfDoneError:
        raise
    except ParlorError as error:
        raise ParlorError(f"{outcome} {error}") from None
