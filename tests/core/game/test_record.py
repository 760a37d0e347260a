import pytest
from msgspec.structs import replace

from pipparlor_core.career.daily import daily_setup
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.challenge import Challenge
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Write
from pipparlor_core.game.record import Forfeit, Ticket
from pipparlor_core.game.series import Series
from pipparlor_core.game.setup import Player
from tests.core.game.test_challenge_code import CODE, SENT
from tests.core.game.test_moves import ONLINE, OVER, against_nova
from tests.helpers import NOON, card_of, new_game, played_out, record_of, scorepad

TICKET = Ticket("ws://host", "room", "token", "nonce", "hash", (), hosting=False)
DEALT = Game.start(replace(ONLINE, seed="demo"))


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        (DEALT, {}),
        (new_game(), {"seat": 0}),
        (new_game(), {"forfeit": Forfeit(0, "resigned")}),
        (new_game(), {"ticket": TICKET}),
        (DEALT, {"seat": 0, "ticket": TICKET}),
        (Game.start(ONLINE), {"seat": 0}),
    ],
)
def test_only_an_online_game_has_a_seat_a_forfeit_and_until_its_end_a_ticket(game, keys):
    with pytest.raises(ParlorError, match="Online game"):
        record_of(game, **keys)


def test_a_forfeit_ends_a_game_and_names_its_winner():
    records = [record_of(DEALT, seat=1, forfeit=Forfeit(seat, "resigned")) for seat in (0, 1)]
    assert [(each.ends(DEALT), each.winner(DEALT), each.own_seats) for each in records] == [
        (True, 1, [1]),
        (True, 0, [1]),
    ]
    unchecked = record_of(Game.start(ONLINE), seat=0, ticket=TICKET)
    assert (unchecked.ends(OVER), record_of(OVER).ends(OVER), record_of(new_game()).ends(new_game())) == (
        False,
        True,
        False,
    )


def test_the_card_that_counts_is_the_highest_of_a_person():
    cards = tuple(card_of({"chance": points}) for points in (10, 20, 30))
    game = replace(against_nova("Ann", "Bob"), cards=cards)
    assert (record_of(game).own_seats, record_of(game).own_card(game)) == ([0, 1], cards[1])


@pytest.mark.parametrize(
    ("keys", "unaided"), [({}, False), ({"unaided": True}, True), ({"unaided": True, "hints": 1}, False)]
)
def test_a_game_is_unaided_if_it_says_so_or_allows_no_help(keys, unaided):
    assert (record_of(new_game(), **keys).is_unaided, record_of(DEALT, seat=0).is_unaided) == (unaided, True)


def test_the_fingerprint_that_puzzles_are_stored_under_never_changes():
    assert record_of(new_game().roll(), id="any").fingerprint == "bb3f01555857"


def test_a_series_counts_each_win_and_turns_with_the_seats():
    won = played_out(scorepad("ones 1", "ones 2", "ones 0", names="ABC"))
    assert record_of(won).series_after(won, None) == Series((0, 1, 0), 1, "a")
    later = record_of(won).series_after(won, Series((3, 1, 0), 5))
    assert (later, later.turned(), later.of_seats([0, 2])) == (
        Series((3, 2, 0), 6, "a"),
        Series((2, 0, 3), 6, "a"),
        Series((3, 0), 6, "a"),
    )
    assert record_of(DEALT, seat=0).series_after(DEALT, None) == Series((0, 0), 1)


def test_replaying_checks_the_holds_and_the_challenge():
    beside = replace(SENT.game.setup, challenge=CODE)
    assert (record_of(Game.start(beside)).challenge(), record_of(OVER).replay()) == (SENT, OVER)
    with pytest.raises(ParlorError, match="other dice"):
        record_of(Game.start(replace(beside, seed="other"))).replay()
    with pytest.raises(ParlorError, match="Roll the dice first"):
        record_of(new_game(), held=(0,)).replay()


def test_a_senders_card_is_shown_as_far_as_the_players_with_its_extra_fives():
    moves = (Write(Box.FIVE_KIND), Write(Box.FOURS), Write(Box.ONES))
    card = replace(card_of({"five-kind": 50, "fours": 20, "ones": 5}), extra_points=200)
    game = replace(new_game(), moves=moves, cards=(card,), extra_fives=((0, Box.FOURS), (0, Box.ONES)))
    sent, own = (
        Challenge(game, False).apart_from(game),
        replace(game, cards=(card_of({"twos": 2, "sixes": 6}),)),
    )
    board = sent.beside(own)
    assert (board.names, [card.total for card in board.cards]) == (["P0", "P0 2"], [8, 170])
    assert sent.beside(game).cards[1] == card
    assert (sent.score, board.own_seat, board.leaders) == (275, 0, [1])


def test_the_named_seats_are_the_friends_at_a_table_or_the_online_opponent():
    assert [record_of(DEALT, seat=seat).named_seats for seat in (0, 1)] == [[1], [0]]
    assert (record_of(new_game(3)).named_seats, record_of(new_game()).named_seats) == ([0, 1, 2], [])


def test_only_a_daily_that_is_not_practice_counts():
    games = [Game.start(daily_setup(Player("Ann"), NOON.date(), practice=each)) for each in (False, True)]
    assert [record_of(each).is_counted_daily for each in (*games, new_game())] == [True, False, False]
