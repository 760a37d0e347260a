"""The names at this computer's tables: whose games they are in, and which of them are one person."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import TYPE_CHECKING

from pipparlor_core.career.friends import names_at
from pipparlor_core.career.game_summary import GameSummary
from pipparlor_core.career.name_changes import NameChange, todays_names
from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.game.names import clean_name, folded, same_name
from pipparlor_core.store.people.names_file import NamesFile
from pipparlor_core.store.people.roster import People, Person
from pipparlor_core.store.store import Now, Store

if TYPE_CHECKING:
    from pipparlor_core.game.challenge import Challenge
    from pipparlor_core.store.received_games import Received


class Names:
    def __init__(self, people: People, store_of: Callable[[Person], Store], now: Now) -> None:
        self._people, self._store_of, self._now = people, store_of, now
        self.file = NamesFile(people.files)

    def note_rename(self, old: str, new: str) -> None:
        if old != new:
            self._change(NameChange(old, new, self._now(), lasts=False))

    def merge(self, old: str, new: str, known: Sequence[str], games: Iterable[GameSummary]) -> NameChange:
        """`known` are the names that have a record, from those games and others."""
        people = [person.name for person in self._people.all()]
        old, new = _one_of(clean_name(old), known), _one_of(clean_name(new), [*known, *people])
        if same_name(old, new):
            raise ParlorError(f"{old} and {new} are one name already.")
        if any(same_name(old, name) for name in people):
            raise ParlorError(f"{old} is one of the people here. Rename them, or merge {new} into {old}.")
        changes, both = self.file.read(), {folded(old), folded(new)}
        if any(both <= set(map(folded, names_at(game, changes))) for game in games if game.friends):
            raise ParlorError(f"{old} and {new} have sat at one table, so they are two people.")
        self._change(change := NameChange(old, new, self._now(), lasts=True))
        return change

    def games_elsewhere(self, person: Person) -> list[tuple[GameSummary, Store]]:
        """The Friends games that they sat in at another person's keyboard."""
        changes, others = self.file.read(), (each for each in self._people.all() if each.id != person.id)
        return [
            (game, store)
            for store in map(self._store_of, others)
            for game in store.friends_games()
            if game.friends and any(same_name(name, person.name) for name in names_at(game, changes))
        ]

    def first_games(self, received: Iterable["Received"]) -> list[tuple["Challenge", datetime]]:
        """Under today's names. Of one name's games on the same dice, only the first to come counts."""
        changes = self.file.read()
        firsts: dict[tuple[str, str], tuple[Challenge, datetime]] = {}
        for each in received:
            sent = each.challenge.named(*todays_names([each.challenge.name], each.received, changes))
            firsts.setdefault((folded(sent.name), sent.game.setup.dice_key), (sent, each.received))
        return list(firsts.values())

    def _change(self, change: NameChange) -> None:
        """The Friends set-up offers last time's names, and would split the record again."""
        self.file.add([change])
        for settings in (self._store_of(person).settings for person in self._people.all()):
            settings.change(friends=tuple(todays_names(settings.current.friends, change.made, [change])))


def _one_of(name: str, known: Sequence[str]) -> str:
    if found := next((each for each in known if same_name(each, name)), None):
        return found
    raise ParlorError(f"No record is kept under '{printable(name)}'. Stats lists the names that have one.")
