"""Set-up: only what a mode needs, with last time's choices filled in."""

from typing import Any

from pipparlor_core.game.setup import Mode
from pipparlor_tui.look.die import die
from pipparlor_tui.look.lines import Line, Span, beside, centred
from pipparlor_tui.screens.form import BOOSTS, NAME_NOTE, RULES, Field, FormScreen
from pipparlor_tui.widgets.form import Chooser, TextField


class SetupScreen(FormScreen):
    MODE: Mode

    def titles(self) -> tuple[str, str]:
        return self.MODE.title(), "Set-up"

    def dice_heading(self, faces: list[int], caption: str, width: int) -> list[Line]:
        dice = beside([die(face, 12 if self.roomy else 7) for face in faces], 2)
        return [centred(line, width) for line in (*dice, [Span(caption, "bold gold")], [])]


class SoloSetup(SetupScreen):
    MODE = Mode.SOLO

    def fields(self) -> list[Field]:
        settings = self.parlor.settings
        return [
            TextField("name", "Your name", settings.name, NAME_NOTE),
            Chooser("rules", "Rules", RULES, settings.rules),
            Chooser("boosts", "Boosts", BOOSTS, settings.boosts),
        ]

    def heading(self, width: int) -> list[Line]:
        values = self.values()
        tally = self.parlor.store.ledger.totals().tally(self.MODE, values["rules"], values["boosts"])
        caption = f"The score to beat: {tally.best}" if tally else "Your first game sets the score to beat."
        return self.dice_heading([1], caption, width)

    async def submit(self, values: dict[str, Any]) -> None:
        match = self.parlor.solo(**values)
        self.parlor.store.settings.change(**values | {"name": match.game.name})
        await self.parlor_app.play(match)


class FriendsSetup(SetupScreen):
    MODE = Mode.FRIENDS

    def fields(self) -> list[Field]:
        settings = self.parlor.settings
        names = [*(settings.friends or ("Player 1", "Player 2")), "", "", ""]
        seats: list[Field] = [
            TextField(
                f"seat{seat}", f"Player {seat + 1}", names[seat], NAME_NOTE, "" if seat < 2 else "empty seat"
            )
            for seat in range(4)
        ]
        return [*seats, Chooser("rules", "Rules", RULES, settings.rules)]

    def _names(self) -> list[str]:
        names = [self.values()[f"seat{seat}"] for seat in range(4)]
        return names[:2] + [name for name in names[2:] if name.strip()]

    def heading(self, width: int) -> list[Line]:
        faces = list(range(1, len(self._names()) + 1))
        lines = self.dice_heading(faces, "Who is playing? The first name rolls first.", width)
        return lines if self.roomy else lines[:-2]

    async def submit(self, values: dict[str, Any]) -> None:
        match = self.parlor.friends(self._names(), values["rules"])
        self.parlor.store.settings.change(friends=tuple(match.game.setup.names), rules=values["rules"])
        await self.parlor_app.play(match)


SET_UP: dict[Mode, type[SetupScreen]] = {screen.MODE: screen for screen in (SoloSetup, FriendsSetup)}
