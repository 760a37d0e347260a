"""What is kept of a game, and what the games add up to."""

from datetime import date, timedelta

import pytest
from msgspec.structs import asdict, replace

from pipparlor_core.career.coins import Earning, earnings
from pipparlor_core.career.daily import daily_id, daily_setup, day_of_seed, longest_streak, streak
from pipparlor_core.career.game_summary import GameSummary, summarise
from pipparlor_core.career.settlement import Settlement, settle
from pipparlor_core.career.stars import LADDER, Star, has_all, is_unaided_win, next_star, stars_of
from pipparlor_core.career.totals import Duels, Tally, Totals
from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.moves import Leave, Roll
from pipparlor_core.game.record import Forfeit
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Computer, Player
from tests.core.game.test_moves import NOVA, against_nova
from tests.core.game.test_record import DEALT
from tests.helpers import BOXES, CLASSIC, NOON, card_of, new_game, played_out, record_of, scorepad

DAY = timedelta(days=1)
SOLO = played_out(new_game())
GAME = replace(summarise(record_of(SOLO), SOLO, 10), total=100, boxes=[*range(13)], faces=[*range(6)])


def totals_of(*changes):
    totals = Totals()
    for number, each in enumerate(changes):
        totals.add(replace(GAME, **{"id": f"g{number:02}"} | each), NOON)
    return totals


def test_the_summary_of_a_game_alone():
    game = played_out(Game.start(replace(SOLO.setup, boosts=True)).roll().roll((0, 1)))
    fallen = [face for move in game.moves if isinstance(move, Roll) for face in move.fallen_faces]
    assert asdict(summarise(record_of(game, hints=1), game, 7)) | {"faces": 0} == asdict(
        GameSummary(
            *("a", NOON.date(), NOON, "solo", "parlor", True, False, None, None, 7, True, 0),
            *(game.card.total, list(game.card.written), (), False, 0, game.setup.dice_key, None),
        )
    )
    assert summarise(record_of(game), game, 0).faces == [fallen.count(face) for face in range(1, 7)]
    assert (GAME.had_hints, summarise(record_of(SOLO, unaided=True), SOLO, 0).is_unaided) == (False, True)


@pytest.mark.parametrize(("own", "duel"), [(4, "lost"), (5, "drawn"), (6, "won")])
def test_the_summary_of_a_duel(own, duel):
    cards = tuple(card_of(dict.fromkeys(BOXES, 0) | {"chance": points}) for points in (own, 5))
    game = replace(played_out(against_nova("Ann")), cards=cards)
    summary = summarise(record_of(game), game, 0)
    assert (summary.duel, summary.computer, summary.rivals_best, sum(summary.faces)) == (duel, NOVA, 0, 65)
    own_rolls = [face for move in game.moves[::4] for face in move.dice]
    assert summary.faces == [own_rolls.count(face) for face in range(1, 7)]


@pytest.mark.parametrize(("seat", "duel", "opponent"), [(0, "lost", "Bob"), (1, "won", "Ann")])
def test_a_forfeit_is_a_duel_with_no_card_and_no_coins(seat, duel, opponent):
    summary = summarise(record := record_of(DEALT, seat=seat, forfeit=Forfeit(0, "resigned")), DEALT, 0)
    assert (summary.duel, summary.opponent.name, summary.boxes) == (duel, opponent, None)
    assert earnings(record, DEALT, False) == ()


def test_the_summary_of_friends_names_who_stayed_and_who_left():
    game = played_out(against_nova("Ann", "Bob").roll().play(Leave(0)))
    summary = summarise(record_of(game), game, 0)
    assert summary.friends == (("Ann", "", None), ("Bob", "", game.cards[1].total))
    assert (summary.rivals_best, summary.duel, sum(summary.faces)) == (game.cards[2].total, None, 70)
    pad, seeded = played_out(scorepad()), played_out(Game.start(replace(new_game(2).setup, practice=True)))
    assert [len(summarise(record_of(each), each, 0).friends) for each in (pad, seeded)] == [2, 0]
    assert summarise(record_of(pad), pad, 0).rivals_best == 0


def test_a_leavers_card_counts_for_no_pay():
    low, high = (card_of(dict.fromkeys(BOXES, 0) | {"chance": points}) for points in (10, 30))
    game = replace(new_game(3), cards=(low, high, low), left=(1,))
    assert earnings(record_of(game), game, False) == (Earning("finishing", 5), Earning("points", 1))


