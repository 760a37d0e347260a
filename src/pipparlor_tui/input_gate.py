"""Makes sure that keys which are typed quickly are handled in order, each on the right screen."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from textual import events
from textual.app import App
from textual.message_pump import MessagePump
from textual.widget import Widget

_PAINT_SECONDS = 0.008
"""The pause before taking more input when no key is waiting, so that the repaint goes first."""
_MOST_ROUNDS = 100
"""The most rounds of messages to wait for before letting the next key in.

The limit means that a screen which is never quiet still gets its keys.
"""


class InputGate:
    """Holds back each key or click until the previous one has been completely handled.

    A key's effect travels as messages, from a control to its screen to the app. Without the gate, the next
    key could overtake them and land on the screen that is about to close.
    """

    def __init__(self, app: App[None], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app, self._deliver = app, deliver
        self._waiting: deque[events.Event] = deque()
        self._settling: asyncio.Task[None] | None = None

    @property
    def is_open(self) -> bool:
        return self._settling is None

    async def admit(self, event: events.Event) -> None:
        self._waiting.append(event)
        if self.is_open:
            await self._let_in()

    async def _let_in(self) -> None:
        await self._deliver(self._waiting.popleft())
        self._settling = asyncio.create_task(self._settle())

    async def _settle(self) -> None:
        app = self._app
        if not self._waiting:
            await asyncio.sleep(_PAINT_SECONDS)
        for _ in range(_MOST_ROUNDS):
            if not app.screen_stack:
                return
            screen = app.screen
            await _caught_up(screen)
            await _marker_in(app)
            busy = [node for node in screen.walk_children(Widget, with_self=True) if node.message_queue_size]
            if not busy and app.screen_stack[-1:] == [screen]:
                break
            for node in busy:
                await _caught_up(node)
        if self._waiting:
            app.call_later(self._let_in)
        else:
            self._settling = None


def _marker_in(node: MessagePump) -> asyncio.Future[None]:
    """Return a future that is done once the node has handled the messages that it has now."""
    done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
    node.call_later(lambda: None if done.done() else done.set_result(None))
    return done


async def _caught_up(widget: Widget) -> None:
    if widget.is_running:  # A widget may close before it reaches the marker.
        await asyncio.wait([_marker_in(widget), widget.task], return_when=asyncio.FIRST_COMPLETED)


class EnterAfterPaste(events.Key):
    """An Enter key that arrived as the end of pasted text.

    A text field accepts it, and everything else ignores it.
    """
