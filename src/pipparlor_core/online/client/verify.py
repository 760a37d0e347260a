"""Detects a cheating or faulty server, by checking its moves and dice against its earlier messages.

Each check raises ParlorError if it fails.
"""

from msgspec.structs import replace

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.moves import Move, Roll
from pipparlor_core.game.record import GivenSalt, Record
from pipparlor_core.game.setup import Player, Setup
from pipparlor_core.online.fairness import hash_of, joint_seed, new_random
from pipparlor_core.online.messages import Ending, Fixed, State
from pipparlor_core.phrase import Phrase


class UnfairDiceError(ParlorError):
    def __init__(self, finding: Phrase) -> None:
        super().__init__(
            Phrase("WARNING: THE DICE DO NOT CHECK OUT. {finding} Don't trust this server.", finding=finding)
        )


def setup_of(state: State, nonce: str) -> Setup:
    """Build an Online game's set-up from the server's description of the room, once both
    players have joined.
    """
    if len(state.nonce_hashes) != 2 or state.nonce_hashes[state.seat] != hash_of(nonce):
        raise ParlorError("It changed the hash of your nonce.")
    return Setup(Mode.ONLINE, tuple(map(Player, state.names)), state.rules, None)


def new_moves(record: Record, state: State) -> tuple[Move, ...]:
    """Return the moves in a server's state that the record doesn't have yet."""
    ticket = record.ticket
    assert ticket
    if (state.secret_hash, state.nonce_hashes) != (ticket.secret_hash, ticket.nonce_hashes):
        raise UnfairDiceError(Phrase("The server changed the hashes that fix the seed."))
    setup = setup_of(state, ticket.nonce)
    if (state.seat, setup.names, setup.rules) != (
        record.seat,
        record.setup.names,
        record.setup.rules.counts_as,
    ):
        raise ParlorError("It changed the players or the rules.")
    if state.moves[: len(record.moves)] != record.moves:
        raise ParlorError("It changed moves that were already made.")
    return state.moves[len(record.moves) :]


def checked(record: Record, game: Game, ending: Ending) -> tuple[Record, Game]:
    """Check the hashes and every roll against the revealed seed, and return the finished game."""
    ticket = record.ticket
    assert ticket
    if not game.is_over and not ending.forfeit:
        raise ParlorError("It ended a game that is not over.")
    if (hash_of(ending.secret), *map(hash_of, ending.nonces)) != (ticket.secret_hash, *ticket.nonce_hashes):
        raise UnfairDiceError(Phrase("The seed is not the one that was promised."))
    setup = replace(record.setup, seed=joint_seed(ending.secret, ending.nonces))
    try:
        return replace(record, setup=setup, ticket=None, forfeit=ending.forfeit), Game.replay(
            setup, game.moves
        )
    except ParlorError:
        raise UnfairDiceError(Phrase("A roll differs from what the seed deals.")) from None


def salt_for(record: Record, fixed: Fixed) -> GivenSalt:
    """Return the random text (salt) that the guest adds to the seed for the next roll.

    It is new, unless the host is asking about the same roll again.
    """
    ticket = record.ticket
    if ticket is None or not ticket.salts or fixed.at != len(record.moves):
        raise ParlorError("It asked for a salt out of order.")
    if ticket.given is None or ticket.given.at != fixed.at:
        return GivenSalt(fixed.at, fixed.held, new_random())
    if ticket.given.held != fixed.held:
        raise UnfairDiceError(Phrase("The host changed the holds after learning the roll."))
    return ticket.given


def check_salt(record: Record, move: Move) -> None:
    """As a hosted game's guest, check that a move is the roll that was agreed with the host.

    A roll must have the holds and the salt (random text for its seed) that the guest gave. If the guest gave
    none, the move must not be a roll.
    """
    if record.ticket and record.ticket.salts:
        at, given = len(record.moves), record.ticket.given
        made = GivenSalt(at, move.held, move.salt) if isinstance(move, Roll) else None
        if made != (given if given and given.at == at else None):
            raise UnfairDiceError(Phrase("A move differs from the roll that your game salted."))
