from collections.abc import Iterable
from functools import partial

from textual.containers import Grid
from textual.widget import Widget

from pipparlor_core.career.stars import LADDER
from pipparlor_core.game.modes import MODES, Mode
from pipparlor_core.game.parsing import parse_seat
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.setup import Computer
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.table.ids import drawn
from pipparlor_core.store.settings import DEFAULT_NAME
from pipparlor_tui.routes import Play
from pipparlor_tui.screens.common.card_chooser import CardChooser
from pipparlor_tui.screens.common.confirm import Answer, Question
from pipparlor_tui.screens.common.form_screen import FormScreen
from pipparlor_tui.screens.setup.day_field import DayField
from pipparlor_tui.text.language import listed, shown_name, tr, worded
from pipparlor_tui.text.settings import NAME_NOTE, dice_choices, glow_choices
from pipparlor_tui.widgets.button import ParlorButton
from pipparlor_tui.widgets.dice_heading import DiceHeading, Heading
from pipparlor_tui.widgets.fields import Chooser, TextField
from pipparlor_tui.widgets.keys import bind

_MOST_OFFERED = 4
_CAPTION = Phrase("Who is playing? The first name rolls first.")
_TRAITS = MODES[Mode.FRIENDS]


class FriendsSetup(FormScreen):
    SUBMIT = Phrase.within("footer", "Start")
    BINDINGS = [
        bind("enter", "enter", "Next name, then start"),
        bind("ctrl+r", "add_rival", "Add a rival", "Ctrl+R"),
    ]

    def __init__(self, parlor: Parlor) -> None:
        super().__init__(parlor, tr("Friends"), tr("Set-up"))
        names = [
            *(list(map(_shown_seat, parlor.settings.friends)) or map(_seat_label, (1, 2))),
            *[""] * _TRAITS.scorepad_seats,
        ]
        known = parlor.household.known_names()
        note = (
            "\n".join(
                (
                    tr("Played before: {names}.", names=listed(known[:_MOST_OFFERED])),
                    tr("Type the start of one, and → completes it."),
                )
            )
            if known
            else NAME_NOTE
        )
        self._seats = [
            TextField(_seat_label(seat + 1), names[seat], note, _placeholder(seat), known)
            for seat in range(_TRAITS.scorepad_seats)
        ]
        on_paper = parlor.settings.scorepad or names[_TRAITS.seats[-1]]
        self._glow = Chooser(tr("Glow"), glow_choices(), parlor.settings.glow)
        self._rules = CardChooser(parlor)
        self._dice = Chooser(tr("Dice"), dice_choices(), "scorepad" if on_paper else "screen")
        self._day = DayField()
        self._heading = DiceHeading(Heading(len(self._names()), _CAPTION))

    def heading(self) -> Iterable[Widget]:
        return [self._heading]

    def fields(self) -> Iterable[Widget]:
        return Grid(*self._seats, classes="seats"), self._rules, self._dice, self._glow, self._day

    def more_buttons(self) -> Iterable[ParlorButton]:
        return [
            ParlorButton(tr("Add a rival"), self.action_add_rival),
            ParlorButton(tr("Draw who starts"), self.action_draw),
        ]

    def follow_fields(self) -> None:
        self._heading.view = Heading(len(self._names()), _CAPTION)
        self._day.display = self._dice.value == "scorepad"
        self._glow.display = not self._day.display

    def _names(self) -> list[str]:
        names = [seat.value for seat in self._seats]
        return names[:2] + [name for name in names[2:] if name.strip()]

    def action_enter(self) -> None:
        """Go to the next name, or start the game if this seat and all later ones are empty."""
        at = next(
            (seat for seat, field in enumerate(self._seats) if field.has_focus_within), len(self._seats)
        )
        more_may_follow = at < 2 or any(field.value.strip() for field in self._seats[at:])
        if isinstance(self.focused, ParlorButton):
            self.focused.press()
        elif at + 1 < len(self._seats) and more_may_follow:
            self._seats[at + 1].focus_control()
        else:
            self.action_submit()

    def action_draw(self) -> None:
        names = drawn(self._names())
        for seat, name in zip(self._seats, [*names, *[""] * len(self._seats)], strict=False):
            seat.fill(name)
        self.notify(tr("{name} starts.", name=names[0]), markup=False)

    def action_add_rival(self) -> None:
        """Add a rival in the first free seat after seat 1, or else in the last seat."""
        later = enumerate(self._seats[1:], start=2)
        seat = next(
            (seat for number, seat in later if seat.value.strip() in ("", _seat_label(number))),
            self._seats[-1],
        )

        def sit(computer: Computer) -> None:
            seat.fill(worded(computer.label))
            self.query(ParlorButton).first().focus()

        def ask_level(rival: Rival) -> None:
            levels = (
                Answer(
                    level[0], worded(level.label), partial(sit, Computer(rival, level)), level is Level.NORMAL
                )
                for level in Level
            )
            self.ask(
                Question(
                    tr("{rival} at which level?", rival=rival.title()),
                    tr("Clear its name to send it away."),
                    tr("Cancel"),
                    tuple(levels),
                )
            )

        rivals = tuple(
            Answer(rival[0], rival.title(), partial(ask_level, rival), rival is Rival.NOVA) for rival in Rival
        )
        self.ask(
            Question(
                tr("Which rival joins?"),
                tr("Each can sit once, where the game rolls the dice."),
                tr("Cancel"),
                rivals,
            )
        )

    def submit(self) -> None:
        seats = list(map(_typed_seat, self._names()))
        if self._dice.value == "screen":
            match = self.parlor.tables.friends(seats, self._rules.value)
        else:
            match = self.parlor.tables.real_dice(
                seats, self._rules.value, scorepad=self._dice.value == "scorepad", day=self._day.day
            )
        self.parlor.profile.change_settings(rules=self._rules.value, glow=self._glow.value)
        self.go(Play(match))


def _placeholder(seat: int) -> str:
    return (
        ""
        if seat < _TRAITS.seats[0]
        else tr("empty seat")
        if seat < _TRAITS.seats[-1]
        else tr("scorepad only")
    )


def _seat_label(number: int) -> str:
    return tr("Player {number}", number=number)


def _shown_seat(stored: str) -> str:
    return worded(seat.label) if isinstance(seat := parse_seat(stored), Computer) else shown_name(seat)


def _typed_seat(text: str) -> str | Computer:
    """Read a seat's text as a name or a rival.

    A rival, or the default name, may be in the reader's language.
    """
    known = (DEFAULT_NAME, *(computer.title for computer in LADDER))
    return parse_seat(next((each for each in known if _shown_seat(each) == text.strip()), text))
