import csv
from datetime import datetime
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook
from openpyxl.comments import Comment

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.moves import Write
from pipparlor_core.game.record import Forfeit
from pipparlor_core.store.finished_games import Finished
from pipparlor_core.store.transfer.spreadsheet import write_spreadsheet
from tests.core.game.test_record import DEALT
from tests.core.play.test_family_table import NOVA, pad, scratch_out
from tests.helpers import CLASSIC, finish, new_game, played_out, quietly, record_of, run, scorepad


def test_a_row_for_each_card_with_names_that_stay_text(parlor, tmp_path):
    match = pad(parlor, "5k 50", "ones 1", "ones 2", "fours 20 +100", names=("=1+1", "Zoë;@a", "-5"))
    match.leave(2)
    scratch_out(match)
    duel = finish(parlor.tables.rival("You", NOVA, CLASSIC, True))
    path = tmp_path / "games.csv"
    assert run("export", "--csv", str(path)).stdout.startswith("Exported 2 games")
    assert path.read_bytes().startswith(b"\xef\xbb\xbfdate,game,mode,name,ones,")
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    keys = ("name", "fours", "extra", "total", "won", "left")
    assert [[row[key] for key in keys] for row in rows[:3]] == [
        ["'=1+1", "20", "100", "175", "1", "0"],
        ["Zoë;'@a", "0", "0", "6", "0", "0"],
        ["'-5", "", "0", "2", "0", "1"],
    ]
    assert [(row["total"], row["boosts"], row["rival_level"]) for row in rows[3:]] == [
        (str(duel.game.cards[0].total), "1", ""),
        (str(duel.game.cards[1].total), "0", "hard"),
    ]


def test_an_export_and_a_spreadsheet_are_never_taken_for_each_other(parlor, tmp_path):
    sheet, export = str(tmp_path / "sheet.csv"), str(tmp_path / "export.csv")
    assert "export --xlsx" in run("export", export).stdout
    assert [run("export", "--csv", sheet).returncode for _ in range(2)] == [0, 0]
    assert "left alone" in run("export", "--csv", export).stderr
    assert "not a Pip Parlor export. A spreadsheet" in run("import", sheet).stderr
    assert run("import", export).returncode == 0


def rows_of(path, *records):
    assert write_spreadsheet(
        path, "csv", (Finished(record, record.replay()) for record in records)
    ).contents.games == len(records)
    return path.read_text(encoding="utf-8-sig").splitlines()


def test_a_forfeit_decides_who_won(tmp_path):
    game = DEALT.roll().play(Write(Box.LARGE_STRAIGHT))
    head, loser, winner = rows_of(tmp_path / "a.csv", record_of(game, seat=0, forfeit=Forfeit(0, "resigned")))
    assert head.endswith(
        ",chance,bonus,extra,total,won,rules,boosts,practice,left,rival_level,one-pair,two-pairs,five-again"
    )
    assert (
        loser
        == '"2027-03-10","a","online","Ann",' + '"",' * 10 + '40,"","",0,0,40,0,"parlor",0,0,0,"","","",""'
    )
    assert winner.endswith(',0,0,0,1,"parlor",0,0,0,"","","",""')


def test_only_a_sheet_or_an_empty_file_is_replaced(tmp_path):
    (path := tmp_path / "a.csv").touch()
    assert rows_of(path) == rows_of(path)
    path.write_text("date,game,mine")
    for taken, why in ((path, "left alone"), (tmp_path, "left alone"), (tmp_path / "no" / "a.csv", "folder")):
        with pytest.raises(ParlorError, match=why):
            rows_of(taken)


def test_somebody_elses_wide_table_is_left_alone(tmp_path):
    (path := tmp_path / "a.csv").write_text("month," * 30 + "\n1,2")
    with pytest.raises(ParlorError, match="left alone"):
        rows_of(path)


def test_a_sheet_whose_one_row_is_lost_is_kept_and_a_rival_has_a_level(parlor, tmp_path):
    path, duel = tmp_path / "a.csv", finish(parlor.tables.rival("You", NOVA, CLASSIC, True))
    rows_of(path, finish(parlor.tables.solo("You", CLASSIC, False)).record)
    exported = write_spreadsheet(path, "csv", [Finished(duel.record, duel.game)])
    assert (exported.kept.name, exported.is_spreadsheet) == ("a-earlier-1.csv", True)
    rows = csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines())
    assert [(row["boosts"], row["rival_level"]) for row in rows] == [("1", ""), ("0", "hard")]


