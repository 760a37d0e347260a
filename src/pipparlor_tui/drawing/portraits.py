"""The rivals' faces, and each seat's colour."""

from pipparlor_core.game.rivals import Rival
from pipparlor_core.game.setup import Setup
from pipparlor_tui.drawing.pens import Role
from pipparlor_tui.drawing.pixels import sprite
from pipparlor_tui.drawing.spans import Span, Spans

_FACES = {
    Rival.NOVA: "#......# ######## #wk##kw# ###oo### .######. ..o..o..",
    Rival.PIXEL: "...oo... ######## #wk##kw# ######## ##kkkk## .######.",
    Rival.MAKO: "...##... ..###..# .#k##### #######. wkwk##.# .wwww...",
    Rival.VEGA: "#......# ##....## ######## #k####k# .wwkkww. ..wwww..",
}
_SKETCHES = {
    Rival.NOVA: (" ,___,  ", " (O,O)  ", " /)_)   "),
    Rival.PIXEL: ("  _|_   ", " [o o]  ", " [===]  "),
    Rival.MAKO: ("  _/|_  ", "<o    ><", " ^^^-'  "),
    Rival.VEGA: (" /\\_/\\  ", " (o o)  ", "  \\v/   "),
}
RIVAL_COLOURS: dict[Rival, Role] = {
    Rival.NOVA: "nova",
    Rival.PIXEL: "pixel",
    Rival.MAKO: "mako",
    Rival.VEGA: "vega",
}
SEAT_COLOURS: tuple[Role, ...] = ("seat1", "seat2", "seat3", "seat4")


def portrait(rival: Rival, scale: int, solid: bool) -> list[Spans]:
    if not solid:
        return [[Span(row, RIVAL_COLOURS[rival])] for row in _SKETCHES[rival]]
    return sprite(
        _FACES[rival].split(), {"#": RIVAL_COLOURS[rival], "w": "tooth", "k": "eye", "o": "beak"}, scale
    )


def seat_colour(setup: Setup, seat: int) -> Role:
    if seat == len(setup.players):  # This seat is a friend's card from a challenge.
        return SEAT_COLOURS[seat]
    computer = setup.players[seat].computer
    if computer:
        return RIVAL_COLOURS[computer.rival]
    seated = {each.computer.rival for each in setup.players if each.computer}
    free = [*SEAT_COLOURS, *(colour for rival, colour in RIVAL_COLOURS.items() if rival not in seated)]
    people = sorted(
        (at for at, each in enumerate(setup.players) if not each.computer), key=setup.first_seat_of
    )
    return free[people.index(seat)]
