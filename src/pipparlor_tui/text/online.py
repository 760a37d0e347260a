"""What is said about hosting and connections."""

from collections.abc import Sequence
from math import ceil

from pipparlor_core.game import clocks
from pipparlor_core.play.online.match import OnlineMatch
from pipparlor_core.play.online.session import OnlineSession


def hosting_notice(address: str) -> str:
    return f"The game will host this room itself, and listen {_where([address])} until you leave."


def hosting_words(session: OnlineSession) -> str:
    return f"This game hosts the room, and listens {_where(session.host.addresses)}." if session.host else ""


def _where(addresses: Sequence[str]) -> str:
    is_private = all(address.startswith("127.") for address in addresses)
    return f"{'to this machine alone' if is_private else 'to your network'} at {', '.join(addresses)}"


def reconnecting(session: OnlineSession) -> str:
    why = f" ({session.trouble})" if session.trouble else ""
    return f"No connection to {session.server}{why}. Trying again for a minute."


def clock_words(session: OnlineSession) -> str:
    """Nothing until the server has named it."""
    stops = " It stops while either is away." * session.is_hosted
    return f"The clock: {span_words(session.move_seconds)} a move.{stops}" if session.move_seconds else ""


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


def paused_words(match: OnlineMatch) -> str:
    return f"{match.other_name} is away. The game waits, with its clock stopped."
