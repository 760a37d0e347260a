"""Translations of argparse's own messages."""

import argparse

from pipparlor_core.phrase import Phrase
from pipparlor_tui.text.language import worded

_OWN_WORDS = (
    Phrase("usage: "),
    Phrase("options"),
    Phrase("positional arguments"),
    Phrase("show this help message and exit"),
    Phrase("unrecognized arguments: %s"),
    Phrase("the following arguments are required: %s"),
    Phrase("argument %(argument_name)s: %(message)s"),
    Phrase("expected one argument"),
    Phrase("expected at least one argument"),
    Phrase("not allowed with argument %s"),
    Phrase("invalid %(type)s value: %(value)r"),
    Phrase("invalid choice: %(value)r (choose from %(choices)s)"),
)


def word_argparse() -> None:
    """Make argparse use our catalogues for its own messages, since the system has none for it."""
    known = {phrase.text: phrase for phrase in _OWN_WORDS}
    vars(argparse)["_"] = lambda text: worded(known[text]) if text in known else text
