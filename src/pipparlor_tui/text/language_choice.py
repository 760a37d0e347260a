"""Which language to speak: the command line's, else the person's own, else the system's."""

import locale
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from pipparlor_tui.text.language import ENGLISH, languages, speak, worded


class _Run:
    forced_language: str | None = None


def force_language(wanted: str | None) -> None:
    """Use this language for the rest of the run, whatever the settings say."""
    _Run.forced_language = wanted


def follow_setting(setting: str) -> None:
    wanted = _Run.forced_language or setting
    speak(shipped([wanted] if wanted else _system_languages()))


def print_aside(*said: str) -> None:
    """Print a message to standard error.

    If that isn't a terminal, it is in English unless --language was given.
    """
    is_for_reader = _Run.forced_language or (sys.stderr and sys.stderr.isatty())
    print(*map(worded if is_for_reader else str, said), file=sys.stderr, flush=True)


def shipped(wanted: list[str]) -> str:
    """Return the first of the wanted languages that we have a catalogue for, preferring the same
    country's form.
    """
    known = languages() if wanted else []
    for words in (re.split("[-_.@]", each.strip().lower()) for each in wanted):
        alike = [each for each in known if each.lower().split("_")[0] == words[0]]
        if alike:
            return next((each for each in alike if each.lower() == "_".join(words[:2])), alike[0])
    return ENGLISH


def _system_languages() -> list[str]:
    if chosen := next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None):
        is_neutral = chosen.partition(".")[0] in ("C", "POSIX")
        return [] if is_neutral else [*os.environ.get("LANGUAGE", "").split(":"), chosen]
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ENGLISH)]
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError, KeyError):
            stored = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
            return list(plistlib.loads(stored)["AppleLanguages"])
    return []
