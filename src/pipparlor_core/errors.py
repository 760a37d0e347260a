class ParlorError(ValueError):
    """Something that a player asked for can't be done. The message is one plain line that says why."""


class IllegalMoveError(ParlorError):
    """The rules refuse a move."""


class HalfDoneError(ParlorError):
    """Unlike any other, it comes after something has changed. The message says how to go on."""


def printable(text: str, limit: int = 40) -> str:
    """Make any text safe to repeat in a one-line message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:limit])
    return shown + "..." if len(text) > limit else shown


class OthersExportError(ParlorError):
    """An import that needs a yes. The message says whose games would become whose."""


class GuestsNameError(ParlorError):
    """A rename onto a guest's name, which a merge of the two would allow."""
