import re
import textwrap
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import force_setattr

from pipparlor_core.errors import ParlorError
from pipparlor_core.game import challenge_code, code_search
from pipparlor_core.game.challenge import Challenge
from pipparlor_core.game.challenge_code import code_of, read_code, sealed
from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.moves import Write
from pipparlor_core.game.rules import PARLOR, built_in
from pipparlor_core.game.setup import Player, Setup
from tests.helpers import BOTH, ROOT, find_codes, first_code_in, random_step

LETTERS = st.characters(categories=("L", "N", "P", "S"))


def challenge(name="Ann", seed="abcd-2345", rules=PARLOR, boosts=True, luck=0, unaided=False):
    rng, game = Random(luck), Game.start(Setup(Mode.SOLO, (Player(name),), rules, seed, boosts, True))
    while not game.is_over:
        game = random_step(game, rng)
    return Challenge(game, unaided)


CODE = code_of(SENT := challenge())


@settings(max_examples=150)
@given(
    st.text(LETTERS, min_size=1, max_size=12),
    st.text(LETTERS, min_size=1, max_size=40),
    *(st.sampled_from(BOTH), st.booleans(), st.integers(), st.booleans()),
)
def test_any_game_comes_back_whole(name, seed, rules, boosts, luck, unaided):
    sent = challenge(name, seed, rules, boosts, luck, unaided)
    assert re.fullmatch("PIP1[0-9A-Z]+", code := code_of(sent)) and read_code(code) == sent
    signed = sent.named(name, f"{luck % 16**10:010x}")
    assert code_of(signed).startswith("PIP2") and read_code(code_of(signed)) == signed


@pytest.mark.parametrize("seed", ["abcd-2345", "9999-aaaa", "abcd-23456", "abcd-234l", " ~", "é~"])
def test_each_kind_of_seed_comes_back(seed):
    assert read_code(code_of(sent := challenge(seed=seed).named("Ann", "00ff00ff00"))) == sent


def slowest(name, seed, rules=PARLOR):
    """Every roll is used, and the boosts stay in hand, which makes each choice one of the most."""
    game = Game.start(Setup(Mode.SOLO, (Player(name),), rules, seed, True, True))
    while not game.is_over:
        game = game.roll() if game.rolls_left else game.play(Write(list(game.legal_boxes)[-1]))
    return Challenge(game, True).named(name, "f" * 10)


@pytest.mark.parametrize(
    ("seed", "most"),
    [("abcd-2345", 120), ("".join(chr(33 + n % 94) for n in range(200)), 400), ("кость🎲" * 33, 400)],
)
def test_the_longest_codes(seed, most):
    sent = slowest("".join(map(chr, range(0x1F600, 0x1F60C))), seed)
    assert len(code := code_of(sent)) <= most and read_code(code) == sent


def test_a_seed_that_no_short_code_could_hold_is_refused():
    with pytest.raises(ParlorError, match="don't fit"):
        code_of(slowest("Ann", "".join(map(chr, range(0x4E00, 0x4EC8)))))


@pytest.mark.parametrize(
    "message",
    [
        CODE.lower(),
        f"“{CODE}”🎲 Pip Parlor, pip 3 times",
        "pip 1 a b, " * 50 + f"code:{CODE}then more",
        "On Friday, Ann wrote:\r\n> > " + "\r\n> > ".join(textwrap.wrap(CODE, 23)),
        " ".join(CODE),
        f"{CODE[:30]}=\r{CODE[30:]}",
        "\n".join(f"\u202a{line}\u202c\u2067\u2069\u061c" for line in textwrap.wrap(CODE, 23)),
        f"`{CODE[:30]}=\n{CODE[30:50]}\u200b{CODE[50:]}`",
    ],
)
def test_it_survives_chat_and_mail(message):
    assert find_codes(message) == ([CODE], [])


def refusal(message):
    with pytest.raises(ParlorError) as error:
        first_code_in(message)
    assert "\n" not in str(error.value)
    return str(error.value)


