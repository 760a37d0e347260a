"""What each format stored must open, whole, in every later version. Never edit the samples."""

import shutil

import pytest

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.challenge_code import code_of, read_code
from pipparlor_core.game.scoreboard import Scoreboard
from pipparlor_core.game.series import Series
from pipparlor_core.online.server.journal import Journal
from pipparlor_core.online.server.lobby import Lobby
from pipparlor_core.online.server.peer import Limits
from pipparlor_core.online.server.room_files import SavedRooms
from pipparlor_core.store.documents import read_document
from pipparlor_core.store.formats import ROOMS
from pipparlor_core.store.settings import Settings
from tests.core.store.test_damage import SAMPLE
from tests.helpers import due_count, quietly


def test_a_players_files(home, launch):
    shutil.copytree(SAMPLE, home, dirs_exist_ok=True)
    parlor = launch()
    stats = parlor.statistics()
    scores = [(record.setup.mode, [card.total for card in game.cards]) for record, game in stats.latest]
    assert scores == [
        ("solo", [95]),
        ("rival", [144, 220]),
        ("friends", [143, 66]),
        ("daily", [93]),
        ("friends", [124, 140]),
        ("online", [22, 15]),
    ]
    assert (stats.totals.games, stats.totals.practice_games, stats.coins, stats.streak) == (5, 1, 31, 1)
    waiting = [
        (record.setup.mode, len(game.moves), record.held) for record, game in parlor.unfinished.waiting()
    ]
    assert waiting == [("online", 1, ()), ("solo", 7, (1,))]
    assert parlor.settings == Settings(
        "Zoë", "classic", dice="ruby", server="wss://dice.example", friends=("[/]", "小明")
    )
    assert parlor.household.take_notices() == []


def test_a_servers_rooms():
    lobby = Lobby(30, Limits())
    lobby.restore(read_document(SAMPLE / "data" / "server" / "rooms-7477.json", ROOMS, SavedRooms).rooms, 0)
    assert [(len(room.moves), room.is_finished) for room in lobby.rooms.values()] == [(4, True), (1, False)]


SAMPLE_2 = SAMPLE.with_name("format-2")


def check_zoes_games(parlor):
    stats = parlor.statistics()
    assert (stats.totals.games, stats.totals.practice_games, stats.coins, stats.streak) == (1, 1, 12, 1)
    assert [(name, each.wins, each.best) for name, each in stats.friends.items()] == [
        ("Zoë", 1, 109),
        ("[/]", 0, 100),
    ]
    pad, branch = (game for _, game in parlor.unfinished.waiting())
    assert (pad.setup.scorepad, pad.setup.series, pad.dice) == (True, Series((0, 1), 1), (1, 1, 2, 2, 3))
    assert (branch.setup.start.cards[0].turns_played, branch.turn) == (10, 13)
    parlor.trainer.past_games.catch_up(quietly)
    assert (due_count(parlor), len(parlor.store.training.read().puzzles)) == (12, 1)
    assert parlor.household.take_notices() == []


def test_people_training_real_dice_and_a_start(home, launch):
    shutil.copytree(SAMPLE_2, home, dirs_exist_ok=True)
    parlor = launch()
    assert (parlor.household.current.name, parlor.unfinished.waiting()[0].game.dice) == (
        "小明",
        (3, 3, 3, 3, 5),
    )
    parlor.household.switch_to(parlor.household.people.find("Zoë"))
    check_zoes_games(parlor)


def test_an_export(parlor):
    added = parlor.transfers.import_file(SAMPLE_2 / "export.jsonl", quietly)
    assert (added.games, added.unfinished, added.looks, added.puzzles) == (2, 2, 0, 1)
    check_zoes_games(parlor)


def test_a_servers_journal():
    assert [
        len(room.moves) for room in Journal(SAMPLE_2 / "data" / "server" / "rooms-7477.journal").read()
    ] == [1]


SAMPLE_3 = SAMPLE.with_name("format-3")


def brought_in(sample, home, launch, imported):
    if imported:
        launch().transfers.import_file(sample / "export.jsonl", quietly)
    else:
        shutil.copytree(sample, home, dirs_exist_ok=True)
    return launch()


@pytest.mark.parametrize("imported", [False, True])
def test_large_tables_points_corrections_leaving_and_names(home, launch, imported):
    parlor = brought_in(SAMPLE_3, home, launch, imported)
    stats = parlor.statistics()
    ((_, pad),), ((_, table),) = stats.latest, parlor.unfinished.waiting()
    assert ([card.total for card in pad.cards], pad.left, Scoreboard(pad).winner) == (
        [67, 14, 30, 24, 5],
        (3,),
        0,
    )
    assert list(stats.friends) == ["Zoë", "Robert", "Cy", "Ed"]
    assert (table.turn, [player.computer is not None for player in table.setup.players]) == (
        2,
        [False, True, True],
    )
    assert parlor.household.take_notices() == []


