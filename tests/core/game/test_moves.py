"""Each kind of move: what it changes, and when it is refused."""

import pytest
from msgspec.structs import replace

from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import deal
from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.moves import Fix, Leave, Nudge, Points, Roll, Write
from pipparlor_core.game.position import Boosts, Position
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.scoreboard import Scoreboard
from pipparlor_core.game.setup import Computer, Player, Setup
from tests.helpers import CLASSIC, game_at, new_game, played_out, record_of, scorepad

NOVA = Computer(Rival.NOVA, Level.EASY)
ONLINE = Setup(Mode.ONLINE, (Player("Ann"), Player("Bob")), PARLOR, None)
TYPED = Game.start(replace(scorepad().setup, scorepad=False))
ROLLED = new_game(boosts=True).roll()
OVER = played_out(new_game(2, seed="over"))
FIFTY = scorepad("5k 50", "ones 1", "fours 20 +100", "twos 2")


def against_nova(*names):
    players = (*map(Player, names), Player.of(NOVA))
    return Game.start(Setup(Mode.FRIENDS if len(names) > 1 else Mode.RIVAL, players, PARLOR, "demo"))


def turn(game):
    return (rolled := game.roll()).play(Write(rolled.richest_box))


@pytest.mark.parametrize(
    ("game", "move", "why"),
    [
        (new_game(), Write(Box.ONES), "Roll the dice first"),
        (new_game(), Roll((1,) * 5, (0,)), "Roll the dice first"),
        (new_game(boosts=True), Nudge(0, 1), "Roll the dice first"),
        (new_game(), Roll((1,) * 5), "disagree with the game's seed"),
        (ROLLED, Roll((), (1, 0)), "in order"),
        (ROLLED, Roll((), (0, 1, 2, 3, 4)), "All five"),
        (ROLLED, Nudge(0, 3), "already shows"),
        (ROLLED, Points(Box.ONES, 1), "Only a scorepad"),
        (turn(new_game()), Fix(0, Box.LARGE_STRAIGHT, Points(Box.LARGE_STRAIGHT, 0)), "real dice"),
        (OVER, Fix(0, Box.ONES, Points(Box.ONES, 5)), "real dice"),
        (turn(new_game()).roll(), Write(Box.LARGE_STRAIGHT), "already filled"),
        (OVER, Write(Box.ONES), "is over"),
        (OVER, Roll(()), "is over"),
        (OVER, Leave(0), "is over"),
        (played_out(scorepad()), Points(Box.ONES, 1), "is over"),
        (TYPED, Roll((1, 2, 3, 4)), "five dice"),
        (TYPED, Roll((1, 2, 3, 4, 7)), "five dice"),
        (TYPED.play(Roll((1, 2, 3, 4, 5))), Roll((2,) * 5, (0,)), "held die has changed"),
        (scorepad(), Points(Box.TWOS, 3), "can't hold 3"),
        (scorepad(), Points(Box.TWOS, 10, True), "needs points"),
        (FIFTY, Points(Box.FOURS, 4), "already filled"),
        (FIFTY, Points(Box.TWOS, 4, True), "can't put 4"),
        (FIFTY, Fix(2, Box.ONES, Points(Box.ONES, 2)), "no such seat"),
        (FIFTY, Fix(0, Box.ONES, Points(Box.ONES, 2)), "still open"),
        (FIFTY, Fix(0, Box.FIVE_KIND, Points(Box.FIVE_KIND, 0)), "Take that off them first"),
        (new_game(), Leave(0), "Only in Friends"),
        (new_game(2), Leave(2), "no such seat"),
        (new_game(3).play(Leave(1)), Leave(1), "has left"),
        (against_nova("Ann", "Bob"), Leave(2), "is a rival"),
    ],
)
def test_a_move_that_is_refused(game, move, why):
    with pytest.raises(IllegalMoveError, match=why):
        game.play(move)


@pytest.mark.parametrize(
    ("attempt", "why"),
    [
        (Game.start(ONLINE).roll, "no seed"),
        (lambda: TYPED.typed_roll((), (1, 2)), "5 dice were rolled, not 2"),
        (lambda: TYPED.typed_roll((0,), (1, 2)), "Roll the dice first"),
        (lambda: Game.replay(ROLLED.setup, ROLLED.moves * 2), "Move 2 is not allowed"),
        (lambda: new_game().richest_box, "Roll the dice first"),
        (new_game().check_hold, "Roll the dice first"),
        (new_game().roll().roll().roll().check_hold, "holding changes nothing"),
        (OVER.take_back, "stays finished"),
        (turn(Game.start(replace(ONLINE, seed="demo"))).take_back, "no take back"),
    ],
)
def test_other_refusals(attempt, why):
    with pytest.raises(IllegalMoveError, match=why):
        attempt()


def test_dice_can_be_held_while_a_roll_or_the_extra_roll_is_left():
    assert (new_game().roll().check_hold(), ROLLED.roll().roll().check_hold()) == (None, None)


def test_a_forced_joker_is_refused_elsewhere():
    game = game_at({"five-kind": 50}, "33333", rules=CLASSIC)
    with pytest.raises(IllegalMoveError, match="Not Ones"):
        game.play(Write(Box.ONES))


