"""Walks every screen in every language, and in a made-up one that shows up any English."""

import re
from types import SimpleNamespace

import pytest

from pipparlor_core.coach.situation import Chance
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR, Rules
from pipparlor_core.game.setup import Computer
from pipparlor_core.play.table import tables
from pipparlor_tui.routes import Friend, Pasted, Play, Train
from pipparlor_tui.text.puzzles import answer_banner
from tests.core.game.test_challenge_code import CODE
from tests.core.play.test_family_table import pad, scratch_out
from tests.helpers import daily_code, finish, make_move, play_turns, quietly, take
from tests.tui.driving import in_loop, opened, screen_name
from tests.tui.fitting import LONGEST_NAMES, faults_along
from tests.tui.scenes import SCENES, SMALL, career, crowned_week, five_games, league, nothing, rival, solo
from tests.tui.test_family_table import FAMILY
from tests.tui.test_learning import LESSON_KEYS

_EACH_CHOICE = "right " * 4 + "down "


def widest(leaving):
    return lambda parlor: scratch_out(parlor.tables.real_dice(FAMILY, Rules("yatzy"), scorepad=True), leaving)


def among_friends(parlor):
    finish(parlor.tables.friends(["You", "Ann"], PARLOR))
    finish(take(parlor, CODE, "You"))


def on_two_cards(parlor):
    among_friends(parlor)
    scratch_out(parlor.tables.real_dice(["You"], PARLOR, scorepad=True))
    finish(parlor.tables.friends(["You", "Ann"], Rules("yacht")))


def long_names(leaving):
    turns = ("5k 50", "scratch 5k", "ls 40", "scratch ls", "ss 30", "scratch ss")
    return lambda parlor: scratch_out(pad(parlor, *turns, names=LONGEST_NAMES), leaving)


def long_sender(turns):
    code = daily_code(LONGEST_NAMES[0], "2027-03-10")
    return lambda parlor: play_turns(take(parlor, code, LONGEST_NAMES[1]), turns)


def rich_against_pixel(parlor):
    parlor.profile.known_coins = lambda: 12_345
    return play_turns(
        parlor.tables.rival(LONGEST_NAMES[0], Computer(Rival.PIXEL, Level.HARD), Rules("classic"), True), 11
    )


WALKS = {name: scene for name, scene in SCENES.items() if scene[2] != SMALL} | {
    name: (*scene, SMALL)
    for name, scene in {
        "league": (league, "space enter enter w question_mark escape left enter"),
        "groups": (crowned_week, "e escape pageup s pageup escape g r escape d escape m enter escape n"),
        "empty-league": (nothing, "e p escape s escape g"),
        "calendar": (league, "space enter enter escape y left left"),
        "empty": (nothing, "t escape l right escape w a B o enter r"),
        "stats": (five_games, "t right right right right enter m escape 1 right t"),
        "stats-with-a-rival": (career, "t right right right right enter right 1"),
        "stats-with-friends": (among_friends, "t right right enter down enter enter right"),
        "stats-on-two-cards": (on_two_cards, "t right right right right down down"),
        "long-names": (long_names(3), "u escape v escape x enter escape"),
        "long-names-results": (long_names(0), "r tab"),
        "long-sender": (long_sender(12), "space enter enter r 1"),
        "long-titles": (rich_against_pixel, "space h enter enter"),
        "lesson": (nothing, f"n space h {LESSON_KEYS} escape"),
        "puzzle": (career, "p enter enter space enter enter"),
        "help": (nothing, "question_mark pagedown right pagedown pagedown pagedown" + " right pagedown" * 4),
        "settings": (nothing, "g down down " + _EACH_CHOICE * 10 + "shift+tab"),
        "moving": (nothing, "g shift+tab enter right right right"),
        "solo-setup": (nothing, "s " + _EACH_CHOICE * 4),
        "rival-setup": (nothing, "r " + _EACH_CHOICE * 5),
        "friends-setup": (nothing, "f " + "down " * 8 + _EACH_CHOICE * 3),
        "online-setup": (nothing, "o right right right left left down down right right right"),
        "solo-table": (solo(5), "space 1 h a space down n 2 escape escape u d"),
        "rival-table": (rival(11), "space h down escape"),
        "real-dice-for-five": (
            lambda parlor: parlor.tables.real_dice(FAMILY[:5], PARLOR, scorepad=False),
            "1 2 3 4 5 1 space",
        ),
        "widest-table": (widest(100), "c escape x left"),
        "card-list": (nothing, "s down right space down down down down down down"),
        "card-editor": (
            nothing,
            "s down space c H u r r a enter down enter "
            + "down " * 4
            + _EACH_CHOICE * 2
            + "escape end enter "
            "down down right down down escape escape d",
        ),
        "first-roll": (
            lambda parlor: parlor.tables.solo("You", Rules("generala"), False, "19"),
            "space h down",
        ),
        "first-roll-scorepad": (
            lambda parlor: parlor.tables.real_dice(FAMILY[:3], Rules("generala"), scorepad=True),
            "o escape 2 2 5 5 5 o",
        ),
        "widest-results": (widest(0), "w"),
        **{
            name: SCENES[name][:2]
            for name in (
                "scorepad",
                "challenge",
                "challenge-results",
                "challenge-message",
                "scorepad-points",
                "table-of-six",
                "rival-results",
                "friends-table",
                "solo-results",
                "friends-results",
                "looks",
            )
        },
    }.items()
}


