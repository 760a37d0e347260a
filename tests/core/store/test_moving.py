"""Export, import and reset, between this machine and another."""

import codecs
import re
import shutil

import pytest

from pipparlor_core.career.known_names import Merge
from pipparlor_core.career.looks import PRICES, DiceSet, Theme
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.challenge_code import code_of
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.store import unfinished_games
from pipparlor_core.store.transfer import export_file
from pipparlor_core.store.transfer.export_file import Contents, read_header
from pipparlor_core.store.transfer.importing import take_settings
from pipparlor_tui.text.household import import_words
from tests.core.game.test_challenge_code import challenge
from tests.core.play.test_family_table import fix, pad, scratch_out
from tests.core.store.test_people import files_in
from tests.core.store.test_samples import SAMPLE_2
from tests.helpers import CLASSIC, finish, make_move, play_like, play_turns, quietly, run, take


def contents(imported):
    return Contents(imported.games, imported.unfinished, imported.looks, imported.puzzles)


def solo(parlor):
    return parlor.tables.solo("You", PARLOR, False)


def holdings(parlor):
    games = {name: parlor.store.finished.load(name).record for name in parlor.store.finished.ids()}
    waiting = {record.id: record.moves for record, _ in parlor.unfinished.waiting()}
    return games, waiting, parlor.profile.coins(), parlor.profile.totals(), parlor.store.training.read()


@pytest.fixture
def exported(parlor, tmp_path, seeds):
    while parlor.profile.coins() < 60:
        finish(solo(parlor))
    parlor.profile.use_look(DiceSet.RUBY)
    play_turns(solo(parlor), 2).close()
    attempt = parlor.trainer.round().wait(quietly)
    make_move(attempt, attempt.original.best)
    return parlor.transfers.export(tmp_path / "export.jsonl", quietly)


def test_an_import_says_what_it_added_and_a_second_adds_nothing(parlor, other, exported):
    assert exported.contents == Contents(parlor.profile.totals().games, 1, 1, 1)
    assert contents(other.transfers.import_file(exported.path, quietly)) == exported.contents
    assert contents(other.transfers.import_file(exported.path, quietly)) == Contents()
    assert holdings(other) == holdings(parlor) and other.household.take_notices() == []


@pytest.mark.parametrize("first_sends_first", [True, False])
def test_both_ways_leaves_both_alike_and_the_first_daily_counts(
    parlor, other, send, seeds, first_sends_first
):
    first, second = finish(parlor.tables.daily("You")), play_like(other, other.tables.daily("You"))
    for each in (parlor, other):
        while each.profile.coins() < 60:
            finish(solo(each))
        each.profile.use_look(DiceSet.RUBY)
    earned = parlor.profile.totals().earned + other.profile.totals().earned - second.settlement.paid
    one, two = (parlor, other) if first_sends_first else (other, parlor)
    send(one, two), send(two, one)
    assert holdings(parlor) == holdings(other)
    assert (other.profile.coins(), other.profile.totals().practice_games) == (earned - 60, 1)
    assert other.tables.dailies.played(first.record.day).game == first.game
    assert contents(send(one, two)) == contents(send(two, one)) == Contents()


def test_a_game_that_went_on_elsewhere_replaces_its_start(parlor, other, send):
    play_turns(solo(parlor), 2).close()
    send(parlor, other)
    play_turns(other.unfinished.resume(), 2).close()
    assert (send(parlor, other).unfinished, send(other, parlor).unfinished) == (0, 1)
    assert [game.turn for _, game in parlor.unfinished.waiting()] == [5]
    finish(other.unfinished.resume())
    send(other, parlor)
    assert holdings(parlor) == holdings(other) and not list((parlor.folders.data / "unfinished").iterdir())


def test_a_daily_under_way_outlives_a_finished_one_as_practice(parlor, other, send):
    mine = parlor.tables.daily("You")
    mine.roll(())
    mine.roll((0,))
    mine.close()
    finish(other.tables.daily("You"))
    send(parlor, other), send(other, parlor)
    assert [(record.setup.practice, game.moves) for record, game in parlor.unfinished.waiting()] == [
        (True, mine.game.moves)
    ]
    assert holdings(parlor) == holdings(other)


@pytest.mark.parametrize(
    "resave",
    [
        lambda good: codecs.BOM_UTF8 + good,
        lambda good: good.replace(b"\n", b"\r\n") + b"\r\n",
        bytes.rstrip,
    ],
)
def test_an_editors_saving_makes_no_difference(parlor, other, exported, resave):
    exported.path.write_bytes(resave(exported.path.read_bytes()))
    assert contents(other.transfers.import_file(exported.path, quietly)) == exported.contents


