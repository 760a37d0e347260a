"""Checks and compares players' names and seeds."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import chain, count

from pipparlor_core.errors import ParlorError, printable

NAME_LIMIT = 12
NAMESAKE_MARK = "#"
"""In a league, this sign and the start of an id are added to tell namesakes apart, as in Sam#3f."""
SEED_LIMIT = 200
SEED_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""The characters of a seed that the game draws.

None is easy to misread. Challenge codes depend on this order.
"""
_CODE_POINT_LIMIT = 4 * NAME_LIMIT
_CONTROL_CATEGORIES = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_SPACES = " \u00a0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji are spelled with these.


def clean_name(typed: str) -> str:
    """Check a typed name, and return it without the spaces around it.

    Accents and joiners don't count towards its length.
    """
    check_name(name := typed.strip(_SPACES))
    return name


def check_name(name: str) -> None:
    """Raise ParlorError for a bad stored name.

    Unusual spaces around it are allowed, since older releases stored them.
    """
    too_long = ParlorError("A name can have {name_limit} characters at most.", name_limit=NAME_LIMIT)
    if len(name) > _CODE_POINT_LIMIT:
        raise too_long
    if has_control(name):
        raise ParlorError("A name can't contain control characters.")
    composed = unicodedata.normalize("NFC", name)
    letters = "".join(c for c in composed if c not in _JOINERS and unicodedata.category(c)[0] != "M")
    if not letters.strip():
        raise ParlorError("A name can't be empty.")
    if len(letters) > NAME_LIMIT:
        raise too_long
    if name != name.strip(" \u00a0\u3000"):
        raise ParlorError("A name can't start or end with a space.")


def same_name(one: str, other: str) -> bool:
    return folded(one) == folded(other)


def apart_from(name: str, *taken: str) -> str:
    """Return the name, with a number added if it is the same as one that is taken."""
    folded_names = set(map(folded, taken))
    return next(each for each in chain([name], with_each_number(name)) if folded(each) not in folded_names)


def with_each_number(name: str) -> Iterator[str]:
    """Yield "Sam 2", "Sam 3" and so on, each short enough to be a name."""
    return (f"{name[: NAME_LIMIT - len(str(number)) - 1].rstrip()} {number}" for number in count(2))


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def file_stem(name: str) -> str:
    """Return a name's letters and digits, joined by hyphens, for use in the name of a file."""
    return "-".join(re.findall(r"\w+", folded(name)))


def check_distinct(names: Sequence[str]) -> None:
    for index, name in enumerate(names):
        if any(same_name(name, earlier) for earlier in names[:index]):
            raise ParlorError(
                "Two players are called {name}. Give each their own name.", name=printable(name)
            )


def check_seed(seed: str) -> None:
    if not 1 <= len(seed) <= SEED_LIMIT:
        raise ParlorError("A seed has 1 to {seed_limit} characters.", seed_limit=SEED_LIMIT)
    if has_control(seed):
        raise ParlorError("A seed can't contain control characters.")


def has_control(text: str) -> bool:
    return any(unicodedata.category(char) in _CONTROL_CATEGORIES and char not in _JOINERS for char in text)
