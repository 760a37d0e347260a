"""Set-up: only what a mode needs, with last time's choices filled in."""

from functools import cached_property
from typing import Any

from pipparlor_core.career.totals import Totals
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.setup import Computer, Mode
from pipparlor_core.strategy.figures import measured
from pipparlor_tui.drawing.die import die
from pipparlor_tui.drawing.portraits import portrait
from pipparlor_tui.drawing.spans import Span, Spans, beside, centred, on
from pipparlor_tui.screens.form import BOOSTS, NAME_NOTE, RULES, Field, FormScreen
from pipparlor_tui.text.game import duel_words
from pipparlor_tui.text.rivals import CHARACTERS
from pipparlor_tui.widgets.form import Chooser, TextField

_RIVAL_NOTE = "Your wins and losses are kept for each level, with and without boosts."
_LEVELS = {
    Level.EASY: ("Easy", "A beginner who grabs points and misjudges holds."),
    Level.NORMAL: ("Normal", "A good family player."),
    Level.HARD: ("Hard", "An expert. Nova never makes a mistake."),
}


class SetupScreen(FormScreen):
    MODE: Mode

    @cached_property
    def totals(self) -> Totals:
        """Read once: a heading is repainted at every key."""
        return self.parlor.totals()

    def titles(self) -> tuple[str, str]:
        return self.MODE.title(), "Set-up"

    def dice_heading(self, faces: list[int], caption: str, width: int) -> list[Spans]:
        dice = beside([die(face, 12 if self.roomy else 7, self.ink.solid) for face in faces], 2)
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

    def heading(self, width: int) -> list[Spans]:
        values = self.values()
        tally = self.totals.tally(self.MODE, values["rules"], values["boosts"])
        caption = f"The score to beat: {tally.best}" if tally else "Your first game sets the score to beat."
        return self.dice_heading([1], caption, width)

    async def submit(self, values: dict[str, Any]) -> None:
        match = self.parlor.solo(**values)
        self.parlor.change_settings(**values | {"name": match.game.name})
        await self.parlor_app.play(match)


class RivalSetup(SetupScreen):
    MODE = Mode.RIVAL
    SPACED = False

    def fields(self) -> list[Field]:
        settings = self.parlor.settings
        rivals = {rival: (rival.title(), _RIVAL_NOTE) for rival in Rival}
        return [
            Chooser("rival", "Rival", rivals, settings.rival),
            Chooser("level", "Level", _LEVELS, settings.level),
            Chooser("rules", "Rules", RULES, settings.rules),
            Chooser("boosts", "Boosts", BOOSTS, settings.boosts),
            TextField("name", "Your name", settings.name, NAME_NOTE),
        ]

    def heading(self, width: int) -> list[Spans]:
        values, column = self.values(), width // len(Rival)
        blocks = []
        for rival in Rival:
            computer, chosen = Computer(rival, values["level"]), rival is values["rival"]
            pen = "chalk" if chosen else "haze"
            duels = self.totals.duels_with(computer, values["boosts"])
            record = f"you {duel_words(duels)}" if duels else "not played"
            name = (
                Span(f" ▶ {rival.title()} ◀ ", f"bold dark on {rival}")
                if chosen
                else Span(rival.title(), rival)
            )
            lines = [
                *portrait(rival, 2 if self.roomy else 1, self.ink.solid),
                [name],
                [Span(CHARACTERS[rival].style, pen)],
                [Span(f"averages {measured(values['rules'], computer).mean:.0f}", pen)],
                [Span(record, pen)],
            ]
            steps = list(Rival).index(rival) - list(Rival).index(values["rival"])
            blocks.append([on("felt", centred(line, column), f"step({steps}, 'rival')") for line in lines])
        head_start = "Boosts are a head start of about 79 points: rivals have none."
        return [centred(line, width) for line in ([], *beside(blocks, 0), [], [Span(head_start, "gold")])]

    async def submit(self, values: dict[str, Any]) -> None:
        computer = Computer(values["rival"], values["level"])
        match = self.parlor.rival(values["name"], computer, values["rules"], values["boosts"])
        self.parlor.change_settings(**values | {"name": match.game.name})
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

    def heading(self, width: int) -> list[Spans]:
        faces = list(range(1, len(self._names()) + 1))
        lines = self.dice_heading(faces, "Who is playing? The first name rolls first.", width)
        return lines if self.roomy else lines[:-2]

    async def submit(self, values: dict[str, Any]) -> None:
        match = self.parlor.friends(self._names(), values["rules"])
        self.parlor.change_settings(friends=tuple(match.game.setup.names), rules=values["rules"])
        await self.parlor_app.play(match)


SET_UP: dict[Mode, type[SetupScreen]] = {
    screen.MODE: screen for screen in (SoloSetup, RivalSetup, FriendsSetup)
}
