"""The front door: starts, resumes and deletes games for one player."""

import secrets
from collections.abc import Sequence
from datetime import UTC, datetime

from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import Folders
from pipparlor_core.game.names import clean_name
from pipparlor_core.game.record import Record
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Computer, Mode, Player, Setup
from pipparlor_core.play.match import Clock, Match
from pipparlor_core.store.settings import Settings
from pipparlor_core.store.store import Store
from pipparlor_core.strategy.supply import Supply

_SEED_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that can be misread


def new_seed() -> str:
    return "-".join("".join(secrets.choice(_SEED_LETTERS) for _ in range(4)) for _ in range(2))


def local_now() -> datetime:
    return datetime.now().astimezone()


class Parlor:
    def __init__(self, folders: Folders | None = None, now: Clock = local_now) -> None:
        self.folders = folders or Folders.of_user()
        self.store = Store(self.folders)
        self.supply = Supply(self.folders.cache)
        self.now = now

    @property
    def settings(self) -> Settings:
        return self.store.settings.current

    def solo(self, name: str, rules: Rules, boosts: bool, seed: str | None = None) -> Match:
        return self._start(Mode.SOLO, (Player(clean_name(name)),), rules, boosts, seed)

    def rival(
        self, name: str, computer: Computer, rules: Rules, boosts: bool, seed: str | None = None
    ) -> Match:
        players = (Player(clean_name(name)), Player(computer.rival.title(), computer))
        return self._start(Mode.RIVAL, players, rules, boosts, seed)

    def friends(self, names: Sequence[str], rules: Rules, seed: str | None = None) -> Match:
        return self._start(
            Mode.FRIENDS, tuple(Player(clean_name(name)) for name in names), rules, False, seed
        )

    def play_again(self, setup: Setup) -> Match:
        """The same game on new dice, with the next seat moving first."""
        return self._start(setup.mode, (*setup.players[1:], setup.players[0]), setup.rules, setup.boosts)

    def resume(self, game_id: str | None = None) -> Match:
        """Go on with an unfinished game: the one played last, unless told."""
        if game_id is None:
            waiting = self.store.shelf.unfinished()
            if not waiting:
                raise ParlorError("There is no unfinished game.")
            game_id = waiting[0].record.id
        saved = self.store.shelf.open(game_id)
        if saved is None or saved.game.is_over:
            self.store.shelf.close(game_id)
            raise ParlorError("That game is no longer waiting.")
        return Match(saved.record, self.store, self.supply, self.now)

    def delete(self, game_id: str) -> None:
        self.store.shelf.delete(game_id)

    def close(self) -> None:
        self.store.shelf.flush()
        self.supply.close()

    def _start(
        self, mode: Mode, players: tuple[Player, ...], rules: Rules, boosts: bool, seed: str | None = None
    ) -> Match:
        setup = Setup(mode, players, rules, new_seed() if seed is None else seed, boosts, seed is not None)
        now = self.now()
        game_id = f"{now.astimezone(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"
        return Match(
            Record(id=game_id, day=now.date(), played=now, setup=setup), self.store, self.supply, self.now
        )