def last(good, old, new):
    return new.join(good.rsplit(old, 1))


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda good: good[:-40], "cut short"),
        (lambda good: good[: good.rindex(b"\n{") + 1], "cut short"),
        (lambda good: b"\n".join(good.split(b"\n")[::2] + good.split(b"\n")[-2:]), "lines of the"),
        (lambda good: last(good, b'"name":"You"', '"name":"Zoë"'.encode("cp1252")), "not UTF-8"),
        (lambda good: good.replace(b'"name":"You"', '"name":"Zoë"'.encode("cp1252")), "not UTF-8"),
        (lambda good: good[:-40] + "ë".encode()[:1], "cut short"),
        (lambda good: b"", "not a Pip Parlor export"),
        (lambda good: b"\x89PNG\xff" * 500_000, "not UTF-8"),
        (lambda good: good.decode().encode("utf-16"), "not UTF-8"),
        (lambda good: re.sub(rb'"version":\d', b'"version":9', good, count=1), "newer version"),
        (lambda good: last(good, b'"version":5,"id"', b'"version":9,"id"'), "newer version"),
        (lambda good: last(good, b'"seed":"', b'"seed":"x'), "disagree with the game's seed"),
        (lambda good: re.sub(rb'"paid":\d+', b'"paid":299', good), "more coins"),
        (lambda good: last(good, b'"id":"', b'"id":"../'), "wrong shape"),
    ],
)
def test_a_bad_file_is_refused_in_one_line_and_nothing_changes(other, exported, spoil, reason):
    finish(solo(other))
    with other.household.names.file.changing() as directory:
        directory.offer_merge(Merge(read_header(exported.path).owner, directory.people[0], "own"))
    before = files_in(other.folders.data)
    exported.path.write_bytes(spoil(exported.path.read_bytes()))
    with pytest.raises(ParlorError, match=f"was not imported.*{reason}.*$"):
        other.transfers.import_file(exported.path, quietly)
    assert files_in(other.folders.data) == before


def test_past_the_limits_nothing_is_replayed(other, exported, monkeypatch):
    monkeypatch.setattr(export_file, "MOST_LINES", 2)
    with pytest.raises(ParlorError, match="at most"):
        other.transfers.import_file(exported.path, None)


def test_an_export_overwrites_only_an_export(parlor, exported, tmp_path):
    (tmp_path / "letter").write_text("Dear Ann")
    for path, reason in (
        (tmp_path / "letter", "left alone"),
        (tmp_path / "no" / "x", "folder"),
    ):
        with pytest.raises(ParlorError, match=reason):
            parlor.transfers.export(path, quietly)
    assert parlor.transfers.export(exported.path, quietly) == exported


def test_a_reset_can_be_undone_from_the_file_that_it_names(parlor, launch, exported):
    before = holdings(parlor)
    path = run("reset", "--yes").stdout.split(" to ")[-1].strip()
    fresh = launch()
    assert (*holdings(fresh)[:3], fresh.profile.looks()[1], fresh.household.take_notices()) == (
        {},
        {},
        0,
        "ivory",
        [],
    )
    assert before[4].puzzles and not fresh.store.training.read().puzzles
    assert run("import", path).stdout.startswith("Added ")
    assert holdings(launch()) == before


@pytest.mark.parametrize("turns", [2, 13])
@pytest.mark.parametrize("same_window", [False, True])
def test_a_further_copy_of_an_open_game_is_refused_and_nothing_is_dropped(
    parlor, launch, other, send, turns, same_window
):
    mine = play_turns(solo(parlor), 1)
    send(parlor, other)
    play_turns(other.unfinished.resume(), turns - 1).close()
    importer, before = parlor if same_window else launch(), files_in(parlor.folders.data / "unfinished")
    with pytest.raises(ParlorError, match=r"not imported.*a game that is open"):
        send(other, importer)
    assert (files_in(parlor.folders.data / "unfinished"), parlor.profile.totals().games) == (before, 0)
    mine.close()
    send(other, importer)
    assert holdings(parlor) == holdings(other)


def test_a_finished_daily_is_refused_while_todays_is_open_and_unrolled(parlor, launch, other, send):
    finish(other.tables.daily("You"))
    parlor.tables.daily("You")
    with pytest.raises(ParlorError, match="a game that is open"):
        send(other, launch())


def test_an_open_game_that_the_file_leaves_alone_stops_nothing(parlor, launch, other, send):
    play_turns(solo(parlor), 1)
    send(parlor, other)
    finish(solo(other))
    assert send(other, launch()).games == 1


def parted(parlor, other, send):
    play_turns(solo(parlor), 1).close()
    send(parlor, other)
    for held, each in enumerate((parlor, other)):
        match = each.unfinished.resume()
        match.roll(())
        match.roll((held,))
        match.close()


def playings(parlor):
    return {game.moves for _, game in parlor.unfinished.waiting()}, len(parlor.unfinished.waiting())


