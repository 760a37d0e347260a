"""Summarises a finished game for a player's totals, so that the game is replayed only once."""

from datetime import date, datetime
from itertools import accumulate
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from pipparlor_core.game.dice import FACES
from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.moves import Points, Roll, Write
from pipparlor_core.game.record import Record
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.series import GameId
from pipparlor_core.game.setup import Computer

Count = Annotated[int, Meta(ge=0, le=2**53)]
Duel = Literal["won", "drawn", "lost"]
FaceCounts = Annotated[list[Count], Meta(min_length=len(FACES), max_length=len(FACES))]
BoxPoints = list[Count]


class Sitter(NamedTuple):
    name: str
    id: str
    score: Count | None
    """The final score, or None if the player left the game."""


class GameSummary(Struct, frozen=True, array_like=True, gc=False):
    id: GameId
    day: date
    played: Annotated[datetime, Meta(tz=True)]
    mode: Mode
    rules: Rules
    boosts: bool
    practice: bool
    computer: Computer | None
    duel: Duel | None
    """Whether the game was won, drawn or lost. It is None unless it was against a rival or Online."""
    paid: Count
    had_hints: bool
    faces: FaceCounts
    total: Count
    boxes: BoxPoints | None
    """The points in each box, or None if the card is unfinished because of a forfeit or because everybody
    left.
    """
    friends: tuple[Sitter, ...]
    """The people at a Friends game. It is empty if the game doesn't count for their records."""
    is_unaided: bool

    rivals_best: Count
    """The highest score of any rival who sat in a Friends game."""
    dice_key: str
    opponent: Sitter | None
    """The other player of an Online game."""


def summarise(record: Record, game: Game, paid: int) -> GameSummary:
    setup, card, winner = record.setup, record.own_card(game), record.winner(game)
    duel: Duel = "drawn" if winner is None else "won" if winner in record.own_seats else "lost"
    by_name = not setup.traits.one_person and (setup.has_real_dice or not setup.practice)
    sitters = [
        Sitter(
            setup.names[seat], setup.players[seat].id, None if seat in game.left else game.cards[seat].total
        )
        for seat in record.named_seats
    ]
    rivals = (card.total for card, player in zip(game.cards, setup.players, strict=True) if player.computer)
    return GameSummary(
        id=record.id,
        day=record.day,
        played=record.played,
        mode=setup.mode,
        rules=setup.rules,
        boosts=setup.boosts,
        practice=setup.practice,
        computer=setup.computer,
        duel=duel if setup.traits.one_person and len(setup.players) > 1 else None,
        paid=paid,
        had_hints=record.hints > 0,
        faces=_faces_rolled(record, game),
        total=card.total,
        boxes=[points or 0 for points in card.written] if card.is_full else None,
        friends=tuple(sitters) if by_name and not game.is_abandoned else (),
        is_unaided=record.is_unaided,
        rivals_best=max(rivals, default=0) if by_name else 0,
        dice_key=setup.dice_key,
        opponent=None if record.seat is None else sitters[0],
    )


def _faces_rolled(record: Record, game: Game) -> list[int]:
    """Count how often the player rolled each face.

    The game is replayed only if somebody left it, because a replay doubles the time.
    """
    faces, own_seats = [0] * len(FACES), record.own_seats
    turns = accumulate((isinstance(move, Write | Points) for move in game.moves), initial=0)
    seats = (
        (before.seat for before, _ in game.history()) if game.left else (n % len(game.cards) for n in turns)
    )
    for seat, move in zip(seats, game.moves, strict=False):
        if isinstance(move, Roll) and seat in own_seats:
            for face in move.fallen_faces:
                faces[face - 1] += 1
    return faces
