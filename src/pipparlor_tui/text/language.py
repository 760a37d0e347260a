"""Holds the current language, and translates messages into it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from pipparlor_core.errors import ParlorError
from pipparlor_core.phrase import Phrase
from pipparlor_core.store.settings import DEFAULT_NAME

ENGLISH = "en"
CATALOGUES = Path(__file__).parent.parent / "languages"
_OTHER_WIDTH_IN_ASCII = str.maketrans({"ß": "ss", "œ": "oe", "⌫": "<-", "¡": "", "¿": ""})
"""The ASCII replacements that differ in width from their character, such as "ss" for "ß".

They are made before text is laid out. Any other letter just loses its accent as it is drawn.
"""


class _Reader:
    language = ENGLISH
    catalogue = NullTranslations()
    marks: dict[int, str] = {}
    """A table for str.translate, from English decimal and thousands marks to those of the language."""
    is_program = False
    """Whether the output goes to a pipe or a file."""
    only_ascii = False


def languages() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.mo"))]


def catalogue_of(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    with (CATALOGUES / f"{language}.mo").open("rb") as file:
        return GNUTranslations(file)


def own_name(language: str) -> str:
    # Translators: the name of your language, in your language.
    name = Phrase.within("language", "English")
    return catalogue_of(language).pgettext(name.context, name.text)


def speak(language: str) -> None:
    if language != _Reader.language:
        _Reader.language, _Reader.catalogue = language, catalogue_of(language)
        _Reader.marks = {ord("."): tr_in("decimal mark", "."), ord(","): tr_in("thousands mark", ",")}


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Translate messages into `language` inside the block, without this terminal's limit to ASCII."""
    before, only_ascii = _Reader.language, _Reader.only_ascii
    speak(language)
    _Reader.only_ascii = False
    try:
        yield
    finally:
        speak(before)
        _Reader.only_ascii = only_ascii


def write_for(*, program: bool, only_ascii: bool) -> None:
    _Reader.is_program, _Reader.only_ascii = program, only_ascii


def is_for_program() -> bool:
    """Whether the output goes to a pipe or a file, where boxes and cards are named by their ids."""
    return _Reader.is_program


def tr(text: str, /, **values: object) -> str:
    return _filled(_Reader.catalogue.gettext(text), values)


def tr_n(one: str, many: str, count: int, /, **values: object) -> str:
    return _filled(_Reader.catalogue.ngettext(one, many, count), values | {"count": count})


def tr_in(context: str, text: str, /, **values: object) -> str:
    """Translate a message that has a context, because the same English needs other words elsewhere."""
    return _filled(_Reader.catalogue.pgettext(context, text), values)


def tr_prefixed(text: str, /, **values: object) -> str:
    """Translate a line for a terminal, but leave it in English for a pipe, where scripts match its first
    words.
    """
    return _filled(text, values) if _Reader.is_program else tr(text, **values)


def worded(said: str | ParlorError) -> str:
    """Translate a Phrase or a ParlorError. Any other text is returned as it is."""
    phrase = said.phrase if isinstance(said, ParlorError) else said
    if not isinstance(phrase, Phrase) or not phrase:
        return str(phrase)
    if phrase.many:
        return tr_n(phrase.text, phrase.many, phrase.values["count"], **phrase.values)
    return (
        tr_in(phrase.context, phrase.text, **phrase.values)
        if phrase.context
        else tr(phrase.text, **phrase.values)
    )


def sentences(*parts: str) -> str:
    """Join whole sentences with spaces, leaving out any that is empty."""
    return " ".join(map(worded, filter(None, parts)))


def listed(items: Iterable[str]) -> str:
    return ", ".join(map(shown_name, map(worded, items)))


def number(value: float, spec: str = "") -> str:
    return format(value, spec).translate(_Reader.marks)


def shown_name(name: str) -> str:
    """Return a player's name for display, translating the default name "You", which is stored in English."""
    # Translators: a player who has given no name. It can fill any {name}, so keep verbs away from those.
    return tr_in("name", "You") if name == DEFAULT_NAME else name


class _Number:
    def __init__(self, value: float) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        return number(self._value, spec)


def _filled(text: str, values: dict[str, object]) -> str:
    text = text.translate(_OTHER_WIDTH_IN_ASCII) if _Reader.only_ascii else text
    return text.format(**{place: _in_place(value) for place, value in values.items()})


def _in_place(value: object) -> object:
    if isinstance(value, Phrase | ParlorError):
        return worded(value)
    if isinstance(value, str):
        return shown_name(value)
    return _Number(value) if isinstance(value, int | float) else value


def labelled(label: str, text: str) -> str:
    return tr_in("a label and its text", "{label}: {text}", label=label, text=text)
