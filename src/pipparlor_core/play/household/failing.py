"""Turns a low-level failure into a message such as "The file was not imported", followed by its cause."""

from collections.abc import Iterator
from contextlib import contextmanager

from pipparlor_core.errors import HalfDoneError, ParlorError, cause_of
from pipparlor_core.phrase import Phrase


@contextmanager
def failing_as(outcome: Phrase) -> Iterator[None]:
    try:
        yield
    except HalfDoneError:
        raise
    except (OSError, ParlorError) as error:
        raise ParlorError(Phrase.joined([outcome, cause_of(error)])) from None
