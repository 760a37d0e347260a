import csv

from pipparlor_core.game.rules import Rules
from tests.core.play.test_family_table import NOVA, pad, scratch_out
from tests.helpers import finish, run


def test_a_row_for_each_card_with_names_that_stay_text(parlor, tmp_path):
    match = pad(parlor, "5k 50", "ones 1", "ones 2", "fours 20 +100", names=("=1+1", "Zoë;@a", "-5"))
    match.leave(2)
    scratch_out(match)
    duel = finish(parlor.tables.rival("You", NOVA, Rules.CLASSIC, True))
    path = tmp_path / "games.csv"
    assert run("export", "--csv", str(path)).stdout.startswith("Exported 2 games")
    assert path.read_bytes().startswith(b"\xef\xbb\xbfdate,game,mode,name,ones,")
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    keys = ("name", "fours", "extra", "total", "won", "left")
    assert [[row[key] for key in keys] for row in rows[:3]] == [
        ["'=1+1", "20", "100", "175", "1", "0"],
        ["Zoë;@a", "0", "0", "6", "0", "0"],
        ["'-5", "", "0", "2", "0", "1"],
    ]
    assert [(row["total"], row["boosts"], row["rival_level"]) for row in rows[3:]] == [
        (str(duel.game.cards[0].total), "1", ""),
        (str(duel.game.cards[1].total), "0", "hard"),
    ]


def test_an_export_and_a_spreadsheet_are_never_taken_for_each_other(parlor, tmp_path):
    sheet, export = str(tmp_path / "sheet.csv"), str(tmp_path / "export.csv")
    assert "export --csv" in run("export", export).stdout
    assert [run("export", "--csv", sheet).returncode for _ in range(2)] == [0, 0]
    assert "left alone" in run("export", "--csv", export).stderr
    assert "not a Pip Parlor export. A spreadsheet" in run("import", sheet).stderr
    assert run("import", export).returncode == 0
