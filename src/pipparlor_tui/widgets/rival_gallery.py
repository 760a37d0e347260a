from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.message import Message

from pipparlor_core.game.rivals import Rival
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.portraits import RIVAL_COLOURS, portrait
from pipparlor_tui.drawing.spans import Span, Spans, beside, centred
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.window import is_roomy


class Gallery(NamedTuple):
    chosen: Rival
    captions: dict[Rival, tuple[str, ...]]


class RivalGallery(Artwork[Gallery]):
    @dataclass
    class Picked(Message):
        rival: Rival

    def paint(self, width: int) -> list[Spans]:
        blocks = []
        for rival, caption in self.view.captions.items():
            chosen, colour = rival is self.view.chosen, RIVAL_COLOURS[rival]
            lines = [
                *portrait(rival, 2 if is_roomy(self.app.size) else 1, self.ink.solid),
                [
                    Span(f" ▶ {rival.title()} ◀ ", bold("dark", colour))
                    if chosen
                    else Span(rival.title(), colour)
                ],
                *([Span(text, "chalk" if chosen else "haze")] for text in caption),
            ]
            blocks.append([centred(line, width // len(Rival)) for line in lines])
        return [centred(line, width) for line in beside(blocks, 0)]

    def on_click(self, event: events.Click) -> None:
        self.post_message(self.Picked(list(Rival)[event.x * len(Rival) // self.size.width]))
