"""First-roll points, Five again, the two German rules, filling in order, and a card's own words."""

import pytest

from pipparlor_core.errors import ParlorError
from pipparlor_core.game import card_editing
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.branching import as_solo_game
from pipparlor_core.game.entries import corrected
from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import DiceSource, Mode
from pipparlor_core.game.moves import Fix, Leave, Nudge, Points, Write
from pipparlor_core.game.parsing import parse_box, parse_card
from pipparlor_core.game.position import Boosts
from pipparlor_core.game.rules import PARLOR, Rules, defined_by
from pipparlor_core.game.setup import Player, Setup
from pipparlor_core.game.terms import Pay
from tests.helpers import card_called, card_of, game_at, new_game

GENERAL, GENERALA, IN_ORDER = Rules("general"), Rules("generala"), card_called("house-in-order")


def pad(rules, *moves):
    setup = Setup(Mode.SOLO, (Player("Ana"),), rules, None, False, True, DiceSource.TYPED, scorepad=True)
    return Game.replay(setup, moves)


@pytest.mark.parametrize(("rolls_left", "points"), [(2, 35), (1, 30), (0, 30)])
def test_first_roll_points_are_paid_straight_after_the_first_roll(rolls_left, points):
    game = game_at({}, "22555", rolls_left, rules=GENERAL)
    assert game.play(Write(Box.FULL_HOUSE)).card.total == points
    assert game.play(Write(Box.FOUR_KIND)).card.total == 0


def test_rolling_again_or_a_nudge_forfeits_them():
    game = game_at({}, "55552", 2, Boosts(nudge=True), GENERAL)
    assert game.first_roll_points == {Box.FOUR_KIND: 5}
    nudged = game.play(Nudge(4, 3))
    for each in (game.roll((0, 1, 2, 3)), nudged, as_solo_game(nudged)):
        assert (each.legal_boxes[Box.FOUR_KIND], each.first_roll_points) == (40, {})
    assert as_solo_game(game).legal_boxes[Box.FOUR_KIND] == 45


def test_a_joker_earns_first_roll_points_only_where_the_dice_make_the_box():
    rules = Rules(
        "joker = free\nfive-kind = 50\nfh = 30\nfour-kind = 40\nfirst_roll = { fh = 5, four-kind = 5 }"
    )
    boxes = game_at({"five-kind": 50}, "33333", 2, rules=rules).legal_boxes
    assert (boxes[Box.FULL_HOUSE], boxes[Box.FOUR_KIND]) == (30, 45)


def test_a_scorepad_takes_them_by_points_and_by_typed_dice():
    assert pad(GENERAL, Points(Box.FULL_HOUSE, 35)).card.total == 35
    typed = pad(GENERAL).typed_roll((), (2, 2, 5, 5, 5))
    assert [typed.play(Write(Box.FULL_HOUSE, each)).card.total for each in (False, True)] == [30, 35]
    before, _move = list(typed.play(Write(Box.FULL_HOUSE, True)).history())[-1]
    assert before.position.is_first_roll and not before.position.rolls_left
    with pytest.raises(ParlorError, match="no first-roll points in Four of a kind"):
        typed.play(Write(Box.FOUR_KIND, True))
    with pytest.raises(ParlorError, match="Only a scorepad"):
        game_at({}, "22555", 2, rules=GENERAL).play(Write(Box.FULL_HOUSE, True))


@pytest.mark.parametrize(("filled", "points"), [({}, 0), ({"five-kind": 0}, 0), ({"five-kind": 50}, 100)])
def test_five_again_needs_points_in_five_of_a_kind(filled, points):
    assert game_at(filled, "44444", rules=GENERALA).legal_boxes[Box.FIVE_AGAIN] == points


def test_no_entry_correction_or_typed_card_leaves_five_again_without_them():
    both = Points(Box.FIVE_KIND, 50), Points(Box.FIVE_AGAIN, 100)
    assert pad(GENERALA, *both).card.total == 150
    for refused in (
        lambda: pad(GENERALA, both[1]),
        lambda: pad(GENERALA, *both, Fix(0, Box.FIVE_KIND, Points(Box.FIVE_KIND, 0))),
        lambda: parse_card(GENERALA, [("five-again", 100)]),
    ):
        with pytest.raises(ParlorError, match="Generala doble takes points only while Generala holds"):
            refused()


def test_the_highest_joker_takes_the_most_that_a_box_can_hold():
    rules = card_called("house-highest")
    game = game_at({"five-kind": 50}, "22222", rules=rules)
    assert list(game.legal_boxes.values()) == [5, 10, 15, 20, 25, 30, 30, 30, 25, 30, 40, 30]
    assert game.play(Write(Box.SIXES)).card.total == 50 + 30 + 50
    assert game_at({"five-kind": 0}, "22222", rules=rules).legal_boxes[Box.SIXES] == 0