@pytest.mark.parametrize("walk", WALKS)
@in_loop
async def test_every_screen_fits_and_has_no_english_left(
    parlor, monkeypatch, quick_chances, quick_rolls, use_card, walk, spoken
):
    monkeypatch.setattr(tables, "new_seed", lambda: "demo")
    if walk.startswith("widest"):
        use_card("yatzy")
    prepare, keys, size = WALKS[walk]
    async with opened(parlor, prepare(parlor), size) as pilot:
        assert await faults_along(pilot, keys, spoken) == set()


def chat_to_choose_from(parlor):
    return Pasted(parlor.chats.take_paste(f"{CODE} {daily_code('Christopher', '2027-03-10')}"))


def stranger_among_groups(parlor):
    crowned_week(parlor)
    return Pasted(parlor.chats.take_paste(daily_code(LONGEST_NAMES[0], "2027-03-09"), may_ask=True))


def round_in_waiting(parlor):
    puzzles = parlor.trainer.round(seed="demo")
    puzzles.find_first = lambda: None
    return Train(puzzles)


def round_ended(parlor):
    puzzles = parlor.trainer.round(seed="demo")
    while not puzzles.is_over:
        attempt = puzzles.wait(quietly)
        make_move(attempt, attempt.original.best if puzzles.index % 2 else attempt.original.played)
        puzzles.index += 1
    return Train(puzzles)


def record_against_ann(parlor):
    among_friends(parlor)
    return Friend("Ann", parlor.statistics())


def first_code(parlor):
    return Play(solo(13)(parlor))


OFF_THE_WALKS = {
    "PastedScreen": (chat_to_choose_from, ""),
    "WhichGroupScreen": (stranger_among_groups, ""),
    "DealingScreen": (round_in_waiting, ""),
    "RoundSummary": (round_ended, ""),
    "FriendScreen": (record_against_ann, ""),
    "TextDialog": (first_code, "c"),
}


@pytest.mark.parametrize("screen", OFF_THE_WALKS)
@in_loop
async def test_a_screen_that_no_walk_passes_fits_too(parlor, quick_chances, screen, spoken):
    route, keys = OFF_THE_WALKS[screen]
    async with opened(parlor) as pilot:
        pilot.app.screen.go(route(parlor))
        assert (await faults_along(pilot, keys, spoken), screen_name(pilot)) == (set(), screen)


@pytest.mark.parametrize(
    ("is_right", "by_goal", "share", "lost"),
    [
        (False, True, 0.0001, 0.995),
        (False, True, 0.446, 0.008),
        (False, False, 0, 0),
        (True, True, 0.5, 0.001),
        (True, False, 0, 0),
    ],
)
def test_every_answer_to_a_puzzle_fits_its_banner(spoken, is_right, by_goal, share, lost):
    loss = 100 * lost or (0.005 if is_right else 100)
    answer = SimpleNamespace(by_goal=by_goal, chance=Chance(share, True), chance_lost=lost, loss=loss)
    banner = answer_banner(SimpleNamespace(answer=answer, is_right=is_right, goal=by_goal))
    figures = re.findall(r"[\d.,]+", banner)
    assert len(banner) <= 40 and len(set(figures)) == len(figures)
