import pytest
from msgspec.structs import replace

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.clocks import check_clock, is_slow
from pipparlor_core.game.entries import cannot_hold
from pipparlor_core.game.rules import PARLOR, Rules
from tests.helpers import card_of, game_at

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")


def test_the_names_of_the_boxes():
    labels = [Box(box).usual_name for box in ("ones", "three-kind", "full-house")]
    assert labels == ["Ones", "Three of a kind", "Full house"]


@pytest.mark.parametrize(
    ("filled", "needed", "pace", "in_reach"),
    [
        ({}, 63, 0, True),
        ({"sixes": 24, "ones": 1, "chance": 20}, 38, 4, True),
        (dict(zip(UPPER[1:], (4, 9, 12, 15, 18), strict=True)), 5, -2, True),
        (dict(zip(UPPER[1:], (6, 6, 12, 15, 18), strict=True)), 6, -3, False),
        (dict(zip(UPPER[1:], (8, 9, 12, 15, 18), strict=True)), 1, 2, True),
        ({"fours": 20, "fives": 25, "sixes": 30}, 0, 30, False),
    ],
)
def test_the_way_to_the_bonus(filled, needed, pace, in_reach):
    card = card_of(filled)
    assert (card.upper_needed, card.upper_pace, card.bonus_in_reach) == (needed, pace, in_reach)


def test_the_total_has_the_bonus_and_every_extra_five():
    card = card_of({"fours": 20, "fives": 25, "five-kind": 50}).write(Box.SIXES, 30, 100)
    assert card.write(Box.ONES, 5, 100).write(Box.CHANCE, 7).total == 137 + 35 + 200


@pytest.mark.parametrize(
    ("filled", "extra", "why"),
    [
        ({"fours": 7}, 0, "no dice pay that"),
        ({"five-kind": 50, "ones": 5}, 50, "each extra five pays"),
        ({"five-kind": 50, "ones": 5}, -100, "each extra five pays"),
        ({"five-kind": 0, "ones": 5}, 100, "only with points"),
        ({"five-kind": 50, "ones": 5, "twos": 4}, 200, "too few boxes"),
    ],
)
def test_a_card_that_no_game_leads_to(filled, extra, why):
    with pytest.raises(ParlorError, match=why):
        replace(card_of(filled), extra_points=extra).check_possible()


def test_a_joker_in_a_straight_may_have_earned_an_extra_five():
    card = replace(card_of({"five-kind": 50, "large-straight": 40, "ones": 5}), extra_points=200)
    assert card.check_possible() is None
    with pytest.raises(ParlorError, match="13 boxes"):
        Card((None,)).check_possible()


@pytest.mark.parametrize(
    ("box", "words"),
    [
        ("twos", "0, 2, 4, 6, 8 or 10"),
        ("full-house", "0 or 25"),
        ("chance", "5 to 30"),
        ("four-kind", "0, or 5 to 30"),
    ],
)
def test_what_a_box_can_hold(box, words):
    assert cannot_hold(PARLOR, Box(box), 1).endswith(f" {words}.")


@pytest.mark.parametrize(
    ("rules", "filled", "start", "end"),
    [
        ("parlor", {"five-kind": 50}, "Joker, +100!", "pays in full."),
        ("classic", {"five-kind": 0}, "Joker! It must", "in Threes while that box is open."),
    ],
)
def test_a_jokers_note_names_its_points_and_its_box(rules, filled, start, end):
    note = game_at(filled, "33333", rules=Rules(rules)).joker_note
    assert note.startswith(start) and note.endswith(end) and game_at(filled, "33334").joker_note is None


def test_the_clocks():
    assert [is_slow(seconds) for seconds in (None, 120, 121)] == [False, False, True]
    assert (check_clock(30), check_clock(86_400)) == (None, None)
    for seconds in (29, 86_401):
        with pytest.raises(ParlorError, match="30 to 86,400"):
            check_clock(seconds)