def test_a_csv_with_other_rows_is_kept_beside_the_new_one(parlor, tmp_path):
    scratch_out(pad(parlor))
    path = parlor.transfers.export_spreadsheet(tmp_path / "a.csv", "csv", quietly).path
    scratch_out(pad(parlor))
    assert parlor.transfers.export_spreadsheet(path, "csv", quietly).kept is None
    before = path.read_bytes()
    parlor.household.add("Cy")
    assert run("export", "--csv", str(path), "--player", "Cy").stdout.endswith(" a-earlier-1.csv\n")
    assert path.with_stem("a-earlier-1").read_bytes() == before != path.read_bytes()
    assert "A spreadsheet has only scores" in run("import", str(path)).stderr


TRICKY = ("x;=6*7;", "007", "=1+1", '; "+1', "#N/A", "_x0041_", "1-2", "TRUE")


@pytest.mark.parametrize("separator", [",", ";"])
def test_no_name_in_a_csv_is_a_formula_under_either_separator(tmp_path, separator):
    lines = rows_of(tmp_path / "a.csv", record_of(played_out(scorepad(names=TRICKY))))
    cells = [cell.lstrip(' "') for row in csv.reader(lines, delimiter=separator) for cell in row]
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))] and '"1-2"' in lines[7]


def test_a_workbook_has_typed_cells_and_a_fixed_header(tmp_path, monkeypatch):
    record = record_of(played_out(scorepad(names=TRICKY)))
    games = [Finished(record, record.replay())]
    monkeypatch.setattr("pipparlor_core.store.transfer.workbook_sheet._MOST_ROWS", 8)
    sheet = load_workbook(write_spreadsheet(tmp_path / "a.xlsx", "xlsx", games).path).active
    assert (sheet.freeze_panes, sheet["D1"].value, sheet["D1"].font.b) == ("A2", "name", True)
    names = [(name.replace("_x0", "_x005F_x0"), "s") for name in TRICKY]
    assert [(cell.value, cell.data_type) for cell in sheet["D"][1:]] == names
    assert [sheet[f"{column}2"].value for column in "ACTZ"] == [datetime(2027, 3, 10), "friends", 5, None]
    with pytest.raises(ParlorError, match="8 cards at most"):
        write_spreadsheet(tmp_path / "a.xlsx", "xlsx", games * 2)
    assert write_spreadsheet(tmp_path / "a.csv", "csv", games * 2).contents.games == 2


def with_a_comment(path):
    book = load_workbook(path)
    book.active["A1"].comment = Comment("Our first evening", "Ann")
    book.save(path)


def damaged(path):
    path.write_bytes(path.read_bytes()[:100] + bytes(200) + path.read_bytes()[300:])


def another_archive(path):
    with ZipFile(path, "w") as archive:
        archive.writestr("[Content_Types].xml", "<Types/>")


@pytest.mark.parametrize("change", [with_a_comment, damaged, another_archive, Path.touch])
def test_whatever_a_workbook_replaces_is_kept_beside_it(parlor, tmp_path, change):
    scratch_out(pad(parlor))
    change(path := parlor.transfers.export_spreadsheet(tmp_path / "a.xlsx", "xlsx", quietly).path)
    before = path.read_bytes()
    assert run("export", "--xlsx", str(path)).stdout.endswith("is kept as a-earlier-1.xlsx\n")
    assert (tmp_path / "a-earlier-1.xlsx").read_bytes() == before
    assert load_workbook(path).active.max_row == 3
    assert "A spreadsheet has only scores" in run("import", str(path)).stderr


def test_a_game_that_waits_to_be_paid_is_listed_and_stays_unpaid(parlor, tmp_path):
    parlor.store.unfinished.write(record_of(played_out(new_game())))
    parlor.transfers.export_spreadsheet(path := tmp_path / "games.csv", "csv", quietly)
    assert len(path.read_text(encoding="utf-8").splitlines()) == 2
    assert (len(parlor.store.unfinished.ended()), parlor.profile.totals().games) == (1, 0)