def test_every_cut_and_every_wrong_character_is_named():
    for at in range(4, len(CODE)):
        assert "cut short" in refusal(f"Code: {CODE[:at]}")
    assert "cut short" in refusal(CODE[:40] + " sent from my phone" * 9)
    for at, sign in enumerate(CODE):
        for wrong in {*"07AZ"} - {sign}:
            assert "mistyped" in refusal(f"{CODE[:at]}{wrong}{CODE[at + 1 :]} good luck")


@pytest.mark.parametrize(
    ("message", "why"),
    [
        (sealed(CODE[7:-6], 4), "newer version"),
        (sealed("Z" + CODE[7:-6], 1), "no legal game"),
        ("Pip Parlor is fun", "no challenge code"),
    ],
    ids=["newer", "too long", "none"],
)
def test_other_refusals(message, why):
    assert why in refusal(message)


@pytest.mark.parametrize("name", ["\x1b[31m", "thirteen long", " "])
def test_a_name_is_checked_like_a_typed_one(name):
    forged = SENT.named("Ann")
    force_setattr(forged.game.setup.players[0], "name", name)
    assert "A name can" in refusal(code_of(forged))


def test_no_text_and_no_number_gets_more_than_a_refusal_or_a_legal_game():
    rng, read = Random(0), 0
    for _ in range(600):
        at, noise = rng.randrange(7, len(CODE) - 6), "".join(rng.choices("0123456789PIP> \n\ud800é", k=9))
        with suppress(ParlorError):
            assert (
                first_code_in(CODE[:at] + noise[: rng.randrange(9)] + CODE[at + rng.randrange(3) :]) == SENT
            )
        with suppress(ParlorError):
            game = read_code(sealed(CODE[7:at] + rng.choice(CODE) + CODE[at + 1 : -6], 1)).game
            read += Game.replay(game.setup, game.moves).is_over
    assert read > 50


@pytest.mark.parametrize(
    "line", (ROOT / "tests/samples/format-3/codes.txt").read_text(encoding="utf-8").splitlines()
)
def test_a_released_code_is_written_again_letter_for_letter(line):
    code, name = line.split()[:2]
    assert (code_of(read_code(code)), read_code(code).name) == (code, name)


@pytest.mark.parametrize("point", [0x7E, 0xA1, 0xFDA, 0x1000, 0x1FBF9, 0x20000])
def test_a_name_at_the_edge_of_each_width_comes_back(point):
    assert read_code(code_of(SENT.named(chr(point)))).name == chr(point)


def test_the_limits_are_exact():
    lengths = []
    for letters in range(100, 120):
        with suppress(ParlorError):
            lengths.append(len(code_of(challenge(seed="".join(map(chr, range(0x4E00, 0x4E00 + letters)))))))
    assert 395 <= max(lengths) <= 400 and len(lengths) < 20


def test_every_code_in_a_message_is_found_in_order():
    other = challenge("Bob")
    assert find_codes(f"{CODE}{code_of(other)} and {CODE}") == ([CODE, code_of(other)], [])
    assert "mistyped" in refusal(sealed(CODE[7:-6], 0))


@pytest.mark.parametrize("quote", [CODE[:20] + "...", CODE[:20] + "… ", CODE[:-1] + " "])
def test_a_whole_code_is_found_after_a_shortened_quote(quote):
    assert first_code_in(f"> {quote}\n{code_of(SENT.named('Bob'))}").name == "Bob"
    assert find_codes(f"{CODE} {quote}")[1] == []
    assert len(find_codes(f"{quote} {code_of(challenge(luck=1))} {quote}")[1]) == 1


@pytest.mark.parametrize("one", ["l", "I"])
def test_letters_that_look_like_digits_are_read_as_them(one):
    for luck in range(12):
        sent = challenge(boosts=False, luck=luck).named("Ann", "0123456789" * (luck % 2))
        assert first_code_in(code_of(sent).replace("0", "O").replace("1", one)) == sent


