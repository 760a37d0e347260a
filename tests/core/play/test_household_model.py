"""Three computers of one household, beside a model that knows only who played what."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import count, permutations

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from pipparlor_core.folders import Folders
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.challenge_code import code_of
from pipparlor_core.game.moves import Fix, Points
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.play.parlor import Parlor
from tests.core.game.test_challenge_code import challenge
from tests.helpers import IS_LONG_RUN, FakeClock, played_out, quietly, take

COMPUTERS, PICKS = st.integers(0, 2), st.integers(0, 99)
SENT = challenge(boosts=False)
TWIN, PAT = "Twin", "Pat"
"""A guest who is typed on every computer, and a second person on the first."""


@dataclass
class Held:
    """What a computer or an export has. A guest is known by the first name that they had."""

    pads: dict = field(default_factory=dict)
    """By id: each corrected box of the first seat, with when it was corrected and to what."""
    other_games: set = field(default_factory=set)
    senders: set = field(default_factory=set)
    merges: dict = field(default_factory=dict)

    def take(self, other):
        for game_id, boxes in other.pads.items():
            own = self.pads.setdefault(game_id, {})
            own |= {box: max(fix, own.get(box, fix)) for box, fix in boxes.items()}
        self.merges |= {pair: max(last, self.merges.get(pair, last)) for pair, last in other.merges.items()}
        self.other_games |= other.other_games
        self.senders |= other.senders
        return self

    def group(self, guest):
        group = {guest}
        for _ in self.merges:
            group.update(*(pair for pair, (_, holds) in self.merges.items() if holds and pair & group))
        return frozenset(group)


class Computers(RuleBasedStateMachine):
    def __init__(self, folder, cache):
        super().__init__()
        self.folder, self.clock, self.numbers = folder, FakeClock(), count()
        self.parlors = [Parlor(Folders.under(folder / n)._replace(cache=cache), self.clock) for n in "012"]
        self.held, self.exports = [Held(), Held(), Held()], []
        self.guest_called, self.seats, self.pats = {TWIN: TWIN, PAT: PAT, "You": "You"}, {}, set()
        self.parlors[0].household.add(PAT)

    def new_name(self, guest=None):
        name = f"G{next(self.numbers)}"
        self.guest_called[name] = guest or name
        return name

    def shown(self, at, pick):
        """One of the guests that Stats lists there."""
        names = [each.name for each in self.parlors[at].statistics().names if each.name.startswith("G")]
        return names[pick % len(names)] if names else None

    def pad(self, at, pick):
        ids = sorted(self.held[at].pads)
        return self.parlors[at].store.finished.load(ids[pick % len(ids)]) if ids else None

    @rule(at=COMPUTERS, pick=st.none() | PICKS, other=st.sampled_from(["You", TWIN, PAT]))
    def play(self, at, pick, other):
        name = (pick is not None and self.shown(at, pick)) or self.new_name()
        other = "You" if at and other == PAT else other
        match = self.parlors[at].tables.real_dice([name, other], PARLOR, scorepad=True)
        match.advance(played_out(match.game))
        self.held[at].pads[match.record.id], self.seats[match.record.id] = (
            {},
            (self.guest_called[name], other),
        )
        self.pats |= {match.record.id} if other == PAT else set()

    def play_out(self, at, match):
        if not match.is_over:
            match.advance(played_out(match.game))
            self.held[at].other_games.add(match.record.played)

    @rule(at=COMPUTERS)
    def play_the_daily(self, at):
        self.play_out(at, self.parlors[at].tables.daily("You"))

    @rule(at=COMPUTERS)
    def paste(self, at):
        code = code_of(SENT.named(name := self.new_name(), f"{next(self.numbers):010}"))
        self.play_out(at, take(self.parlors[at], code))
        self.held[at].senders.add(name)

    @rule(at=COMPUTERS, pick=PICKS, box=st.sampled_from([Box.ONES, Box.TWOS]), points=st.sampled_from([2, 4]))
    def correct(self, at, pick, box, points):
        if found := self.pad(at, pick):
            self.parlors[at].tables.reopen(found.record).correct(Fix(0, box, Points(box, points)))
            self.held[at].pads[found.record.id][box] = self.clock(), points

    @rule(at=COMPUTERS, pick=PICKS)
    def delete(self, at, pick):
        if found := self.pad(at, pick):
            self.parlors[at].tables.delete_finished(found.record)
            del self.held[at].pads[found.record.id]
            self.pats -= set() if at else {found.record.id}

    @rule(at=COMPUTERS, pick=PICKS)
    def rename(self, at, pick):
        if name := self.shown(at, pick):
            self.parlors[at].household.names.rename(name, self.new_name(self.guest_called[name]))

    @rule(at=COMPUTERS, one=PICKS, other=PICKS)
    def merge(self, at, one, other):
        if (old := self.shown(at, one)) != (new := self.shown(at, other)):
            self.parlors[at].household.names.merge(old, new)
            self.held[at].merges[frozenset(map(self.guest_called.get, (old, new)))] = self.clock(), True

    @rule(at=COMPUTERS, pick=PICKS)
    def split(self, at, pick):
        name, merges = self.shown(at, pick), self.held[at].merges
        if pairs := [
            pair for pair, (_, holds) in merges.items() if holds and self.guest_called.get(name) in pair
        ]:
            self.parlors[at].household.names.split(name)
            merges |= dict.fromkeys(pairs, (self.clock(), False))

    @rule(at=COMPUTERS)
    def reset(self, at):
        self.exports.append((self.parlors[at].household.reset(quietly).path, self.held[at]))
        self.held[at] = Held(merges=dict(self.held[at].merges))

    @rule(at=COMPUTERS)
    def export(self, at):
        path = self.parlors[at].transfers.export(self.folder / f"export-{next(self.numbers)}", quietly).path
        self.exports.append((path, Held().take(self.held[at])))

    @rule(at=COMPUTERS, pick=PICKS)
    def take_in(self, at, pick):
        if self.exports:
            path, held = self.exports[pick % len(self.exports)]
            self.parlors[at].transfers.import_file(path, quietly, is_own=True)
            self.held[at].take(held)
            self.pats |= {each for each in held.pads if not at and self.seats[each][1] == PAT}

    @rule(source=COMPUTERS, target_at=COMPUTERS)
    def send(self, source, target_at):
        self.export(source)
        self.take_in(target_at, -1)

    @invariant()
    def no_game_is_lost_or_changes_hands(self):
        pats = self.parlors[0].household.names.games_elsewhere(self.parlors[0].household.find(PAT))
        assert pats.keys() == self.pats
        for parlor, held in zip(self.parlors, self.held, strict=True):
            stats = parlor.statistics()
            pads = {game.id for game in stats.games if game.friends}
            assert (pads, {game.played for game in stats.games if not game.friends}) == (
                set(held.pads),
                held.other_games,
            )
            games, points = Counter(), Counter()
            for game_id, boxes in held.pads.items():
                for guest, more in zip(
                    self.seats[game_id], (sum(fix[1] for fix in boxes.values()), 0), strict=True
                ):
                    games[held.group(guest)] += 1
                    points[held.group(guest)] += 5 + more
            groups = {each.name: held.group(self.guest_called[each.name]) for each in stats.names}
            found = Counter(
                (groups[name], each.games, sum(each.scores)) for name, each in stats.friends.items()
            )
            assert found == Counter((group, games[group], points[group]) for group in games)
            assert Counter(map(groups.get, stats.opponents)) == Counter(set(map(held.group, held.senders)))

    def teardown(self):
        try:
            # Twice, since a rename goes out only with a game of that guest's, which may be elsewhere.
            for source, target in [(1, 0), (2, 0), (0, 1), (0, 2)] * 2:
                self.send(source, target)
            self.no_game_is_lost_or_changes_hands()
            for one, other in permutations((parlor.statistics() for parlor in self.parlors), 2):
                assert (one.friends, one.opponents, one.totals) == (
                    other.friends,
                    other.opponents,
                    other.totals,
                )
        finally:
            for parlor in self.parlors:
                parlor.close()


def test_no_game_is_lost_or_changes_hands_and_all_agree_once_synced(tmp_path, solved):
    folders = (tmp_path / str(number) for number in count())
    run_state_machine_as_test(
        lambda: Computers(next(folders), solved),
        settings=settings(max_examples=60 if IS_LONG_RUN else 3, stateful_step_count=30),
    )
