"""What is said about hosting and connections."""

from collections.abc import Sequence

from pipparlor_core.online.client.own_address import LOOPBACK
from pipparlor_core.play.online_session import OnlineSession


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
