"""A language in which one walk through the screens finds both cut text and English that was left.

Each message is its longest translation, with a Cyrillic letter in the place of each Latin one.
"""

import re
from functools import cache

from pipparlor_tui.text.language import CATALOGUES
from tools import words

_PLACE_OR_LETTER = re.compile(r"(\{[^{}]*\})|[^\W\d_]")


def compiled_catalogue():
    catalogue = words.template()
    for message in filter(lambda each: each.id, catalogue):
        wordings = _real_wordings(message)
        if message.pluralizable:
            message.string = tuple(map(_longest_in_cyrillic, zip(*wordings, strict=True)))
        else:
            message.string = _longest_in_cyrillic(wordings)
    return words.compiled(catalogue)


def exaggeration(texts):
    """Return by how many cells these made-up texts, side by side, are wider than in any one real language."""
    known = [_savings()[text] for text in texts if text in _savings()]
    return min(map(sum, zip(*known, strict=True)), default=0)


@cache
def _savings():
    """For each made-up text, how much shorter it is in each real language."""
    savings = {}
    for message in filter(lambda each: each.id and not each.pluralizable, _translations()[0]):
        wordings = _real_wordings(message)
        made_up = _longest_in_cyrillic(wordings)
        saved = [len(made_up) - len(wording) for wording in wordings]
        savings[made_up] = list(map(min, saved, savings.get(made_up, saved)))
    return savings


@cache
def _translations():
    return [words.stored(path) for path in sorted(CATALOGUES.glob("*.po"))]


def _real_wordings(message):
    found = (each.get(message.id, message.context) for each in _translations())
    return [message.id, *(each.string if each and each.string else message.id for each in found)]


def _longest_in_cyrillic(wordings):
    return _PLACE_OR_LETTER.sub(lambda found: found[1] or _cyrillic(found[0]), max(wordings, key=len))


def _cyrillic(letter):
    """Each of a to z gets a letter of its own."""
    return chr((0x410 if letter.isupper() else 0x430) + ord(letter.lower()) % 32)
