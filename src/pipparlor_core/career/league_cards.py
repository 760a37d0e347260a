"""Which Dailies are a league's cards, and what their players are called.

Both follow from the codes alone, so every computer that has the same codes agrees.
"""

from collections import defaultdict
from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from msgspec import Struct, json

from pipparlor_core.career.daily import daily_day
from pipparlor_core.game.challenge import Challenge
from pipparlor_core.game.identity import ID_DIGITS
from pipparlor_core.game.names import NAME_LIMIT, NAMESAKE_MARK, folded

_SHORTEST_MARK = 2


class CardClaim(Struct, frozen=True, order=True, array_like=True, gc=False):
    """What decides between several cards of one player for one day. The least stands."""

    is_unconfirmed: bool
    """Its code is too old to say whether it counted."""
    score: int
    moves_digest: str
    """This settles it between two games with the same score."""
    has_first_name: bool
    """Of two codes of one game, the one that was made after a rename has the newer name."""

    @classmethod
    def of(cls, sent: Challenge) -> "CardClaim | None":
        """Return None for a game that is no card, such as a replay or a Solo game on a Daily's seed."""
        is_card = sent.unaided if sent.counted is None else sent.counted
        if not (is_card and daily_day(sent.game.setup)):
            return None
        digest = sha256(json.encode(sent.game.moves)).hexdigest()[:8]
        return cls(sent.counted is None, sent.score, digest, not sent.is_renamed)


class Signature(NamedTuple):
    """The name and the id that somebody's latest card has."""

    name: str
    id: str


def told_apart(signatures: Mapping[str, Signature]) -> dict[str, str]:
    """Return each member's name. Namesakes each get the start of their id too, as in Sam#3f."""
    namesakes = defaultdict(list)
    for member, signature in signatures.items():
        namesakes[folded(signature.name)].append(member)
    names = {member: signature.name for member, signature in signatures.items()}
    for members in (each for each in namesakes.values() if len(each) > 1):
        ids = [signatures[member].id for member in members]
        lengths = range(_SHORTEST_MARK, ID_DIGITS)
        length = next((n for n in lengths if len({each[:n] for each in ids}) == len(ids)), ID_DIGITS)
        for member, identity in zip(members, ids, strict=True):
            mark = NAMESAKE_MARK + identity[:length]
            names[member] = names[member][: NAME_LIMIT - len(mark)] + mark
    return names
