import pytest

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.dice import deal
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.scoring import extra_on_offer, joker_note, legal_boxes
from tests.helpers import CLASSIC, card_of, cases


@pytest.mark.parametrize(
    ("dice", "box", "expected"),
    [
        ("12334", "small-straight", 30),
        ("12346", "small-straight", 30),
        ("13456", "small-straight", 30),
        ("23456", "small-straight", 30),
        ("12356", "small-straight", 0),
        ("54321", "large-straight", 40),
        ("13456", "large-straight", 0),
        ("33345", "three-kind", 18),
        ("33445", "three-kind", 0),
        ("22226", "four-kind", 14),
        ("22266", "four-kind", 0),
        ("26262", "full-house", 25),
        ("22226", "full-house", 0),
        ("44444", "full-house", 0),
        ("44444", "five-kind", 50),
        ("41464", "fours", 12),
        ("11246", "chance", 14),
    ],
)
def test_what_dice_pay(dice, box, expected):
    assert PARLOR.points(Box(box), tuple(map(int, dice))) == expected


@pytest.mark.parametrize("case", cases("jokers"))
def test_where_five_alike_may_go(case):
    card, dice = card_of(case["filled"], case["rules"]), tuple(case["dice"])
    assert legal_boxes(card, dice) == case["may_write"]
    assert extra_on_offer(card, dice) == case["extra_bonus"]


@pytest.mark.parametrize("case", cases("dice"))
def test_the_dice_formula(case):
    assert list(deal(case["seed"], case["seat"], case["turn"], case["roll"], (), ())) == case["faces"]


def test_rolled_dice_are_counted_past_the_held_ones():
    assert deal("demo", 1, 1, 2, (3, 2, 5, 1, 4), (0, 2)) == (3, 3, 5, 4, 4)


def test_the_upper_bonus_counts_as_soon_as_63_is_reached():
    card = card_of({"sixes": 30, "fives": 25, "ones": 4})
    assert (card.total, card.upper_needed, card.upper_pace) == (59, 4, 23)
    assert card.write(Box.THREES, 3).total == 62
    assert card.write(Box.FOURS, 4).total == 63 + 35


@pytest.mark.parametrize(
    ("filled", "words"),
    [
        ({"five-kind": 50}, "+100! It must go in Fours"),
        ({"five-kind": 0, "fours": 8}, "Joker! Fours is filled, so it goes in a lower box"),
        (dict.fromkeys(list(Box)[3:], 0), "an upper box takes a 0"),
    ],
)
def test_a_forced_joker_says_why(filled, words):
    assert words in joker_note(card_of(filled, CLASSIC), (4,) * 5)


@pytest.mark.parametrize(
    ("terms", "words"),
    [
        (
            "joker = free\nextra_five_upper_only = true",
            "Joker, with +50 in Fours! Any open box takes it, and every",
        ),
        ("joker = forced\nextra_five_upper_only = true", "Joker, +50! It must go in Fours"),
        ("joker = highest", "Joker, +50! Any open box takes it, and pays the most"),
    ],
)
def test_a_jokers_note_says_where_the_extra_points_are_paid(terms, words):
    card = card_of({"five-kind": 50}, f"{terms}\nextra_five = 50\nfive-kind = 50\nchance = all")
    assert joker_note(card, (4,) * 5).startswith(words)


def test_a_forced_joker_that_scores_nothing_names_its_own_box():
    assert "Fours and the lower boxes" in joker_note(
        card_of(dict.fromkeys(list(Box)[3:], 0), CLASSIC), (4,) * 5
    )


def test_no_extra_points_are_on_offer_for_other_dice_or_on_a_full_card():
    assert extra_on_offer(card_of({"five-kind": 50}), (4, 4, 4, 4, 1)) == 0
    full = card_of(dict.fromkeys(PARLOR.boxes, 0) | {"five-kind": 50, "chance": 5})
    assert extra_on_offer(full, (4,) * 5) == 0


def test_a_pattern_can_be_made_by_fewer_than_five_dice():
    assert [PARLOR.is_made(Box.SMALL_STRAIGHT, dice) for dice in ((1, 2, 3, 4), (1, 2, 3))] == [True, False]