def test_the_search_for_such_letters_is_bounded_and_spares_a_clean_code(monkeypatch):
    sums, checksum, hopeless = [], challenge_code._checksum, sealed("O" * 99, 1)[:-6] + "ZZZZZZ"
    monkeypatch.setattr(challenge_code, "_checksum", lambda text: sums.append(text) or checksum(text))
    assert find_codes(hopeless * 9 + CODE)[0] == [CODE] and len(sums) == 2**15 + 10


@pytest.mark.parametrize("rules", built_in(), ids=str)
def test_an_ordinary_code_on_each_card_is_short_and_comes_back(rules):
    sent = slowest("Christophers", "abcd-2345", rules)
    assert len(code_of(sent)) <= 120 and read_code(code_of(sent)) == sent


@pytest.mark.parametrize("chatter", ["pip 6=six", "pip 6 = six", "PIP1=A=B=C=", "pip 2=="])
def test_an_equals_sign_in_a_chat_is_no_part_of_a_code(chatter):
    assert find_codes(f"{chatter} {CODE} {chatter}") == ([CODE], [])


@pytest.mark.parametrize("counted", [False, True])
@pytest.mark.parametrize("is_renamed", [False, True])
def test_version_3_says_whether_a_daily_counted(counted, is_renamed):
    sent = SENT.named("Ann", "f" * 10)._replace(counted=counted, is_renamed=is_renamed)
    assert (code := code_of(sent)).startswith("PIP3") and read_code(code) == sent


def test_a_code_is_found_once_wherever_it_lies_between_two_windows(monkeypatch):
    monkeypatch.setattr(code_search, "_WINDOW_BYTES", 100)
    monkeypatch.setattr(code_search, "_OVERLAP_BYTES", 400)
    wrapped = "=\r\n".join(CODE[at : at + 9] for at in range(0, len(CODE), 9))
    for before in range(120):
        assert find_codes("." * before + f"🎲{wrapped} " + "é" * 400) == ([CODE], [])


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-32", "cp1252", "shift_jis"])
def test_a_code_is_found_in_any_encoding(encoding):
    assert find_codes(f"Zoë: Code: {CODE}\r\nwell".encode(encoding, "replace")) == ([CODE], [])


@pytest.mark.parametrize("line_break", ["\\n", "\\r\\n", "<br>", "<wbr />", "<br/>&gt; ", "&shy;"])
def test_a_code_is_found_across_a_break_in_json_or_html(line_break):
    assert find_codes(CODE[:30] + line_break + CODE[30:]) == ([CODE], [])


def test_a_code_in_wide_letters_is_found():
    assert find_codes("".join(chr(ord(sign) + 0xFEE0) for sign in CODE)) == ([CODE], [])


def test_a_search_reports_each_part_that_it_has_read(monkeypatch):
    monkeypatch.setattr(code_search, "_WINDOW_BYTES", 100)
    code_search.CodeSearch().search(b"." * 250, (sizes := []).append)
    assert sizes == [100, 100, 50]


@pytest.mark.parametrize("after", ["", " good luck"])
def test_a_wrapped_code_with_a_wrong_character_is_called_mistyped(after):
    wrong = CODE[:-1] + ("7" if CODE[-1] != "7" else "8")
    assert "mistyped" in refusal(f"{wrong[:30]}\n{wrong[30:]}{after}")


def test_a_cut_code_that_runs_into_the_next_word_is_called_cut_short():
    assert f"cut short: it should have {len(CODE)} characters" in refusal(f"{CODE[:-4]} tomorrow")


@pytest.mark.parametrize("text", ["hello", CODE[10:]])
def test_a_text_without_a_code_is_told_how_one_begins(text):
    assert refusal(text).endswith("begins with PIP.")


def test_a_challenge_can_be_given_another_name_or_another_sender():
    signed = SENT.named("Bo", "a" * 10)
    assert (signed.name, signed.sender, signed.named("Cy").sender) == ("Bo", "a" * 10, "a" * 10)
