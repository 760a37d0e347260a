"""What the commands share."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.parsing import parse_choice
from pipparlor_core.game.rules import Rules
from pipparlor_core.play.parlor import Parlor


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


def print_json(document: object) -> None:
    print(json.dumps(document))
