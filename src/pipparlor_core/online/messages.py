"""The messages of the protocol, as docs/protocol.md describes them."""

from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.game import clocks
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.moves import Move
from pipparlor_core.game.record import Forfeit, Seat
from pipparlor_core.game.rules import BUILT_IN, PARLOR, Rules, as_json, from_json
from pipparlor_core.phrase import Phrase

VERSION = 1
TIMEOUTS_TO_LOSE = 3
FIRST_CARDS = ("parlor", "classic")
"""The scorecards that every release knows."""
CLIENT_MESSAGE_BYTES = 1024
SERVER_MESSAGE_BYTES = 32 * 1024

Hash = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Random = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
RoomCode = Annotated[str, Meta(pattern=r"\A[0-9a-z]{1,32}\Z")]
Positions = Annotated[tuple[int, ...], Meta(max_length=5)]
Seconds = Annotated[float, Meta(ge=0, le=clocks.LONGEST)]


class _Message(Struct, frozen=True, kw_only=True, tag_field="type", tag=str.lower):
    v: int = VERSION


class Hello(_Message, frozen=True):
    want: Literal["match", "invite", "join"]
    name: str
    nonce_hash: Hash
    rules: Rules = PARLOR
    room: RoomCode | None = None
    move_seconds: Annotated[float, Meta(ge=clocks.QUICK, le=clocks.LONGEST)] | None = None
    """The time for a move, which only an invite may choose."""
    salts: bool | UnsetType = UNSET
    """Whether the joining client can add random text (a salt) to each roll's seed, as a hosted room needs."""
    cards: list[str] | UnsetType = UNSET
    """When joining, this lists the scorecards that the client knows.

    If it is unset, they are `FIRST_CARDS`.
    """


class Rejoin(_Message, frozen=True):
    room: RoomCode
    token: Random


class Reveal(_Message, frozen=True):
    nonce: Random


class Hold(_Message, frozen=True):
    at: int
    held: Positions


class RollRequest(_Message, frozen=True, tag="throw"):
    at: int
    held: Positions


class WriteRequest(_Message, frozen=True, tag="score"):
    at: int
    box: Box


class Resign(_Message, frozen=True):
    pass


class Salt(_Message, frozen=True):
    at: int
    salt: Random


class Rematch(_Message, frozen=True):
    nonce_hash: Hash
    salts: bool | UnsetType = UNSET


class Leave(_Message, frozen=True):
    pass


class Receipt(_Message, frozen=True):
    """The message by which an invited friend tells the hosting player that they have saved the
    game's result.
    """


class Ending(Struct, frozen=True):
    secret: Random
    nonces: tuple[Random, Random]
    forfeit: Forfeit | None


class State(_Message, frozen=True):
    room: RoomCode
    token: Random
    seat: Seat
    rules: Rules
    names: tuple[str, ...]
    secret_hash: Hash
    nonce_hashes: tuple[Hash, ...]
    started: bool
    moves: tuple[Move, ...]
    held: Positions
    seconds: Seconds
    other: Literal["here", "away", "left", "rematch"]
    ending: Ending | None
    move_seconds: Seconds
    hosted: bool | UnsetType = UNSET
    """True if one of the two players hosts the room, and otherwise unset."""
    salted: bool | UnsetType = UNSET
    """True if the guest adds random text (a salt) to each roll's seed.

    That is so in every hosted game that was begun after release 1.2.
    """
    wants_receipt: bool | UnsetType = UNSET
    """True while a hosted room waits for its guest to confirm saving the result.

    That lasts from the end of the game until the guest has sent a `Receipt` or left.
    """


class Moved(_Message, frozen=True):
    at: int
    move: Move
    seconds: Seconds
    timed_out: bool


class Held(_Message, frozen=True):
    at: int
    held: Positions


class Fixed(_Message, frozen=True):
    """The message by which the hosting player commits to the held dice of the next roll.

    The friend then replies with random text (a salt) for that roll's seed, so that the host can't know the
    roll in advance.
    """

    at: int
    held: Positions


class Refused(_Message, frozen=True):
    code: str
    reason: str


FromClient = (
    Hello | Rejoin | Reveal | Hold | RollRequest | WriteRequest | Salt | Resign | Rematch | Leave | Receipt
)
FromServer = State | Moved | Held | Fixed | Refused
Message = TypeVar("Message")


class RefusalError(ParlorError):
    def __init__(self, code: str, reason: Phrase) -> None:
        super().__init__(reason)
        self.code = code


class _Versioned(Struct):
    v: int
    rules: str = PARLOR


_version = msgspec.json.Decoder(_Versioned)
FROM_CLIENT: msgspec.json.Decoder[FromClient] = msgspec.json.Decoder(FromClient, dec_hook=from_json)
FROM_SERVER: msgspec.json.Decoder[FromServer] = msgspec.json.Decoder(FromServer, dec_hook=from_json)


def encode(message: FromClient | FromServer) -> str:
    return msgspec.json.encode(message, enc_hook=as_json).decode()


def decode(decoder: msgspec.json.Decoder[Message], frame: str | bytes) -> Message:
    if not isinstance(frame, str):
        raise RefusalError("malformed", Phrase("Messages are text frames."))
    try:
        if (version := (head := _version.decode(frame)).v) != VERSION:
            theirs = printable(str(version), 9)
            raise RefusalError(
                "version",
                Phrase(
                    "Protocol versions {theirs} and {ours} don't match: "
                    "upgrade Pip Parlor on the older side.",
                    theirs=theirs,
                    ours=VERSION,
                ),
            )
        if head.rules not in BUILT_IN:
            raise RefusalError(
                "version",
                Phrase(
                    "The scorecard '{card}' is not known to both: upgrade Pip Parlor on the older side.",
                    card=printable(head.rules),
                ),
            )
        return decoder.decode(frame)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise RefusalError(
            "malformed", Phrase("That is no valid message: {fault}", fault=printable(str(error), 100))
        ) from None
