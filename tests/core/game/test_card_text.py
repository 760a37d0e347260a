"""Reading a scorecard's file, and what its terms make of the dice."""

import pickle

import pytest

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.card_text import card_text, read_card
from pipparlor_core.game.entries import cannot_hold
from pipparlor_core.game.rules import BUILT_IN, Rules, built_in
from pipparlor_core.game.scoring import legal_boxes
from tests.helpers import CLASSIC, card_called, card_of


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("bonsu = 3", "Line 1: There is no key or box called 'bonsu'. The keys: name, version, bonus, "),
        ("\n[boxes]\nsevens = 7", "Line 3: .*'sevens'.* The boxes: three-kind, "),
        ("c = 1", "no key or box called 'c'"),
        ("straight = 30", "no key or box"),
        ("ones = 5", "Ones is on every card"),
        ("[scores]", r"no heading \[scores\]"),
        ("what now", "Line 1: A line is a key"),
        ('name = "open', "check its quotes"),
        ("bonus = 101", "bonus is a number from 0 to 100, not '101'"),
        ("bonus = -1", "from 0 to 100"),
        ("bonus = many", "from 0 to 100"),
        ("bonus_at = 0", "from 1 to 105"),
        ("bonus_at = 106", "from 1 to 105"),
        ("extra_five = 101", "from 0 to 100"),
        ("version = 0", "from 1 to 2"),
        ("version = 3", "newer version"),
        ("name = ''", "1 to 16 characters"),
        (f"name = '{'x' * 17}'", "1 to 16 characters"),
        ('name = "a\\u001b"', "1 to 16 characters"),
        ("joker = wild", "none, free, forced, highest, not 'wild'"),
        ("five_alike_is_house = 2", "true, false"),
        ("chance = 0", "chance pays a number from 1 to 100.*not .0."),
        ("chance = 101", "1 to 100"),
        ("chance = '1+all+1'", "1 to 100"),
        ("chance = most", "1 to 100"),
        ("small-straight = matching", 'can\'t pay "matching"'),
        ("chance = 1\njoker = free", "Line 2: joker: A joker needs Five of a kind"),
        ("extra_five = 1\nchance = 1", "Line 1: extra_five: .* need Five of a kind"),
        ("chance = 1\r\nChance = 2", "Line 2: chance is given twice, first on line 1"),
        ("bonus = 3", "no box"),
        ("chance = 1\nfive-again = 100", "Line 2: five-again: Five again needs Five of a kind"),
        ("in_order = on\nfive-again = 1\nfive-kind = 1", "Line 2: five-again: .* must follow"),
        ("in_order = on\njoker = highest\nfive-kind = 1", "Line 2: joker: .* in order has no joker"),
        ("chance = 1\n[first_roll]\nchance = 5", "Line 3: chance can't have first-roll points"),
        ("chance = 1\n[first_roll]\nsixes = 5", "Line 3: sixes can't have first-roll points"),
        ("chance = 1\n[first roll]\nfull-house = 5", "Line 3: first_roll.full-house: .* not on the card"),
        ("full-house = 1\nfirst_roll.full-house = 0", "Line 2: .* from 1 to 100"),
        ("full-house = 1\nfirst_roll.full-house = 101", "Line 2: .* from 1 to 100"),
        ("[labels]\nchance = 1", "Line 2: Under .labels., chance takes a word"),
        (f"chance = 1\n[labels]\nchance = {'x' * 17}", "Line 3: labels.chance is 1 to 16 characters"),
        ('chance = 1\n[labels]\nchance = "a\\u001b"', "Line 3: .* 1 to 16 characters"),
        ("chance = 1\n[labels]\nones = A\nchance = a", "Line 4: .* can't both be called a"),
        ("chance = 1\n[labels]\nchance = Ones", "Line 3: .* can't both be called Ones"),
        ("\n".join(f"{box} = 1" for box in list(Box)[6:]), "Line 10: .* 9 lower boxes at most"),
        pytest.param("chance = 1\n#" + "é" * 2**15, "over 64 KB", id="large"),
    ],
)
def test_a_fault_is_told_with_its_line_and_cause(text, cause):
    with pytest.raises(ParlorError, match=cause):
        read_card(text, "Card")


