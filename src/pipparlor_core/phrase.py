"""What the core has to say, as a value: which message it is, and what fills its places."""

from collections.abc import Iterable
from typing import Any


class Phrase(str):
    """As text it is English, for logs, the wire and Python. A front end words it in its reader's language."""

    text: str
    """With named places. Catalogues know it by this."""
    values: dict[str, Any]
    context: str = ""
    many: str = ""
    """The plural of `text`. Then one of the values is the `count`."""

    def __new__(cls, text: str, /, **values: object) -> "Phrase":
        return cls._made(text, text, values)

    @classmethod
    def plural(cls, one: str, many: str, count: int, /, **values: object) -> "Phrase":
        made = cls._made(one if count == 1 else many, one, values | {"count": count})
        made.many = many
        return made

    @classmethod
    def within(cls, context: str, text: str, /, **values: object) -> "Phrase":
        """For words that mean something else elsewhere."""
        made = cls(text, **values)
        made.context = context
        return made

    @classmethod
    def quoted(cls, text: str) -> "Phrase":
        """From another program. A sentence of our own is still known to the catalogues."""
        return cls(text.replace("{", "{{").replace("}", "}}"))

    @classmethod
    def verbatim(cls, text: str) -> "Phrase":
        """Make a phrase of a user's own words, which no catalogue translates."""
        made = cls.quoted(text)
        made.context = "a user's own words"
        return made

    @classmethod
    def joined(cls, phrases: "Iterable[Phrase]", between: str = " ") -> "Phrase":
        """Whole sentences, or the items of a list."""
        places = {f"part{number}": each for number, each in enumerate(phrases)}
        return cls(between.join(f"{{{place}}}" for place in places), **places)

    @classmethod
    def _made(cls, english: str, text: str, values: dict[str, object]) -> "Phrase":
        values = {name: getattr(value, "phrase", value) for name, value in values.items()}  # an error has one
        made = str.__new__(cls, english.format(**values))
        made.text, made.values = text, values
        return made

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)
