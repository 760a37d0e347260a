"""What each box needs and pays."""

from pipparlor_core.game.boxes import FIXED_POINTS, UPPER_FACE, Box

_NEEDS = {
    Box.THREE_KIND: "three dice alike",
    Box.FOUR_KIND: "four dice alike",
    Box.FULL_HOUSE: "three alike and a pair",
    Box.SMALL_STRAIGHT: "four faces in a row",
    Box.LARGE_STRAIGHT: "five faces in a row",
    Box.FIVE_KIND: "all five alike",
}


def box_rule(box: Box) -> str:
    pays = (
        f"the sum of the {UPPER_FACE[box]}s"
        if box in UPPER_FACE
        else FIXED_POINTS.get(box, "the sum of all five")
    )
    return (
        f"It needs {_NEEDS[box]}, and pays {pays}."
        if box in _NEEDS
        else f"It takes any dice, and pays {pays}."
    )