def test_a_card_as_people_type_it_reads_like_a_clean_one():
    clean = 'name = "Mormors #1"\nbonus_at = 105\nextra_five = 100\njoker = "free"\nstraights = "fixed"\n'
    clean += (
        'five_alike_is_house = true\n[boxes]\nfull-house = "1+all"\nfive-kind = 100\none-pair = "matching"'
    )
    loose = (
        "Name = “Mormors #1” # ours\r\nVERSION=1\rBonus at = 105.0\nextra-five = '100'\nJoker: FREE\n; ours\n"
    )
    loose += "straights = Fixed\nfive alike is house = Yes\n [ Boxes ] # below\nFull House = All + 1\n"
    loose += 'boxes.five_of_a_kind = 100.0\nboxes = { "one pair" = "Matching" }'
    name, terms, _labels = card = read_card(clean, "File")
    assert read_card(loose, "File") == read_card(card_text(*card), "File") == card
    assert (name, terms.bonus, terms.bonus_at, terms.five_alike_is_house) == ("Mormors #1", 35, 105, True)
    assert terms.lower == (
        (Box.FULL_HOUSE, (1, "all")),
        (Box.FIVE_KIND, (100, "")),
        (Box.ONE_PAIR, (0, "matching")),
    )


def test_what_is_left_out_or_at_its_limit():
    text = "bonus = 0\nbonus_at = 1\nextra_five = 0\njoker = none\nfive_alike_is_house = off\nchance = 1\n#"
    assert read_card(text.ljust(2**16), "x" * 20) == read_card(
        f"bonus = 0\nchance = 1\nname = {'x' * 16}", ""
    )
    assert Rules("chance = 1").name == "House card"


def test_a_card_is_known_by_its_terms():
    assert Rules(card_text(*CLASSIC.definition)) == CLASSIC
    ours = Rules(card_text("Ours", CLASSIC.terms, {Box.FIVE_KIND: "Hurra"}))
    assert (ours.name, ours.label(Box.FIVE_KIND), ours.counts_as, ours.key) == (
        "Ours",
        "Hurra",
        CLASSIC,
        "classic",
    )
    assert ours.is_built_in and ours.has_playbook and ours.family == "parlor"
    one, other, third = (Rules(f"name = {name}\nchance = {pay}") for name, pay in ("A1", "B1", "A2"))
    assert one.key == one.family == other.key != third.key
    assert (f"{one:2}", str(CLASSIC), pickle.loads(pickle.dumps(one)).terms) == ("A ", "classic", one.terms)
    assert [each.family for each in built_in()] == ["parlor", "parlor", *BUILT_IN[2:]]
    assert [each.has_playbook for each in (*built_in(), one)] == [True] * 3 + [False] * 5
    assert [each.highest_total for each in built_in()] == [1575, 1575, 375, 374, 325, 265, 360]


@pytest.mark.parametrize(
    ("name", "dice", "paying"),
    [
        (
            "yatzy",
            "33355",
            {"one-pair": 10, "two-pairs": 16, "three-kind": 9, "full-house": 19, "chance": 19},
        ),
        ("yatzy", "66662", {"one-pair": 12, "three-kind": 18, "four-kind": 24, "chance": 26}),
        ("yatzy", "11111", {"one-pair": 2, "three-kind": 3, "four-kind": 4, "five-kind": 50, "chance": 5}),
        ("yatzy", "12345", {"small-straight": 15, "chance": 15}),
        ("yatzy", "23456", {"large-straight": 20, "chance": 20}),
        ("yatzy", "13456", {"chance": 19}),
        ("yacht", "22222", {"chance": 10, "four-kind": 10, "full-house": 10, "five-kind": 50}),
        ("yacht", "12345", {"chance": 15, "small-straight": 15, "large-straight": 30}),
        ("general", "34561", {"large-straight": 20}),
        ("general", "45612", {}),
        ("generala", "33333", {"four-kind": 40, "five-kind": 50}),
        ("house-quick", "44441", {"four-kind": 46}),
        ("house-quick", "44411", {"full-house": 34}),
    ],
)
def test_what_the_lower_boxes_pay(name, dice, paying):
    rules, faces = card_called(name), tuple(map(int, dice))
    assert {box: points for box in rules.lower_boxes if (points := rules.points(box, faces))} == paying


def test_a_joker_makes_every_lower_box():
    rules = Rules(
        "joker = free\nfive-kind = 50\ntwo-pairs = matching\nfull-house = all\nsmall-straight = 3+all"
    )
    assert legal_boxes(Card.of(rules, {Box.FIVE_KIND: 50}), (2,) * 5).items() >= {
        ("two-pairs", 8),
        ("full-house", 10),
        ("small-straight", 13),
    }


