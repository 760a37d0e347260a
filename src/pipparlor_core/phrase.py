"""Defines a message that can be translated later. It holds an English template and the values to fill in."""

from collections.abc import Iterable
from typing import Any


class Phrase(str):
    """A message that a front end can translate.

    Used as a plain string, as in logs and the protocol, it is English.
    """

    text: str
    """The English message with its named places, which is also its key in the catalogues."""
    values: dict[str, Any]
    context: str = ""
    many: str = ""
    """The plural form of `text`, if it has one. The value called `count` then chooses between them."""

    def __new__(cls, text: str, /, **values: object) -> "Phrase":
        return cls._made(text, text, values)

    @classmethod
    def plural(cls, one: str, many: str, count: int, /, **values: object) -> "Phrase":
        made = cls._made(one if count == 1 else many, one, values | {"count": count})
        made.many = many
        return made

    @classmethod
    def within(cls, context: str, text: str, /, **values: object) -> "Phrase":
        """Make a phrase with a context, for a word that needs different translations in different places."""
        made = cls(text, **values)
        made.context = context
        return made

    @classmethod
    def quoted(cls, text: str) -> "Phrase":
        """Wrap text that came from elsewhere, such as a server's error, as a message to show.

        If it matches one of the game's own messages, it is still translated.
        """
        return cls(text.replace("{", "{{").replace("}", "}}"))

    @classmethod
    def verbatim(cls, text: str) -> "Phrase":
        """Make a phrase of a user's own words, which no catalogue translates."""
        made = cls.quoted(text)
        made.context = "a user's own words"
        return made

    @classmethod
    def joined(cls, phrases: "Iterable[Phrase]", between: str = " ") -> "Phrase":
        """Join sentences, or the items of a list, into one phrase."""
        places = {f"part{number}": each for number, each in enumerate(phrases)}
        return cls(between.join(f"{{{place}}}" for place in places), **places)

    @classmethod
    def _made(cls, english: str, text: str, values: dict[str, object]) -> "Phrase":
        # An error is replaced by its phrase.
        values = {name: getattr(value, "phrase", value) for name, value in values.items()}
        made = str.__new__(cls, english.format(**values))
        made.text, made.values = text, values
        return made

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)
