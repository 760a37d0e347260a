"""Puts what came of a command before the cause of its failure."""

from collections.abc import Iterator
from contextlib import contextmanager

from pipparlor_core.errors import HalfDoneError, ParlorError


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
