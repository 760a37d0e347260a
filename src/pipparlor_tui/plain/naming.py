"""Asks an unnamed player for a name, in line mode, before printing a message that they will
send to friends.
"""

import sys

from pipparlor_core.errors import ParlorError
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.store.settings import is_unnamed, own_name
from pipparlor_tui.plain.terminal import typed_lines
from pipparlor_tui.text.game import ASK_NAME
from pipparlor_tui.text.language import worded


def ask_name_if_unnamed(parlor: Parlor, name: str) -> None:
    """If `name` is still the default and there is a terminal, ask for a name until one is given or the
    input ends.
    """
    can_ask = all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))
    while can_ask and is_unnamed(name):
        print(worded(ASK_NAME), end=" ", file=sys.stderr, flush=True)
        if (typed := next(typed_lines(), None)) is None:
            return
        try:
            parlor.profile.change_settings(name=(name := own_name(typed)))
        except ParlorError as error:
            print(worded(error), file=sys.stderr)
