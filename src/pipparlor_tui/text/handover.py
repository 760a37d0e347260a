"""Builds the messages for the host of an Online game whose friend was cut off before getting the result."""

from typing import TYPE_CHECKING

from pipparlor_tui.text.language import tr

if TYPE_CHECKING:
    from pipparlor_core.play.unfinished import HeldResult


def held_result_words(result: "HeldResult") -> str:
    return tr("Online: hand the result to {name}", name=result.guest)


def handover_words(result: "HeldResult") -> str:
    return tr(
        "{name} missed the end of your game. Stay here while they choose Continue, or run pipparlor resume. "
        "The game listens at {address} until you leave.",
        name=result.guest,
        address=result.address,
    )


def handed_over_words(result: "HeldResult") -> str:
    return tr("{name} has the result.", name=result.guest)
