"""Who a name means when a game is set up."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from pipparlor_core.career.directory import Directory
from pipparlor_core.career.known_names import Label, Merge
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.names import clean_name
from pipparlor_core.game.record import Record
from pipparlor_core.game.setup import Computer, Player, Setup
from pipparlor_core.phrase import Phrase
from pipparlor_core.store.people.names_file import NamesFile
from pipparlor_core.store.people.roster import People
from pipparlor_core.store.store import Now

if TYPE_CHECKING:
    from pipparlor_core.game.challenge import Challenge

Value = TypeVar("Value")


class Seating:
    def __init__(self, people: People, names: NamesFile, person_id: str, now: Now) -> None:
        self.names, self._people, self._person_id, self._now = names, people, person_id, now

    def own(self, name: str) -> Player:
        """The person whose keyboard it is, under any name for the card."""
        return Player(clean_name(name), id=self._people.ensure_identity(self._person_id))

    def friends(self, seats: Sequence[str | Computer]) -> tuple[Player, ...]:
        def player(who: str | Computer, directory: Directory) -> Player:
            if isinstance(who, Computer):
                return Player.of(who)
            name = clean_name(who)
            return Player(name, id=directory.holder(name) or directory.add_guest(name, self._now()))

        return self._noting(lambda directory: tuple(player(who, directory) for who in seats))

    def opponent(self, name: str) -> str:
        """The id of somebody elsewhere who gave only a name. Nobody plays against themselves."""

        def find(directory: Directory) -> str:
            holder = directory.holder(name)
            if holder and not self.is_own(holder, directory):
                return holder
            return next(iter(directory.guests_called(name)), None) or directory.add_guest(name, self._now())

        return self._noting(find)

    def sender(self, sent: "Challenge") -> str:
        """The id that a code is filed under. A new one is merged with a guest who has only that name."""

        def note(directory: Directory) -> str:
            guests = [] if sent.sender in directory.labels else directory.guests_called(sent.name)
            if guest := next((each for each in guests if not directory.is_sender(each)), None):
                directory.offer_merge(Merge(guest, sent.sender, "alike"))
                self._people.files.tell(
                    Phrase(
                        "This is taken for the {name} whom you know. Splitting undoes that.", name=sent.name
                    )
                )
            directory.offer_label(sent.sender, Label(False, self._now(), sent.name))
            directory.senders.add(sent.sender)
            return sent.sender

        return self._noting(note) if sent.sender else self.opponent(sent.name)

    def is_own(self, identity: str, directory: Directory) -> bool:
        return directory.root(identity) == self._people.identity(self._person_id)

    def again(self, record: Record) -> Setup:
        """The set-up of a finished game, with everybody's id, and among friends, today's names."""
        if record.setup.traits.one_person:
            return record.setup.with_ids({record.own_seats[0]: self._people.ensure_identity(self._person_id)})

        def rename(directory: Directory) -> Setup:
            setup, roots = (
                directory.with_ids(record).setup,
                directory.roots_at(record.named_players, record.played),
            )
            names = map(directory.name_of, roots)
            players = tuple(
                each if each.computer else replace(each, name=next(names)) for each in setup.players
            )
            with suppress(ParlorError):  # somebody has taken the name of a rival at the table
                return replace(setup, players=players)
            return setup

        return self._noting(rename)

    def _noting(self, find: Callable[[Directory], Value]) -> Value:
        """A game begins even if its names can't be saved."""
        try:
            with self.names.changing() as directory:
                return find(directory)
        except ParlorError:
            return find(self.names.read())