@pytest.mark.parametrize("extra", [0, 100])
def test_each_five_alike_pays_ten(extra):
    game = replace(
        SOLO, cards=(replace(card_of(dict.fromkeys(BOXES, 0) | {"five-kind": 50}), extra_points=extra),)
    )
    assert earnings(record_of(game), game, False)[-1] == Earning("fives", 10 + extra // 10)


@pytest.mark.parametrize(("paid", "now", "left"), [(0, 6, 294), (297, 3, 0), (330, 0, 0)])
def test_a_settlement_stops_at_the_days_limit(paid, now, left):
    game = replace(SOLO, cards=(card_of(dict.fromkeys(BOXES, 0) | {"chance": 10}),))
    settled = settle(record_of(game), game, totals_of({"paid": paid}))
    assert settled == Settlement(100, False, (Earning("finishing", 5), Earning("points", 1)), now, left)


def test_only_a_counted_game_alone_is_a_new_best():
    duel, practice = played_out(against_nova("Ann")), replace(SOLO, setup=replace(SOLO.setup, practice=True))
    settled = [settle(record_of(game), game, Totals()) for game in (SOLO, duel, practice)]
    assert [each.new_best for each in settled] == [True, False, False]
    assert (settled[0].earnings[-1], settled[0].paid + settled[0].limit_left) == (
        Earning("best", 15),
        300,
    )
    assert settle(record_of(SOLO), SOLO, totals_of({"total": SOLO.card.total - 1})).new_best


def test_games_add_up_and_practice_is_only_counted():
    totals = totals_of({}, {"practice": True}, {"total": 51, "paid": 3}, {"practice": True}, {"boxes": None})
    assert (totals.games, totals.practice_games, totals.earned, totals.paid_on) == (
        3,
        2,
        23,
        {NOON.date(): 23},
    )
    assert totals.tallies == [Tally("solo", "parlor", False, 2, 151, 100, False, [*range(0, 26, 2)])]
    assert (totals.faces, totals.tallies[0].average, totals.duels, totals.daily_runs) == (
        [*range(0, 18, 3)],
        75.5,
        [],
        [],
    )


@pytest.mark.parametrize(
    ("games", "best"),
    [
        ([(100, True)], (100, True)),
        ([(100, True), (100, False)], (100, False)),
        ([(100, False), (100, True)], (100, False)),
        ([(100, False), (101, True)], (101, True)),
        ([(0, False)], (0, False)),
    ],
)
def test_a_best_is_marked_only_if_it_took_hints(games, best):
    (tally,) = totals_of(*({"total": total, "had_hints": hints} for total, hints in games)).tallies
    assert (tally.best, tally.best_had_hints) == best


def test_each_kind_of_game_has_its_tally_in_the_menus_order():
    kinds = [
        ("solo", PARLOR, True),
        ("solo", PARLOR, False),
        ("solo", CLASSIC, True),
        ("rival", PARLOR, True),
    ]
    totals = totals_of(
        *({"mode": mode, "rules": rules, "boosts": boosts} for mode, rules, boosts in kinds[::-1])
    )
    assert [totals.tally(*kind) for kind in kinds] == totals.tallies
    assert totals.tally_for(SOLO.setup) is totals.tallies[1]


def test_each_opponent_has_a_record_with_boosts_and_without():
    nova = [{"computer": NOVA, "duel": duel} for duel in ["won"] * 3 + ["drawn"] * 2 + ["lost"] * 4]
    totals = totals_of({"duel": "lost"}, nova[0] | {"boosts": True}, *nova)
    assert totals.duels == [
        Duels(NOVA, False, 3, 2, 4),
        Duels(NOVA, True, 1, 0, 0),
        Duels(None, False, 0, 0, 1),
    ]


def test_the_latest_games_and_days_are_kept_and_a_wrong_clock_displaces_none():
    past = [{"played": NOON - number * DAY} for number in range(42)]
    ahead = {"id": "ahead", "played": NOON + DAY + timedelta(seconds=1)}
    totals = totals_of(*past, ahead)
    assert [name for _, name in totals.recent] == [f"g{number:02}" for number in reversed(range(40))]
    assert list(totals.paid_on) == [NOON.date() - number * DAY for number in reversed(range(7))]
    assert [name for _, name in totals_of({}, ahead, {"played": NOON + DAY}).recent] == [
        "ahead",
        "g00",
        "g02",
    ]


def test_dailies_make_runs_in_any_order():
    days = [date(2027, 3, day) for day in (5, 1, 3, 2, 6, 8)]
    runs = totals_of(*({"mode": Mode.DAILY, "day": day} for day in days)).daily_runs
    assert [(first.day, last.day) for first, last in runs] == [(1, 3), (5, 6), (8, 8)]
    assert [streak(runs, date(2027, 3, day)) for day in (1, 4, 5, 7, 8, 9, 10)] == [3, 3, 2, 2, 1, 1, 0]
    assert (longest_streak(runs), longest_streak([])) == (3, 0)


def test_a_dailys_seed_names_its_day():
    assert [day_of_seed(seed) for seed in ("daily-2027-03-10", "2027-03-10", "daily-x")] == [
        NOON.date(),
        None,
        None,
    ]
    assert (daily_setup(Player("Ann"), NOON.date()).practice, daily_id(NOON.date())) == (
        False,
        "20270310-daily",
    )


@pytest.mark.parametrize(("level", "limit"), [(Level.EASY, 35), (Level.NORMAL, 15), (Level.HARD, 5)])
def test_stars(level, limit):
    rival = Computer(Rival.VEGA, level)
    win = replace(GAME, computer=rival, duel="won", is_unaided=True)

    def stars(*changes, lost=0):
        found = stars_of([replace(win, **each) for each in changes], {} if lost is None else {"a": lost})
        assert sum(found.values()) == found[rival]
        return found[rival]

    assert [stars({}, lost=lost) for lost in (limit - 0.01, limit, None)] == [3, 2, 2]
    assert [stars({"boosts": True}), stars({"is_unaided": False}), stars({}, {"boosts": True})] == [1, 1, 3]
    assert [stars(each) for each in ({"duel": "drawn"}, {"practice": True}, {"computer": None})] == [0, 0, 0]
    assert not is_unaided_win(replace(win, duel="lost"))


def test_the_next_star_until_there_are_three_of_each():
    each = [dict.fromkeys(LADDER, 3) | {NOVA: stars} for stars in range(4)]
    following = [next_star(stars, NOVA) for stars in each]
    assert following == [Star(NOVA, 1), Star(NOVA, 2), Star(NOVA, 3), None]
    assert ([star.is_unaided for star in following[:3]], list(map(has_all, each))) == (
        [False, True, True],
        [False] * 3 + [True],
    )