def test_an_extra_five_may_be_paid_only_in_its_own_upper_box():
    rules = card_called("house-upper-fifty")
    assert game_at({"five-kind": 50}, "22222", rules=rules).play(Write(Box.TWOS)).card.extra_points == 50
    elsewhere = game_at({"five-kind": 50, "twos": 4}, "22222", rules=rules).play(Write(Box.FULL_HOUSE))
    assert (elsewhere.card[Box.FULL_HOUSE], elsewhere.card.extra_points) == (25, 0)
    assert pad(rules, Points(Box.FIVE_KIND, 50), Points(Box.TWOS, 10, True)).card.total == 110
    with pytest.raises(ParlorError, match="only in the upper box"):
        pad(rules, Points(Box.FIVE_KIND, 50), Points(Box.FULL_HOUSE, 25, True))


def test_four_alike_may_be_two_pairs():
    pays = [
        Rules(f"four_alike_is_two_pairs = {each}\ntwo-pairs = matching").points(
            Box.TWO_PAIRS, (3, 3, 3, 3, 6)
        )
        for each in (False, True)
    ]
    assert pays == [0, 12]


def test_a_card_in_order_takes_only_its_next_box():
    game = game_at({"ones": 2}, "22555", rules=IN_ORDER)
    assert game.legal_boxes == {Box.TWOS: 4}
    for refused in (
        lambda: game.play(Write(Box.FIVES)),
        lambda: pad(IN_ORDER, Points(Box.ONES, 1), Points(Box.FIVES, 15)),
        lambda: parse_card(IN_ORDER, [("ones", 1), ("threes", 3)]),
    ):
        with pytest.raises(ParlorError, match="in order, and Twos is next"):
            refused()
    written = pad(IN_ORDER, Points(Box.ONES, 1), Points(Box.TWOS, 2))
    assert written.play(Fix(0, Box.ONES, Points(Box.ONES, 3))).card.total == 5
    with pytest.raises(ParlorError, match="can't move"):
        written.play(Fix(0, Box.TWOS, Points(Box.THREES, 3)))


def test_a_lone_straight_is_called_straight():
    assert [each.label(Box.LARGE_STRAIGHT) for each in (GENERAL, PARLOR)] == ["Straight", "Large straight"]


@pytest.mark.parametrize(
    ("card", "typed", "box"),
    [
        *(("general", *pair) for pair in [("fula", "full-house"), ("Seguida", "large-straight")]),
        *(("general", *pair) for pair in [("quadrada", "four-kind"), ("pôquer", "four-kind")]),
        *(("general", *pair) for pair in [("quina", "fives"), ("sena", "sixes"), ("general", "five-kind")]),
        *(("yatzy", *pair) for pair in [("par", "one-pair"), ("1 par", "one-pair"), ("triss", "three-kind")]),
        *(("yatzy", *pair) for pair in [("paire", "one-pair"), ("double paire", "two-pairs")]),
        ("yatzy", "liten straight", "small-straight"),
        *(("generala", *pair) for pair in [("generala", "five-kind"), ("Generala doble", "five-again")]),
        *(
            ("generala", *pair)
            for pair in [("five a", "five-kind"), ("do", "twos"), ("escalera", "large-straight")]
        ),
        ("chance = 1\nlabels.chance = Glückswurf", "gluck", "chance"),
        ("chance = 1\nlabels.chance = Twister", "tw", "twos"),
    ],
)
def test_a_box_is_found_by_a_common_name_or_the_cards_own(card, typed, box):
    assert parse_box(typed, Rules(card)) == box


def test_a_card_is_changed_a_box_at_a_time():
    card = card_editing.with_box(GENERAL.definition, Box.FIVE_AGAIN, Pay(100), 0)
    card = card_editing.with_box(card, Box.FIVE_KIND, Pay(50), 0)
    assert defined_by(card).counts_as == GENERALA
    card = card_editing.with_box_moved(card_editing.with_label(card, Box.ONES, "Ás"), Box.FULL_HOUSE, -1)
    assert (defined_by(card).lower_boxes[0], card.labels[Box.ONES]) == (Box.FULL_HOUSE, "Ás")
    assert Box.FULL_HOUSE not in dict(card_editing.without_box(card, Box.FULL_HOUSE).terms.first_roll)
    with pytest.raises(ParlorError, match="Five again needs Five of a kind"):
        card_editing.without_box(card, Box.FIVE_KIND)


@pytest.mark.parametrize(
    ("box", "pay"),
    [(Box.FULL_HOUSE, Pay(25)), (Box.TWO_PAIRS, Pay(0, "matching")), (Box.FIVE_AGAIN, Pay(100))],
)
def test_a_box_that_is_added_to_a_card_starts_with_its_usual_points(box, pay):
    assert card_editing.usual_pay(box) == pay


def test_first_roll_points_count_among_those_that_can_earn_an_extra_five():
    rules = Rules("extra_five = 50\nfour-kind = 40\nfive-kind = 50\nfirst_roll.four-kind = 5")
    assert rules.points_with_extra_five(Box.FOUR_KIND) == {40, 45}
    assert rules.possible_points(Box.FOUR_KIND) == {0, 40, 45}


def test_leaving_on_a_first_roll_gives_the_next_player_no_first_roll_points():
    game = new_game(3, GENERAL).roll()
    assert game.is_first_roll and game.play(Leave(0)).is_first_roll is False


def test_a_box_that_the_card_lacks_cannot_be_corrected():
    with pytest.raises(ParlorError, match="Chance"):
        corrected(card_of({}, GENERAL), Box.CHANCE, False, Points(Box.ONES, 1))