def test_two_that_parted_ways_stay_two_however_often_they_are_synced(parlor, other, send):
    parted(parlor, other, send)
    own_id = next(record.id for record, _ in other.unfinished.waiting())
    for _ in range(3):
        send(parlor, other), send(other, parlor)
        assert playings(parlor) == playings(other) and playings(other)[1] == 2
        play_turns(match := other.unfinished.resume(own_id), 1).close()
    assert [record.setup.practice for record, _ in parlor.unfinished.waiting()].count(True) == 1
    finish(match := other.unfinished.resume(own_id))
    send(other, parlor), send(parlor, other)
    assert playings(parlor) == playings(other) and (playings(other)[1], parlor.profile.totals().games) == (
        1,
        1,
    )
    assert parlor.store.finished.load(own_id).game == match.game


def test_each_unfinished_game_is_read_a_few_times_only(parlor, other, send, monkeypatch):
    for _ in range(20):
        play_turns(solo(parlor), 1).close()
    send(parlor, other)
    reads, read = [], unfinished_games._read_saved
    monkeypatch.setattr(unfinished_games, "_read_saved", lambda path: (reads.append(path), read(path))[1])
    send(parlor, other)
    assert len(reads) <= 3 * 20


@pytest.mark.parametrize("turns", [3, 13])
def test_a_daily_with_another_days_dice_is_refused(parlor, other, tmp_path, clock, turns):
    play_turns(parlor.tables.daily("You"), turns).close()
    path = parlor.transfers.export(tmp_path / "sent", quietly).path
    moved = (
        path.read_text()
        .replace('"id":"20270310', '"id":"20270309')
        .replace('"day":"2027-03-10', '"day":"2027-03-09')
    )
    path.write_text(moved)
    with pytest.raises(ParlorError, match="another day's dice"):
        other.transfers.import_file(path, quietly)


@pytest.fixture
def overspent(parlor, other, send, seeds):
    """Each computer has spent the same coins on a look of its own."""
    while parlor.profile.coins() < 120:
        finish(solo(parlor))
    send(parlor, other)
    parlor.profile.use_look(DiceSet.JADE)
    other.profile.use_look(Theme.MIDNIGHT)
    return parlor.profile.coins()


def test_coins_spent_twice_are_forgiven_alike_on_both(parlor, other, send, overspent):
    assert import_words(send(other, parlor)) == (
        f"Added 1 look. Coins were {overspent} and are 0: -120 for looks; "
        f"+{120 - overspent} forgiven, as they were spent already."
    )
    paid = finish(solo(parlor)).settlement.paid
    assert parlor.profile.coins() == paid > 0
    assert send(parlor, other).coins.after == other.profile.coins() == paid
    assert import_words(send(other, parlor)) == "Added nothing: all of it was here already."


def test_a_shortfall_that_an_older_release_left_swallows_no_coins(parlor, other, overspent):
    shutil.copy(other.folders.data / "purchases" / "midnight.json", parlor.folders.data / "purchases")
    assert finish(solo(parlor)).settlement.paid == parlor.profile.coins() > 0


def test_an_import_says_that_a_daily_has_lost_its_coins(parlor, other, send):
    first, second = (
        finish(other.tables.daily("You")).settlement.paid,
        play_like(parlor, parlor.tables.daily("You")).settlement.paid,
    )
    assert import_words(send(other, parlor)).startswith(
        f"Added 1 game. Coins were {second} and are {first}: +{first} from games; "
        f"-{second} for what became practice"
    )


def test_each_person_is_offered_a_name_and_replaces_only_their_own(parlor, tmp_path):
    household, paths = parlor.household, []
    for name in ("A/b", "a.B"):
        household.switch_to(household.add(name))
        finish(parlor.tables.daily(name))
        paths.append(parlor.transfers.export(tmp_path, quietly).path)
    assert [path.name for path in paths] == [
        "pipparlor-a-b-2027-03-10.jsonl",
        "pipparlor-a-b-2027-03-10-2.jsonl",
    ]
    household.names.rename(household.find("A/b").name, "Ann")
    household.names.rename(household.current.name, "A/b")
    with pytest.raises(ParlorError, match=r"someone else \(A/b\)"):
        parlor.transfers.export(paths[0], quietly)
    household.reset(quietly)
    assert parlor.transfers.export(paths[1], quietly).contents.games == 0


def test_one_file_can_go_back_and_forth_but_a_namesake_may_not_replace_it(parlor, other, tmp_path):
    finish(solo(parlor))
    path = parlor.transfers.export(tmp_path / "stick", quietly).path
    with pytest.raises(ParlorError, match="someone else"):
        other.transfers.export(path, quietly)
    other.transfers.import_file(path, quietly)
    assert other.transfers.export(path, quietly).path == parlor.transfers.export(path, quietly).path


