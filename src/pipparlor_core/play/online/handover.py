"""Restarts the player's own server after a game, so that a friend who was cut off can still get
the result.
"""

from pipparlor_core.online.client.hosting import Host
from pipparlor_core.store.online_notes import HeldResult
from pipparlor_core.store.store import Store


class Handover:
    def __init__(self, store: Store, result: HeldResult) -> None:
        """Start the server from which the friend can fetch the result.

        Raise ParlorError if its address is unavailable.
        """
        self.result, self._notes = result, store.online_notes
        self._host = Host(store.files.data, result.token, result.address, result.address, (result.port,))

    @property
    def is_done(self) -> bool:
        return not self._host.awaits_receipt

    def close(self) -> None:
        if is_done := self.is_done:
            self._notes.drop_result(self.result.token)
        self._host.close(keeps_room=not is_done)