@pytest.mark.parametrize(
    ("key", "least", "most"), [("bonus", 0, 100), ("bonus_at", 1, 105), ("extra_five", 0, 100)]
)
def test_a_number_is_taken_to_the_ends_of_its_range_and_no_further(key, least, most):
    def read(number):
        return getattr(read_card(f"{key} = {number}\nfive-kind = 50", "Ours")[1], key)

    assert (read(least), read(most)) == (least, most)
    for number in (least - 1, most + 1):
        with pytest.raises(ParlorError, match=key):
            read(number)


def test_a_box_has_fixed_points_only_if_the_dice_add_nothing():
    rules = Rules("full-house = 25\nchance = all\nfive-kind = 40+all")
    boxes = Box.FULL_HOUSE, Box.CHANCE, Box.FIVE_KIND, Box.SIXES
    assert list(map(rules.fixed_points, boxes)) == [25, None, None, None]


def test_a_card_without_a_bonus_needs_nothing_and_a_box_that_it_lacks_is_refused():
    card = card_of({}, Rules("bonus = 0\nchance = all"))
    assert (card.upper_needed, card[Box.FULL_HOUSE]) == (0, 0)
    with pytest.raises(ParlorError, match="has no"):
        card.check_open(Box.FULL_HOUSE)


@pytest.mark.parametrize(
    ("box", "refusal"),
    [
        (Box.CHANCE, "Chance can't hold 99. It takes only 7."),
        (Box.ONE_PAIR, "One pair can't hold 99. It takes 0, 2, 4, 6, 8, 10 or 12."),
        (Box.TWO_PAIRS, "Two pairs can't hold 99. It takes 0, or 6 to 22, in steps of 2."),
        (Box.THREE_KIND, "Three of a kind can't hold 99. It takes 0, or 5 to 30."),
    ],
)
def test_refused_points_come_with_those_that_the_box_takes(box, refusal):
    rules = Rules("chance = 7\none-pair = matching\ntwo-pairs = matching\nthree-kind = all")
    assert cannot_hold(rules, box, 99) == refusal


def test_the_new_headings_read_however_they_are_typed():
    clean = 'full-house = 30\n[first_roll]\nfull-house = 5\n[labels]\nfull-house = "Fula"\nones = "Ás"'
    loose = "[ Labels ]\nOnes: Ás\nfull house = “Fula”\nchance = Unused\n[First-Roll]\nFH = +5\nboxes.fh = 30"
    inline = "full-house = 30\nfirst_roll = { full-house = 5 }\nlabels.fh = Fula\nlabels.ones = Ás"
    assert Rules(clean) == Rules(loose) == Rules(inline) == Rules(Rules(clean).text)


def test_a_card_of_release_1_3_keeps_its_text_and_its_key():
    stored = (
        'name = "A"\nbonus = 35\nbonus_at = 63\nextra_five = 0\njoker = "none"\nstraights = "runs"\n'
        "five_alike_is_house = false\n[boxes]\nchance = 1"
    )
    assert (Rules(stored).text, Rules(stored).key) == (stored, "house-f30cdf291334058f")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("name = ''", "name is 1 to 16"),
        ("version = 0", "version is a number"),
        ("first_roll.four-kind = 0", "first_roll.four-kind is a number"),
        ("first_roll.full-house = 5", "Full house has first-roll points"),
        ("first_roll.sevens = 5", "called 'first_roll.sevens'"),
        ("labels.sevens = Lucky", "called 'labels.sevens'"),
    ],
)
def test_an_error_names_the_key_that_is_wrong(line, cause):
    with pytest.raises(ParlorError, match=cause):
        read_card(f"four-kind = 40\n{line}", "Ours")


def test_a_term_that_does_nothing_makes_no_new_card():
    plain = read_card("version = 2\nextra_five = 0\nfive-kind = 50", "Ours")
    assert read_card("extra_five = 0\nextra_five_upper_only = true\nfive-kind = 50", "Ours") == plain


def test_a_cards_text_quotes_only_the_points_that_depend_on_the_dice():
    text = card_text(*read_card("chance = all\nfull-house = 25", "Ours"))
    assert text.endswith('[boxes]\nchance = "all"\nfull-house = 25')


def test_a_house_card_counts_as_itself():
    assert (ours := Rules("chance = 7")).counts_as == ours
