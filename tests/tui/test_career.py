import codecs
import json
import re
import shutil

import pytest
from msgspec.structs import asdict

from pipparlor_core.career.looks import DiceSet, Theme
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Computer
from tests.helpers import CLASSIC, WHOLE_CARD, finish, first_code_in, run
from tests.tui.driving import in_loop, opened, prose, screen_name, shown, until, until_shown


@pytest.fixture
def duel(parlor, seeds):
    return finish(parlor.tables.rival("[/]", Computer(Rival.NOVA, Level.HARD), PARLOR, False))


@pytest.fixture
def record_file(parlor, duel):
    return parlor.store.finished.path(duel.record.id)


@in_loop
async def test_the_daily_from_the_menu_to_its_share_text(parlor):
    async with opened(parlor) as pilot:
        assert "Not played yet. Streak 0" in await shown(pilot)
        await pilot.press("d", "space", "h")
        assert "no hints" in await prose(pilot)
        assert "averages" not in await prose(pilot)
        await pilot.press("enter", "enter", *("space", "enter", "enter") * 12, "c")
        await pilot.press("B", "o", "enter")
        await until_shown(pilot, "Your message")
        await pilot.press("escape")
        await until_shown(pilot, "Your accuracy: ")
        title, score, squares, streak, _, code = pilot.app.clipboard.splitlines()
        assert first_code_in(code).name == "Bo"
        assert (title, streak) == ("Pip Parlor Daily 2027-03-10", "Streak 1")
        assert re.fullmatch("[🟩🟨🟥]{13}", squares)
        assert score.startswith(f"Bo: score {first_code_in(code).score}, accuracy ")
        assert f"Your accuracy: {score.split()[-1]}" in (words := await prose(pilot))
        assert f"Par {pilot.app.screen._review.daily_summary.par}" in words
        assert (
            f"+{parlor.profile.coins()} coins, {300 - parlor.profile.coins()} left to earn today" in words
            and "Finishing" not in words
        )
        await pilot.press("i")
        assert re.search(r"Finishing +\+5", await shown(pilot))
        await pilot.press("escape")
        await pilot.press("escape")
        assert "Done today" in await shown(pilot)
        await pilot.press("d", "p")
        assert "Daily of 10 Mar 2027, practice" in await shown(pilot)


@in_loop
async def test_the_history_opens_a_review_and_the_arrows_step_through_it(parlor, duel):
    async with opened(parlor) as pilot:
        await pilot.press("t", "left", "enter")
        await until_shown(pilot, "points on decisions")
        await until(pilot, lambda: pilot.app.screen._written[0].decisions[0].reason)
        await pilot.press("1")
        worst = pilot.app.screen.decision
        assert f"{worst.grade.title()}: gives away {worst.cost:.1f} points" in await prose(pilot)
        await pilot.press("escape", "tab")
        assert "▶ Nova" in await shown(pilot)
        await pilot.press("right", "right", "right", "left")
        assert "Move 2 of" in await shown(pilot)


@in_loop
async def test_statistics_show_an_empty_state_then_trends(parlor):
    async with opened(parlor) as pilot:
        await pilot.press("t", "left", "down", "enter")
        assert "No finished games yet" in await shown(pilot)
        finish(parlor.tables.solo("You", CLASSIC, True))
        finish(parlor.tables.solo("You", CLASSIC, True, "a seed"))
        await pilot.press("escape", "t")
        assert "1 game and 1 for practice" in await shown(pilot)
        await until_shown(pilot, "Your accuracy shows after 2 more games")


@in_loop
async def test_a_look_is_previewed_then_bought(parlor, launch):
    while parlor.profile.coins() < 60:
        finish(parlor.tables.solo("You", PARLOR, True))
    coins = parlor.profile.coins()
    async with opened(parlor) as pilot:
        await pilot.press("l", "up", "enter")
        assert pilot.app.current_theme.table is Theme.LAGOON
        assert "more to earn" in await prose(pilot)
        await pilot.press("right", "down", "enter")
        assert parlor.profile.coins() == coins
        await pilot.press("enter", "down", "escape")
        assert (screen_name(pilot), pilot.app.current_theme.name) == ("MenuScreen", "felt-ruby")
    assert (launch().store.wallet.balance(), launch().settings.dice) == (coins - 60, DiceSet.RUBY)


def test_stats_as_json_and_as_tables(duel):
    run("solo", "--seed", "demo", typed=WHOLE_CARD)
    stats = json.loads(run("stats", "--json").stdout)
    assert (stats["games"], stats["practice_games"], stats["coins"]) == (1, 1, duel.settlement.paid)
    assert (sum(stats["faces"].values()), stats["recent_scores"]) == (13 * 5, [duel.game.cards[0].total])
    assert stats["records"][0]["computer"] == {"rival": "nova", "level": "hard"}
    assert "Perfect play" in run("stats").stdout


def test_a_record_reads_the_same_however_it_was_saved(parlor, record_file, tmp_path):
    expected = parlor.reviews.of_last_game().record
    indented = json.dumps(json.loads(record_file.read_text()), indent=4, sort_keys=True).replace("\n", "\r\n")
    (tmp_path / "sent.json").write_bytes(codecs.BOM_UTF8 + indented.encode())
    assert asdict(parlor.reviews.of_file(tmp_path / "sent.json").record) == asdict(expected)
    assert "[/]: the costliest" in run("review", str(tmp_path / "sent.json")).stdout


def edited(change):
    def spoil(text):
        record = json.loads(text)
        change(record)
        return json.dumps(record)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:500], "cut short"),
        (lambda text: text + " " * 1_000_000, "over 1 MB"),
        (lambda text: "hello", "not JSON"),
        (lambda text: '{"x":' + "[" * 100_000, "not JSON"),
        (lambda text: "[]", "wrong shape"),
        (edited(lambda record: record["setup"].update(seed="other")), "disagree with the game's seed"),
        (edited(lambda record: record["moves"].insert(0, record["moves"][1])), "Move 1 is not allowed"),
        (edited(lambda record: record["moves"].pop()), "not finished"),
        (edited(lambda record: record.update(version=99)), "newer version"),
        (edited(lambda record: record["setup"]["players"][0].update(name="\x1b[2J")), "control characters"),
    ],
)
def test_a_bad_record_gets_one_clear_line(record_file, tmp_path, spoil, cause):
    (tmp_path / "bad.json").write_text(spoil(record_file.read_text()))
    result = run("review", str(tmp_path / "bad.json"))
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


@in_loop
async def test_while_games_are_counted_no_screen_shows_a_zero_and_the_results_catch_up(
    parlor, home, elsewhere, release, quick_rolls
):
    shutil.copytree(elsewhere, home / "data" / "games")
    async with opened(parlor) as pilot:
        for keys in ("x", "s", "escape r", "escape l", "escape y", "escape t right", "escape d"):
            await pilot.press(*keys.split())
            assert not re.search(
                r"\b0 coins|Learn to play|No best|first game|not played  |Streak 0", await shown(pilot)
            )
        assert "Counting your games" in await shown(pilot)
        finish(pilot.app.screen.match)
        parlor.wake()
        await until_shown(pilot, "Saved. Its coins")
        release.set()
        await until_shown(pilot, "Streak 4")
        assert "left to earn today" in await shown(pilot)