def test_codes_and_an_export_with_challenges(parlor):
    lines = (SAMPLE_3 / "codes.txt").read_text(encoding="utf-8").splitlines()
    for code, _, expected in (line.partition(" ") for line in lines):
        (game, unaided, *_), setup = read_code(code), read_code(code).game.setup
        assert (
            f"{game.name} {setup.rules} {setup.boosts} {unaided} {game.card.total} {setup.seed}" == expected
        )
        assert code_of(read_code(code)) == code
    assert parlor.transfers.import_file(SAMPLE_3 / "challenges.jsonl", quietly).challenges == 2
    assert [(name, each.won + each.lost) for name, each in parlor.statistics().opponents.items()] == [
        ("Zoë", 1)
    ]
    assert parlor.unfinished.resume().sent.name == "小明"


TWO_HOMES = SAMPLE.with_name("format-3-two-homes")


@pytest.mark.parametrize("way", ["opened", "imported", "both", "restored"])
def test_each_name_from_before_ids_keeps_its_record(home, launch, way):
    if way != "imported":
        shutil.copytree(TWO_HOMES / "host", home, dirs_exist_ok=True)
    parlor = launch()
    if way == "restored":
        parlor.unfinished.delete(parlor.unfinished.waiting()[0].record)
        parlor.household.reset(quietly)
    if way != "opened":
        parlor.transfers.import_file(TWO_HOMES / "export.jsonl", quietly)
    stats = parlor.statistics()
    games = {name: each.games for name, each in stats.friends.items()}
    assert (games, list(stats.opponents)) == ({"Ann": 2, "John": 2, "Bob": 1, "You": 1}, ["John"])
    assert parlor.household.names.split("John") == ["John", "Jon"]
    assert list(parlor.statistics().opponents) == ["Jon"] and parlor.household.take_notices() == []


SAMPLE_4 = SAMPLE.with_name("format-4")


@pytest.mark.parametrize("imported", [False, True])
def test_other_cards_ids_and_an_earlier_day(home, launch, imported):
    """The export's house card comes with no file."""
    parlor = brought_in(SAMPLE_4, home, launch, imported)
    assert imported or (parlor.settings.rules.name, parlor.settings.sort_dice) == ("Quick", True)
    stats = parlor.statistics()
    assert {
        str(game.setup.rules): (str(record.day), [card.total for card in game.cards])
        for record, game in stats.latest
    } == {
        "yatzy": ("2027-03-10", [85]),
        "Quick": ("2026-12-24", [0, 18]),
        "yacht": ("2027-03-10", [5, 5]),
    }
    assert (stats.friends["John"].games, parlor.unfinished.resume().sent.name) == (2, "Ann")
    assert parlor.household.take_notices() == []


def test_a_code_on_another_card():
    code = (SAMPLE_4 / "code.txt").read_text(encoding="utf-8").strip()
    game = read_code(code).game
    assert (game.name, game.setup.rules, game.card.total, code_of(read_code(code))) == (
        "Zoë",
        "yatzy",
        85,
        code,
    )


SAMPLE_5 = SAMPLE.with_name("format-5")


@pytest.mark.parametrize("imported", [False, True])
def test_groups_and_codes_that_say_whether_they_counted(home, launch, imported):
    league = brought_in(SAMPLE_5, home, launch, imported).league
    league.gather()
    members = {group.name: sorted(league.names_in(group).values()) for group in league.groups.all()}
    assert members == {"Family": ["Ann", "Zoë"], "Office": ["Kim", "Zoë"]}
    codes = (SAMPLE_5 / "codes.txt").read_text(encoding="utf-8").split()
    assert [(read_code(code).name, read_code(code).counted) for code in codes] == [
        ("Ann", True),
        ("Kim", False),
    ]
    assert [code_of(read_code(code)) for code in codes] == codes


def test_first_roll_points_and_a_familys_labels(home, launch):
    shutil.copytree(SAMPLE.with_name("format-5-cards"), home, dirs_exist_ok=True)
    parlor = launch()
    game = parlor.unfinished.resume().game
    assert [card.total for card in game.cards] == [35 + 50 + 100, 30 + 25]
    assert game.setup.rules == parlor.profile.cards.all()[-1].rules
    assert (game.setup.rules.label(Box.FULL_HOUSE), game.setup.rules.counts_as) == ("Fulo", "generala")
    assert parlor.household.take_notices() == []
