import errno

from pipparlor_core.phrase import Phrase


class ParlorError(ValueError):
    """Something that a player asked for can't be done. The phrase is one plain line that says why."""

    def __init__(self, text: str, /, **values: object) -> None:
        self.phrase = text if isinstance(text, Phrase) else Phrase(text, **values)
        super().__init__(str(self.phrase))


class IllegalMoveError(ParlorError):
    """The rules refuse a move."""


class HalfDoneError(ParlorError):
    """An operation failed after it had already changed something.

    The message says how to go on. Every other ParlorError leaves everything as it was.
    """


def printable(text: str, limit: int = 40) -> str:
    """Make any text safe to repeat in a one-line message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:limit])
    return shown + "..." if len(text) > limit else shown


class OthersExportError(ParlorError):
    """An import needs the player's agreement, because the export isn't known to be theirs."""

    def __init__(self, question: Phrase, *, may_be_own: bool) -> None:
        super().__init__(question)
        self.may_be_own = may_be_own
        """Whether the export could be the player's own.

        It can't if it is known to be another person's at this computer.
        """


class AddressNeededError(ParlorError):
    """A hosted game can't be resumed until the player chooses where it listens."""

    def __init__(self, addresses: list[str]) -> None:
        super().__init__(
            Phrase("This game doesn't say where it was hosted. Choose the address that your friend used.")
        )
        self.addresses = addresses


class GuestsNameError(ParlorError):
    """A rename was refused because a guest has that name. Merging with the guest would allow it."""


def os_cause(error: OSError) -> Phrase:
    """Return an OSError's cause as a phrase.

    The usual causes are written out here so that they can be translated.
    """
    usual = {
        errno.ENOENT: Phrase("No such file or directory"),
        errno.EACCES: Phrase("Permission denied"),
        errno.ENOSPC: Phrase("No space left on device"),
        errno.EROFS: Phrase("Read-only file system"),
        errno.EISDIR: Phrase("Is a directory"),
        errno.ENOTDIR: Phrase("Not a directory"),
        errno.ECONNREFUSED: Phrase("Connection refused"),
    }
    if isinstance(error.strerror, Phrase):
        return error.strerror
    if error.strerror:
        return usual.get(error.errno or 0) or Phrase.quoted(printable(error.strerror, 120))
    return Phrase("the files are in use")


def cause_of(error: OSError | ParlorError) -> Phrase:
    """Return an error's cause as a whole sentence."""
    return Phrase("{cause}.", cause=os_cause(error)) if isinstance(error, OSError) else error.phrase


def unreadable(path: object, error: OSError) -> Phrase:
    return Phrase("{path} can't be read: {cause}.", path=printable(str(path), 300), cause=os_cause(error))
