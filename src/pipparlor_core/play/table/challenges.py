"""Turns a finished game into a code for a friend, and starts a game on the dice of a friend's code."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from pipparlor_core.career.daily import daily_day, day_of_seed
from pipparlor_core.career.directory import Directory
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.challenge import Challenge
from pipparlor_core.game.challenge_code import code_of, read_code
from pipparlor_core.game.game import Game
from pipparlor_core.game.record import Record
from pipparlor_core.game.setup import Player, Setup
from pipparlor_core.play.table.dailies import Dailies
from pipparlor_core.play.table.ids import new_id
from pipparlor_core.play.table.seating import Seating
from pipparlor_core.store.finished_games import Finished
from pipparlor_core.store.settings import DEFAULT_NAME, is_unnamed, public_name
from pipparlor_core.store.store import Store


def sender_name(record: Record, present_name: str) -> str:
    """Return the name to put in a game's challenge code.

    It is what the person is called today, unless they are still "You" or chose another name for that game.
    """
    return record.setup.names[0] if record.keeps_name or is_unnamed(present_name) else present_name


class Challenges:
    def __init__(self, store: Store, seating: Seating, dailies: Dailies) -> None:
        self._store, self._seating, self._dailies = store, seating, dailies

    def code(self, record: Record, game: Game, name: str | None = None) -> str:
        """Return the challenge code with which a friend can play this game's dice.

        `name` overrides the sender's name.
        """
        if not game.setup.has_code:
            raise ParlorError(
                "Only a whole Solo or Daily game on a built-in card and the game's dice has a code."
            )
        sender = self._seating.own(public_name(name or self.sender_name(record)))
        sent = Challenge(
            game, record.is_unaided, record.is_counted_daily, is_renamed=sender.name != public_name(game.name)
        )
        return code_of(sent.named(sender.name, sender.id))

    def sender_name(self, record: Record) -> str:
        return sender_name(record, self._store.settings.current.name)

    def latest(self) -> Finished:
        """Return the person's latest game that can be sent as a code.

        If that is a second attempt at a Daily, return their first attempt, since only that one counts in a
        league.
        """
        if found := next(self._played(bool, latest_first=True), None):
            day = daily_day(found.record.setup)
            return (self._dailies.played(day) if day else None) or found
        raise ParlorError("There is no game to send yet: finish a Solo or Daily game first.")

    def first_on(self, setup: Setup) -> Finished | None:
        """Return the person's first finished game on the same dice as this set-up, if there is one."""
        wanted = setup.dice_key
        return next(self._played(lambda key: key == wanted), None) if wanted else None

    def is_met_by(self, record: Record) -> bool:
        """Return whether this game counts as a win, draw or loss against a friend who sent a game on the same
        dice.
        """
        first = self.first_on(record.setup)
        is_first = first is not None and first.record.id == record.id
        directory = self._seating.names.read()
        return is_first and any(
            each.dice_key == record.setup.dice_key
            and not self._seating.is_own(each.learn_sender(directory), directory)
            for each in self._store.received.summaries()
        )

    def is_own_without_id(self, sent: Challenge, directory: Directory) -> bool:
        """Guess whether an old challenge code, which carries no sender's id, is the person's own, by its
        moves and name.
        """
        key, usual = sent.game.setup.dice_key, (self._store.settings.current.name, DEFAULT_NAME)
        return any(
            sent.name in (game.name, *map(public_name, usual))
            or self._seating.is_own(directory.learn_ids(sent.game.setup.players, record.played)[0], directory)
            for record, game in self._played(lambda each: each == key)
            if game.moves == sent.game.moves
        )

    def take(self, code: str, name: str) -> tuple[Record, Challenge]:
        """Open a friend's challenge code, and return the person's own game on the same dice and the friend's
        game.

        The person's game may be finished, under way or new.
        """
        self._store.unfinished.settle_ended()
        if played := self.first_on((sent := read_code(code)).game.setup):
            return played.record, sent
        record = self._to_play(sent.game.setup, self._seating.own(name))
        return replace(record, setup=replace(record.setup, challenge=code)), sent

    def dice_played(self) -> set[str]:
        return {game.dice_key for _mark, game in self._store.counter.summaries().values()}

    def _to_play(self, sent: Setup, player: Player) -> Record:
        if day := daily_day(sent):
            return self._dailies.claim_record(player, day)
        if day := day_of_seed(sent.seed or ""):
            self._dailies.check_no_rehearsal(day)
        unfinished, now = self._store.unfinished, self._store.now()
        for record, _ in unfinished.waiting():
            is_begun = record.setup.challenge and record.setup.dice_key == sent.dice_key
            if is_begun and (saved := unfinished.open(record.id)):
                return saved.record
        return Record(id=new_id(now), day=now.date(), played=now, setup=replace(sent, players=(player,)))

    def _played(self, fits: Callable[[str], bool], *, latest_first: bool = False) -> Iterator[Finished]:
        ids = [game.id for _, game in self._store.counter.summaries().values() if fits(game.dice_key)]
        return filter(None, map(self._store.finished.load, reversed(ids) if latest_first else ids))
