import os
import sys
from collections.abc import Sequence
from importlib import import_module

from pipparlor_core.errors import ParlorError
from pipparlor_tui.cli.parser import build_parser


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the arrays are too small to share between threads
    try:
        options = build_parser().parse_args(arguments)
        module, function = options.run.split(":")
        getattr(import_module(f"pipparlor_tui.cli.{module}"), function)(options)
    except ParlorError as error:
        print(f"pipparlor: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