def test_an_export_of_an_older_release_is_known_by_its_games(parlor, tmp_path):
    path = shutil.copy(SAMPLE_2 / "export.jsonl", tmp_path / "old")
    with pytest.raises(ParlorError, match="someone else"):
        parlor.transfers.export(path, quietly)
    parlor.transfers.import_file(path, quietly)
    parlor.household.names.rename(parlor.household.current.name, "Renamed")
    assert parlor.transfers.export(path, quietly).contents.games == 2


@pytest.mark.parametrize(
    ("own", "expected"),
    [
        ({}, ("Ann", "classic", "light", ())),
        ({"name": "Bob", "friends": ("C", "D")}, ("Bob", "classic", "light", ("C", "D"))),
        ({"bell": False}, ("Ann", "parlor", "felt", ())),
    ],
)
def test_the_settings_come_to_a_person_who_has_changed_none(parlor, other, send, own, expected):
    parlor.profile.change_settings(
        name="Ann", rules=CLASSIC, theme=Theme.LIGHT, dice=DiceSet.ONYX, friends=("A", "B")
    )
    other.profile.change_settings(**own)
    assert "the settings" in import_words(send(parlor, other))
    settings = other.settings
    assert (settings.name, settings.rules, settings.theme, settings.friends, settings.dice) == (
        *expected,
        "ivory",
    )
    assert not send(parlor, other).settings


@pytest.mark.parametrize(("settings", "name"), [({}, "You"), ({"name": "Cy"}, "Cy"), ({"name": ""}, "You")])
def test_a_name_that_is_taken_or_no_name_is_passed_over(parlor, settings, name):
    header = export_file.Header("export", 3, "ann", settings=settings | {"sort_dice": True})
    assert take_settings(parlor.store, header, ["Ann", "True"])
    assert (parlor.settings.name, parlor.settings.sort_dice) == (name, True)


def test_an_import_counts_every_look_and_what_they_cost(parlor, other, send, seeds):
    looks = DiceSet.RUBY, DiceSet.JADE
    while parlor.profile.coins() < (price := sum(PRICES[look] for look in looks)):
        finish(solo(parlor))
    for look in looks:
        parlor.profile.use_look(look)
    added = send(parlor, other)
    assert (added.looks, added.coins.for_looks, added.coins.after) == (2, price, parlor.profile.coins())


def test_a_guests_new_name_comes_with_an_export(parlor, other, send):
    scratch_out(pad(parlor))
    parlor.household.names.rename("Bob", "Robert")
    send(parlor, other)
    assert set(other.statistics().friends) == {"Ann", "Robert"}


@pytest.mark.parametrize("parts_ways", [False, True])
@pytest.mark.parametrize("turns_there", [1, 12])
def test_a_hint_on_one_computer_is_known_on_the_other(parlor, other, send, parts_ways, turns_there):
    play_turns(solo(parlor), 1).close()
    send(parlor, other)
    mine = parlor.unfinished.resume()
    mine.roll(())
    mine.count_hint()
    if parts_ways:
        mine.roll((0,))
    mine.close()
    play_turns(other.unfinished.resume(), turns_there).close()
    send(parlor, other), send(other, parlor)
    for each in (parlor, other):
        records = [record for record, _ in (*each.statistics().latest, *each.unfinished.waiting())]
        assert [(record.hints, record.is_unaided) for record in records] == [(1, False)] * (1 + parts_ways)


def test_an_export_that_holds_more_is_kept_beside_the_new_one(parlor, exported):
    before = exported.path.read_bytes()
    for number in (1, 2):
        parlor.household.reset(quietly)
        kept = parlor.transfers.export(exported.path, quietly).kept
        assert (kept.name, kept.read_bytes()) == (f"export-earlier-{number}.jsonl", before)
        exported.path.write_bytes(before)


def test_one_that_has_only_been_overtaken_is_replaced(parlor, exported):
    match = scratch_out(pad(parlor))
    finish(take(parlor, code_of(challenge()), "You"))
    for step in (
        lambda: fix(match, "ann ones 1"),
        lambda: play_turns(parlor.unfinished.resume(), 1).close(),
        lambda: finish(parlor.unfinished.resume()),
        lambda: exported.path.write_bytes(exported.path.read_bytes().replace(b'{"version"', b'{ "version"')),
    ):
        assert parlor.transfers.export(exported.path, quietly).kept is None
        step()
    assert parlor.transfers.export(exported.path, quietly).kept is None


@pytest.mark.parametrize("lost", ["games/*", "unfinished/*", "purchases/*", "training.json", "challenges/*"])
def test_each_kind_of_thing_is_missed(parlor, launch, exported, lost):
    take(parlor, code_of(challenge()), "You").close()
    parlor.transfers.export(exported.path, quietly)
    next(parlor.folders.data.glob(lost)).unlink()
    assert launch().transfers.export(exported.path, quietly).kept
