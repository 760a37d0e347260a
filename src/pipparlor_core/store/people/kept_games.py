"""Keeps a person's Friends games in kept/ID/games after the person who stored them is reset or removed."""

from contextlib import suppress

from pipparlor_core.career.directory import Directory
from pipparlor_core.folders import remove_file, replace_file
from pipparlor_core.store.people.roster import FIRST, People
from pipparlor_core.store.store import Now, Store


class KeptGames:
    def __init__(self, people: People, now: Now) -> None:
        self._people, self._now, self._folder = people, now, people.files.data / "kept"

    def stores(self) -> dict[str, Store]:
        """Return the folders of Friends games that were saved for other players when their owner was removed.

        Each is opened as a store, and keyed by the id of the person whom it is saved for.
        """
        return {path.name: self._store(path.name) for path in sorted(self._folder.glob("*"))}

    def keep(self, source: Store, owner: str, directory: Directory) -> None:
        """Copy each Friends game in `source` for every other person who played in it.

        This may raise OSError.
        """
        for game in source.games_with_others():
            sat = set(directory.learn_roots(game.friends, game.played))
            for identity in sat.intersection(directory.people) - {owner}:
                replace_file(
                    self._store(identity).finished.path(game.id), source.finished.path(game.id).read_bytes()
                )

    def release(self, live: Store) -> None:
        """Delete the spare copies of Friends games that were saved at a reset, once an import has restored
        them to `live`.

        Otherwise a later correction or deletion would miss the spare copy.
        """
        for store in self.stores().values():
            for game_id in filter(live.finished.has, store.finished.ids()):
                with suppress(OSError):
                    remove_file(store.finished.path(game_id))

    def _store(self, identity: str) -> Store:
        folder = self._folder / identity
        return Store(
            self._people.folders_of(FIRST)._replace(data=folder, config=folder),
            self._people.claims_of(FIRST),
            self._now,
        )
