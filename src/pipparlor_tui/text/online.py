"""What is said about hosting and connections."""

from collections.abc import Sequence
from math import ceil

from pipparlor_core.game import clocks
from pipparlor_core.online.client.own_address import LOOPBACK
from pipparlor_core.play.online.session import OnlineSession


def hosting_notice(addresses: Sequence[str]) -> str:
    first, *others = addresses
    if first == LOOPBACK:
        return "The game will host this room for this machine alone, on no network."
    listening = f"The game will host this room itself, and listen to your network at {first} until you leave."
    return f"{listening} {other_addresses(others)}".strip()


def other_addresses(others: Sequence[str]) -> str:
    return (
        f"If that is the wrong network, put one of these in the link: {', '.join(others)}." if others else ""
    )


def reconnecting(session: OnlineSession) -> str:
    why = f" ({session.trouble})" if session.trouble else ""
    return f"No connection to {session.server}{why}. Trying again for a minute."


def clock_words(session: OnlineSession) -> str:
    """Nothing until the server has named it."""
    return f"The clock: {span_words(session.move_seconds)} a move." if session.move_seconds else ""


def span_words(seconds: float) -> str:
    if seconds == clocks.LONGEST:
        return "a day"
    size, unit = next(
        (pair for pair in ((3600, "hour"), (60, "minute")) if not seconds % pair[0]), (1, "second")
    )
    return f"{seconds / size:g} {unit}{'s' * (seconds != size)}"


def time_left_words(seconds: float) -> str:
    if seconds <= clocks.SLOW_OVER:
        return f"{ceil(seconds)}s"
    hours, minutes = divmod(int(seconds // 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"
