"""Decides which of each player's Daily games counts in a league, and under which name.

The game that counts is called a card. Only the shared games themselves are used, so that every computer
agrees.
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
    """A sort key for choosing among one player's games of one day. The game with the lowest key counts."""

    is_unconfirmed: bool
    """Whether the game's code is too old to say if it was a first attempt."""
    score: int
    moves_digest: str
    """A hash of the moves, which decides between two games with the same score."""
    has_first_name: bool
    """Whether the code has the sender's original name. A code that was made after a rename is preferred."""

    @classmethod
    def of(cls, sent: Challenge) -> "CardClaim | None":
        """Return a sort key for one player's game, or None if that game can't count in the league.

        If a player has several games for one day, the one with the lowest key counts. A second attempt or a
        practice game never does.
        """
        is_card = sent.unaided if sent.counted is None else sent.counted
        if not (is_card and daily_day(sent.game.setup)):
            return None
        digest = sha256(json.encode(sent.game.moves)).hexdigest()[:8]
        return cls(sent.counted is None, sent.score, digest, not sent.is_renamed)


class Signature(NamedTuple):
    """How a league member is identified in the table: by the name and id that came with their
    latest Daily.
    """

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
