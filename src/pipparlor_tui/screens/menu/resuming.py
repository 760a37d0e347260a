"""Resumes an unfinished game, or hosts a finished one again so that its guest can fetch the result."""

from functools import partial

from pipparlor_core.errors import AddressNeededError
from pipparlor_core.play.unfinished import HeldResult
from pipparlor_tui.routes import Play
from pipparlor_tui.screens.common.parlor_screen import ParlorScreen
from pipparlor_tui.text.language import tr, worded

_MOST_ADDRESSES = 3
"""The most addresses that fit side by side in the dialog. Any other can be given with `resume --address`."""


def resume(screen: ParlorScreen, game_id: str, address: str | None = None) -> None:
    with screen.telling_refusals():
        try:
            screen.go(Play(screen.parlor.unfinished.resume(game_id, address)))
        except AddressNeededError as needed:
            from pipparlor_tui.screens.common.confirm import Answer, Question

            # The menu hangs up as it comes back to the top, so the game must open after that.
            answers = tuple(
                Answer(str(number), each, partial(screen.call_after_refresh, resume, screen, game_id, each))
                for number, each in enumerate(needed.addresses[:_MOST_ADDRESSES], 1)
            )
            screen.ask(Question(tr("Host it at which address?"), worded(needed), tr("Cancel"), answers))


def hand_over(screen: ParlorScreen, result: HeldResult) -> None:
    with screen.telling_refusals():
        screen.parlor.online.hand_over(result)
        screen.go("handover")
