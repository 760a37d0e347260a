"""Settles the language before the command line is read in full, since its help and errors need it."""

import sys
from itertools import pairwise

from pipparlor_core.folders import Folders
from pipparlor_tui.text.ascii import locale_is_utf8
from pipparlor_tui.text.language import ENGLISH, write_for
from pipparlor_tui.text.language_choice import follow_setting, insist_on


def choose_language(arguments: list[str]) -> None:
    """What a program reads is English unless it asks, and JSON always is."""
    is_program = not (sys.stdout and sys.stdout.isatty())
    write_for(program=is_program, only_ascii="--ascii" in arguments or not locale_is_utf8())
    asked = _value_of("--language", arguments)
    insist_on(ENGLISH if "--json" in arguments or (is_program and not asked) else asked)
    if asked or is_program or not arguments:  # the menu reads the person's settings soon enough
        follow_setting("")
    else:
        from pipparlor_core.play.household.language import language_setting

        follow_setting(language_setting(Folders.of_user(), _value_of("--player", arguments)))


def _value_of(option: str, arguments: list[str]) -> str | None:
    words = [
        word
        for argument in arguments
        for word in (argument.split("=", 1) if argument.startswith("--") else [argument])
    ]
    return next((value for name, value in reversed(list(pairwise(words))) if name == option), None)
