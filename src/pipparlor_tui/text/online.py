"""Builds the messages about hosting an Online game, and about its connection."""

from math import ceil

from pipparlor_core.game import clocks
from pipparlor_core.play.online.match import OnlineMatch
from pipparlor_core.play.online.session import OnlineSession
from pipparlor_tui.text.language import sentences, tr, tr_n


def hosting_notice(address: str) -> str:
    if _is_private(address):
        return tr(
            "The game will host this room itself, and listen to this machine alone at {address} until you "
            "leave.",
            address=address,
        )
    return tr(
        "The game will host this room itself, and listen to your network at {address} until you leave.",
        address=address,
    )


def hosting_words(session: OnlineSession) -> str:
    if session.host is None:
        return ""
    address = session.host.address
    if _is_private(address):
        return tr(
            "This game hosts the room, and listens to this machine alone at {address}.", address=address
        )
    return tr("This game hosts the room, and listens to your network at {address}.", address=address)


def _is_private(address: str) -> bool:
    return address.startswith("127.")


def reconnecting(session: OnlineSession) -> str:
    if session.is_hosted and not session.host and session.match:
        return tr(
            "{name} hosts this game, and can't be reached ({cause}). Ask them to choose Continue.",
            name=session.match.other_name,
            cause=session.trouble,
        )
    return tr(
        "No connection to {server} ({cause}). Trying again for a minute.",
        server=session.server,
        cause=session.trouble,
    )


def clock_words(session: OnlineSession) -> str:
    """Describe an Online game's time limit for a move, or return nothing until the server has
    announced it.
    """
    if not session.move_seconds:
        return ""
    clock = tr("The clock: {time} a move.", time=span_words(session.move_seconds))
    return sentences(clock, tr("It stops while either is away.") if session.is_hosted else "")


def span_words(seconds: float) -> str:
    if seconds == clocks.LONGEST:
        return tr("1 day")
    if not seconds % 3600:
        return tr_n("{count} hour", "{count} hours", int(seconds // 3600))
    if not seconds % 60:
        return tr_n("{count} minute", "{count} minutes", int(seconds // 60))
    return tr_n("{seconds:g} second", "{seconds:g} seconds", 1 if seconds == 1 else 2, seconds=seconds)


def time_left_words(seconds: float) -> str:
    if seconds <= clocks.SLOW_OVER:
        return tr("{seconds}s", seconds=ceil(seconds))
    hours, minutes = divmod(int(seconds // 60), 60)
    return (
        tr("{hours} h {minutes} min", hours=hours, minutes=minutes)
        if hours
        else tr("{minutes} min", minutes=minutes)
    )


def paused_words(match: OnlineMatch) -> str:
    return tr("{name} is away. The game waits, with its clock stopped.", name=match.other_name)