def test_typed_dice_fall_around_the_held_ones_and_can_be_taken_back():
    first = TYPED.typed_roll((), (1, 2, 3, 4, 5))
    second = first.typed_roll((3, 1), (6, 5, 6))
    assert (second.dice, second.rolls_left, second.take_back()) == ((6, 2, 5, 4, 6), 1, first)
    assert (scorepad().typed_roll((), (1,) * 5).rolls_left, played_out(scorepad()).take_back_point) == (
        0,
        None,
    )


def test_each_seat_and_turn_has_dice_of_its_own():
    second = turn(new_game(2))
    later = turn(second)
    assert (second.roll().dice, later.roll().dice) == (
        deal("demo", 2, 1, 1, (), ()),
        deal("demo", 1, 2, 1, (), ()),
    )
    assert (second.name, later.turn, OVER.turn, second.legal_boxes) == ("P1", 2, 13, {})


def test_positions():
    game = replace(turn(new_game(2)).roll(), boosts=(Boosts(nudge=True), Boosts(extra_roll=True)))
    assert game.position_of(1) == Position(Card(), game.dice, 2, Boosts(extra_roll=True))
    assert game.position_of(0) == Position(game.cards[0], (), 3, Boosts(nudge=True))
    assert ROLLED.roll().roll().roll(extra=True).position.rolls_left == 0


def test_a_boost_is_spent_by_its_own_seat_alone():
    players = (Player.of(NOVA), Player("Ann"))
    game = turn(Game.start(Setup(Mode.RIVAL, players, PARLOR, "demo", boosts=True))).roll()
    assert game.play(Nudge(0, game.dice[0] % 6 + 1)).boosts == (Boosts(), Boosts(extra_roll=True))
    game = Game.start(replace(game.setup, players=players[::-1])).roll().roll().roll().roll(extra=True)
    assert game.boosts == (Boosts(nudge=True), Boosts())


def test_a_box_can_be_taken_back_through_a_rivals_turn():
    rolled = against_nova("Ann").roll()
    written = rolled.play(Write(Box.CHANCE))
    assert (rolled.computer_to_move, written.computer_to_move, turn(written).take_back()) == (
        False,
        True,
        rolled,
    )
    last = played_out(written)
    assert not replace(last, seat=1).computer_to_move


def test_a_correction_moves_the_points_and_the_extra_five():
    assert (FIFTY.cards[0].total, FIFTY.extra_fives) == (170, ((0, Box.FOURS),))
    moved = FIFTY.play(fix := Fix(0, Box.FOURS, Points(Box.CHANCE, 20, True)))
    assert (moved.cards[0][Box.FOURS], moved.cards[0].total, moved.extra_fives) == (
        None,
        170,
        ((0, Box.CHANCE),),
    )
    assert (moved.moves, moved.cards[1]) == ((*FIFTY.moves, fix), FIFTY.cards[1])
    plain = FIFTY.play(Fix(0, Box.FOURS, Points(Box.FOURS, 16)))
    assert (plain.cards[0].total, plain.extra_fives) == (66, ())
    other = FIFTY.play(Fix(1, Box.ONES, Points(Box.ONES, 3)))
    assert ([card.total for card in other.cards], other.extra_fives) == ([170, 5], FIFTY.extra_fives)


def test_a_leavers_turns_are_skipped_and_their_card_cannot_win():
    rolled = turn(new_game(3)).roll()
    gone = rolled.play(Leave(1))
    assert (gone.seat, gone.dice, gone.rolls_used, gone.take_back()) == (2, (), 0, rolled)
    assert (rolled.play(Leave(2)).seat, rolled.play(Leave(2)).dice) == (1, rolled.dice)
    assert [turn(gone).seat, turn(turn(gone)).seat] == [0, 2]
    game = played_out(scorepad("5k 50", "ones 1", "ones 2", names="ABC").play(Leave(0)))
    assert (Scoreboard(game).winner, record_of(game).own_card(game).total) == (2, 7)
    assert played_out(new_game(3).play(Leave(2))).cards[1].is_full


def test_when_every_person_has_left_nobody_wins():
    game = against_nova("Ann", "Bob").play(Leave(0))
    assert not game.is_over
    game = game.play(Leave(1))
    assert (game.is_over, Scoreboard(game).leaders, record_of(game).own_card(game)) == (True, [], Card())
    assert new_game(2).play(Leave(0)).play(Leave(1)).seat == 0


def test_nobody_has_won_a_game_in_play_or_a_game_alone():
    assert [Scoreboard(game).winner for game in (FIFTY, played_out(new_game()))] == [None, None]


def test_every_move_is_kept_and_an_extra_five_is_noted_for_its_box():
    moves = (Roll((1, 2, 3, 4, 5)), Roll((1, 6, 6, 6, 6), (0,)), Leave(0))
    assert TYPED.typed_roll((), (1, 2, 3, 4, 5)).typed_roll((0,), (6,) * 4).play(Leave(0)).moves == moves
    game = scorepad("5k 50", "ones 1").play(entry := Points(Box.FOURS, 20, True))
    assert (game.moves[-1], game.extra_fives, Scoreboard(game).names) == (
        entry,
        ((0, Box.FOURS),),
        ["Ann", "Bob"],
    )
    assert Scoreboard(played_out(game)).winner == 0
    assert game_at({"three-kind": 20}, "33345").richest_box is Box.CHANCE
