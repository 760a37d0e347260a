import pytest

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.names import check_distinct, clean_name
from pipparlor_core.game.parsing import parse_box, parse_faces, positions_of
from pipparlor_core.game.rules import PARLOR


@pytest.mark.parametrize(
    "name", ["[/]", "[BOB]", "小明", "Zoë", "e\u0308" * 12, "x" * 12, "می\u200cرا", "A B"]
)
def test_names_stay_as_typed(name):
    assert clean_name(f" {name} ") == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "empty"),
        ("   ", "empty"),
        ("\u200d", "empty"),
        ("x" * 13, "12 characters"),
        ("a\x1b[31m", "control"),
        ("a\nb", "control"),
        ("a\u202eb", "control"),
        ("a\udcff", "control"),
    ],
)
def test_bad_names_say_why(name, cause):
    with pytest.raises(ParlorError, match=cause):
        clean_name(name)


def test_names_that_look_the_same_are_repeats():
    with pytest.raises(ParlorError, match="Two players"):
        check_distinct(["Zoë", "ZOE\u0308"])


@pytest.mark.parametrize("text", ["three-kind", "Three of a Kind", "three_kind", "3 of a kind", '"3-KIND"'])
def test_boxes_are_typed_loosely(text):
    assert parse_box(text, PARLOR) is Box.THREE_KIND


@pytest.mark.parametrize("text", ["33356", "3,3,3,5,6", "3 3 3 5 6", " 3, 3, 3, 5, 6", "３３３５６"])
def test_dice_are_typed_loosely(text):
    assert parse_faces(text) == (3, 3, 3, 5, 6)


def test_faces_mean_the_leftmost_dice():
    assert positions_of((3, 5), (5, 3, 3, 5, 1)) == (0, 1)
    with pytest.raises(ParlorError, match="don't include"):
        positions_of((1, 1), (5, 3, 3, 5, 1))


@pytest.mark.parametrize(
    ("box", "names"),
    {
        "ones": "aces,Ace,one,1,1's",
        "threes": "three,3,3s",
        "sixes": "six,6,si",
        "three-kind": "3k,3oak,three of a kind,trips,3x,toak",
        "four-kind": "4k,quads,4 kind,four of",
        "full-house": "fh,full,house,F.H.",
        "small-straight": "sm straight,small,ss,sm. str,short straight",
        "large-straight": "large,ls,lg str,long straight,big",
        "five-kind": "5k,five alike,y,yacht,yatzy,jatzy,yahtsee,YAHZEE!,yatzee,yahtzy",
        "chance": "c,ch,Chance",
    }.items(),
)
def test_a_box_by_any_name_that_can_mean_only_it(box, names):
    assert {parse_box(name, PARLOR) for name in names.split(",")} == {box}


@pytest.mark.parametrize(
    ("name", "both"),
    [
        ("straight", "Small straight or Large straight"),
        ("foak", "Four of a kind or Five of a kind"),
        ("fo", "Fours, "),
    ],
)
def test_a_name_that_could_mean_two_boxes_names_them(name, both):
    with pytest.raises(ParlorError, match=both):
        parse_box(name, PARLOR)


@pytest.mark.parametrize("text", ["⚀⚀⚁⚂⚀", "[1, 1, 2, 3, 1]", "(1)(1)(2)(3)(1)", "１１２３１"])
def test_dice_as_faces_or_in_brackets(text):
    assert parse_faces(text) == (1, 1, 2, 3, 1)
