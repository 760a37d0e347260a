"""The file from which a house card begins. Like every file, it is the same in every language."""

import json
from itertools import starmap

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card_text import VERSION, box_line, card_values
from pipparlor_core.game.rules import PARLOR, Rules
from pipparlor_core.game.terms import Pay

_MANUAL = """\
# A house card for Pip Parlor. Edit it, save it, and choose it under Card when you set up a game,
# or with --rules. To see how it has been read: pipparlor cards show NAME
# A house card pays no coins and earns no stars. A line that starts with # is not read.

version = {version}

# What the screens call it: up to 16 characters.
name = {name}

# The upper bonus, from 0 for none to 100, and the total in Ones to Sixes that earns it, 1 to 105.
bonus = {bonus}
bonus_at = {bonus_at}

# Five alike again, while Five of a kind holds points, pays this too, in whichever box: 0 to 100.
extra_five = {extra_five}

# What five alike is, once Five of a kind is filled. A joker makes every lower box.
#   "none"    an ordinary roll
#   "free"    a joker for any open box, unless Five of a kind holds 0
#   "forced"  a joker that goes in its upper box if that is open, else in a lower one, else as a 0
joker = {joker}

#   "runs"    Small is any four faces in a row, and Large any five
#   "fixed"   Small is 1 2 3 4 5, and Large is 2 3 4 5 6
straights = {straights}

# Whether five alike makes a Full house: true or false.
five_alike_is_house = {five_alike_is_house}

# Ones to Sixes are on every card. These are the lower boxes, one to nine of them, in their order.
# Put # before one to drop it, or take the # away to add it. A box that is made pays:
#   25          a number from 1 to 100
#   "all"       the sum of the five dice
#   "matching"  the sum of the dice that make it: for the pairs, three-kind and four-kind alone
#   "40+all"    a number, and "all" or "matching"
[boxes]
{boxes}
"""


def card_file(name: str, like: Rules) -> str:
    """Its comments are all the manual that it needs."""
    spare = (box for box in Box if box not in like.boxes)
    boxes = [*starmap(box_line, like.terms.lower), *(f"# {box_line(box, _spare_pay(box))}" for box in spare)]
    return _MANUAL.format(
        version=VERSION,
        name=json.dumps(name, ensure_ascii=False),
        boxes="\n".join(boxes),
        **card_values(like.terms),
    )


def _spare_pay(box: Box) -> Pay:
    return PARLOR.pays.get(box, Pay(0, "matching"))
