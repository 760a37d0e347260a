import json
import subprocess
import sys
from random import Random

import pytest

from pipparlor_tui.plain.commands import Commands
from pipparlor_tui.plain.real_dice import RealDiceCommands
from tests.helpers import BOXES, CLASSIC, COMMAND, WHOLE_CARD, run


def test_a_whole_solo_game():
    result = run("solo", "--plain", "--seed", "demo", "--name", "小明", "--no-boosts", typed=WHOLE_CARD)
    assert (result.returncode, result.stderr) == (0, "")
    assert "Dice: 3 2 5 1 4\n" in result.stdout
    assert result.stdout.splitlines()[-1].startswith("Final score: 小明 ")
    assert "\x1b" not in result.stdout


def test_a_whole_friends_game_is_counted():
    *_, first, second, verdict = run("friends", "[/]", "Zoë", typed=WHOLE_CARD * 2).stdout.splitlines()
    scores = {line.split()[2]: int(line.split()[3]) for line in (first, second)}
    assert list(scores) == ["[/]", "Zoë"]
    assert verdict == ("Draw" if len(set(scores.values())) == 1 else f"Winner: {max(scores, key=scores.get)}")
    assert json.loads(run("stats", "--json").stdout)["games"] == 1


def test_every_kind_of_move():
    typed = (
        "\ufeffROLL\r\nkeep 3, 5\nkeep\nextra 55\nnudge 5 6\nscore Full_House\nundo\ncard\nhelp\nquit\nroll\n"
    )
    lines = run("solo", "--seed", "demo", typed=typed).stdout.splitlines()
    dice = [line for line in lines if line.startswith("Dice:")]
    assert dice[:2] == ["Dice: 3 2 5 1 4", "Dice: 3 3 5 4 4"]
    assert len(dice) == 6
    assert dice[-1] == dice[-2]
    assert not [line for line in lines if line.startswith("Error")]


def test_a_refused_line_changes_nothing():
    bad = [
        "keep 66",
        "keep 32514",
        "score nothing",
        "extra 3",
        "nudge 3 3",
        "nudge 3",
        "undo",
        "\x1b[2J",
        "x" * 9999,
    ]
    out = run("solo", "--seed", "demo", typed="\n".join(["roll", *bad, "keep 35"])).stdout
    assert out.count("Error: ") == len(bad)
    assert "Dice: 3 3 5 4 4\n1 roll left" in out
    assert "\x1b" not in out


def test_after_kill_9_the_turn_is_as_it_was():
    with subprocess.Popen(
        [*COMMAND, "solo"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        print("roll\nroll", file=game.stdin, flush=True)
        dice = (line for line in game.stdout if line.startswith("Dice:"))
        _, last = next(dice), next(dice)
        game.kill()
    assert f"{last}1 roll left" in run("resume").stdout


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (["nonsense"], "nonsense"),
        (["solo", "--rules", "house"], "house"),
        (["solo", "--name", ""], "empty"),
        (["solo", "--seed", ""], "seed"),
        (["friends", "A"], "2 to 6"),
        (["friends", "A", "a"], "Two players"),
        (["friends", "A", "B\x1b"], "control"),
        (["resume"], "no unfinished game"),
    ],
)
def test_a_wrong_call_exits_2_with_one_line(call, cause):
    result = run(*call)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_the_rival_and_its_level_are_remembered():
    run("rival", "mako", "--level", "hard")
    assert "vs Mako (Hard)" in run("rival").stdout


def test_hints_on_one_position_count_once(parlor):
    run("solo", "--seed", "demo", typed="roll\nhint\nhint\nhint\nkeep 35\nhint\n")
    assert parlor.unfinished.resume().record.hints == 2


def test_short_commands_and_saying_the_dice_again():
    out = run("solo", "--seed", "demo", typed="r\ndice\n?\ns large\n").stdout
    assert out.count("Dice: 3 2 5 1 4\n2 rolls left") == 2
    assert "keep 333" in out and "You wrote 40 in Large straight." in out


def test_one_roll_after_hold_is_refused():
    out = run("solo", "--seed", "demo", typed="roll\nhold 2345\ncard\nroll\nroll\n").stdout
    assert (out.count("Error: hold already rolled"), out.count("Dice: ")) == (1, 3)
    assert "Error" not in run("solo", "--seed", "demo", typed="roll\nkeep 2345\nroll\n").stdout


def test_the_longest_seed_can_be_simulated():
    assert (
        json.loads(run("simulate", "nova", "--games", "2", "--seed", "x" * 200, "--json").stdout)["games"]
        == 2
    )


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses a folder for any user")
def test_a_home_of_no_user_gets_one_line(monkeypatch):
    monkeypatch.setenv("PIPPARLOR_HOME", "~nosuch/x")
    result = run("stats")
    assert (result.returncode, result.stderr.count("\n"), "no such user" in result.stderr) == (2, 1, True)


def test_a_win_that_is_out_of_reach_is_not_counted_down():
    printed = run(
        "rival",
        "nova",
        "--level",
        "hard",
        "--seed",
        "demo",
        typed="".join(f"roll\nscore {box}\n" for box in BOXES),
    ).stdout
    assert "Turn 13 of 13: You" in printed and "You need" not in printed.partition("Turn 13 of 13: You")[2]


@pytest.mark.parametrize("dice", ["seeded", "real", "scorepad"])
def test_no_refused_line_of_hundreds_changes_anything(parlor, capsys, dice):
    luck, refused = Random(dice), 0
    match = (
        parlor.tables.solo("You", CLASSIC, True, "demo")
        if dice == "seeded"
        else parlor.tables.real_dice(["You"], CLASSIC, scorepad=dice == "scorepad")
    )
    commands = (Commands if dice == "seeded" else RealDiceCommands)(match, parlor.settings)
    lines = [
        "roll",
        "roll {0}",
        "{0} {1}",
        "keep {2}",
        "keep {2} roll {3}",
        "score {1}",
        "extra {2}",
        "nudge 1 2",
        "undo",
    ]
    for _ in range(300):
        faces, before = (
            luck.choice(["66666", "33356", "12345", "336"]),
            (match.record, match.game, match.held),
        )
        line = luck.choice(lines).format(faces, luck.choice(BOXES[2:9]), faces[:2], faces[2:])
        commands.obey(line)
        if "Error: " in capsys.readouterr().out:
            refused += 1
            assert (match.record, match.game, match.held) == before, line
    assert refused > 50 and match.game.moves


def test_a_scorepads_roll_can_be_typed_again(parlor):
    run("solo", "--scorepad", typed="roll 11245\nroll 11246\n33356 threes\n")
    assert [getattr(move, "dice", None) for move in parlor.unfinished.resume().game.moves] == [
        (3, 3, 3, 5, 6),
        None,
    ]
