"""Choosing, making and playing a family's own card, and the cards with first-roll points."""

import json

import pytest

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card_text import card_text
from pipparlor_core.game.challenge_code import read_code
from pipparlor_core.game.rules import PARLOR, Rules, built_in
from pipparlor_core.store.cards import Cards
from pipparlor_tui.text.card_file import card_file
from pipparlor_tui.text.cards import usual_cards
from pipparlor_tui.text.language import languages, speak
from tests.helpers import card_called, finish, run, seed_with
from tests.tui.driving import click_on, in_loop, opened, prose, screen_name, shown

GENERAL = Rules("general")
OURS = Rules(
    card_text("Ours [b]", PARLOR.terms, {Box.FIVE_KIND: "[/]Hurra{x}", Box.CHANCE: "Lucky sixteen ch"})
)
TO_THE_LIST = ("s", "down", "space")


@in_loop
async def test_a_family_copies_a_card_gives_a_box_its_word_and_plays_it(parlor, launch):
    async with opened(parlor) as pilot:
        await pilot.press(*TO_THE_LIST, "down")
        assert "in its upper box first" in await shown(pilot)
        await pilot.press(
            "c", *"Ours", "enter", *["down"] * 13, "enter", *"Hurra", "enter", "escape", "enter"
        )
        assert "← Ours →" in await shown(pilot)
        await pilot.press("enter")
        assert "Hurra" in await shown(pilot) and "Five of a kind" not in await shown(pilot)
    ours = launch().settings.rules
    assert (ours.name, ours.counts_as, ours.labels) == ("Ours", "classic", {Box.FIVE_KIND: "Hurra"})
    assert (parlor.folders.cards / "ours.toml").read_text(encoding="utf-8") == card_file(ours.definition)


@in_loop
async def test_a_card_is_edited_without_losing_comments_and_deleted(parlor):
    cards, text = Cards(parlor.folders.cards), "# Gran's note\njoker = free\nfive-kind = 50\nchance = all"
    parlor.profile.change_settings(rules=cards.create("Gran", text).rules)
    async with opened(parlor) as pilot:
        await pilot.press(*TO_THE_LIST, "e", "down", "enter", "pagedown", "left", "enter")
        assert "filled in order has no joker" in await shown(pilot)
        await pilot.press("left", "pageup", "5", "0", "enter")
        assert "A copy is kept" in await shown(pilot)
        await pilot.press(*["down"] * 7, "shift+down", "escape", "escape")
        assert "a bonus of 50" in await shown(pilot)
        assert parlor.settings.rules.lower_boxes == (Box.CHANCE, Box.FIVE_KIND)
        await pilot.press("space", "d", "d", "escape")
        assert "← Parlor →" in await shown(pilot)
    assert [path.read_text(encoding="utf-8") for path in parlor.folders.cards.rglob("*.toml")] == [text]
    assert (parlor.settings.rules, parlor.household.take_notices()) == (PARLOR, [])


@in_loop
async def test_the_list_opens_by_mouse_and_a_house_card_offers_no_star(parlor):
    Cards(parlor.folders.cards).create("Gran", "name = Gran\nchance = all")
    async with opened(parlor) as pilot:
        await pilot.press("r")
        await click_on(pilot, "all cards")
        assert screen_name(pilot) == "CardListScreen"
        await click_on(pilot, "Gran")
        assert "← Gran →" in (text := await shown(pilot)) and "next star" not in text and "☆" not in text


@pytest.mark.parametrize("language", languages())
def test_a_cards_file_reads_back_the_same_in_every_language(parlor, language):
    speak(language)
    for rules in (*built_in(), OURS, card_called("house-in-order"), card_called("house-upper-fifty")):
        assert Rules(card_file(rules.definition)) == rules
    first = parlor.profile.cards.all(usual_cards())[0].id
    assert first == {"en": "parlor", "sv": "yatzy", "pt_BR": "general", "es": "generala"}.get(
        language, "plain"
    )


def test_a_card_with_built_in_terms_keeps_its_coins_bests_codes_and_playbook(parlor, launch):
    path = Cards(parlor.folders.cards).create("Ours", OURS.text).path
    match = finish(parlor.tables.solo("Ann", OURS, False))
    assert match.earned.paid and launch().store.finished.load(match.record.id).game.setup.rules == OURS
    assert parlor.tables.solo("Ann", PARLOR, False).tally.best == match.game.card.total
    assert read_code(parlor.tables.challenges.code(match.record, match.game)).game.setup.rules == PARLOR
    for call in (["playbook"], ["cards", "show", str(path)], ["advise", "66666"]):
        printed = " ".join(run(*call, *(["--rules", str(path)] if call[0] != "cards" else [])).stdout.split())
        assert "[/]Hurra{x}" in printed and "Five of a kind" not in printed


@in_loop
async def test_labels_stay_text_and_fit_four_players(parlor):
    async with opened(parlor, parlor.tables.friends([*"ABCD"], OURS)) as pilot:
        await pilot.press("space", "end")
        assert "[/]Hurra{x}" in (text := await shown(pilot)) and "Lucky sixteen ch " in text


def test_a_file_called_general_keeps_its_name_and_the_built_in_card_can_still_be_chosen(parlor, launch):
    parlor.folders.cards.mkdir(parents=True)
    (parlor.folders.cards / "general.toml").write_text("chance = 7", encoding="utf-8")
    assert Cards(parlor.folders.cards).find("general").fixed_points(Box.CHANCE) == 7
    parlor.profile.change_settings(rules=GENERAL)
    assert launch().settings.rules is GENERAL


@in_loop
async def test_the_table_and_a_hint_speak_of_first_roll_points(parlor, use_card, quick_chances):
    seed = seed_with(lambda dice: sorted(dice) == [1, 3, 4, 5, 6])
    async with opened(parlor, parlor.tables.solo("You", use_card("general"), False, seed)) as pilot:
        await pilot.press("space")
        assert "First roll: +5 in Straight" in await prose(pilot) and "(25)" in await shown(pilot)
        await pilot.press("h")
        assert "gives up the 5 for the first roll" in await prose(pilot)


@in_loop
async def test_a_scorepad_takes_first_roll_points_by_key_by_number_and_by_dice(parlor):
    match = parlor.tables.real_dice([*"ABCD"], GENERAL, scorepad=True)
    async with opened(parlor, match) as pilot:
        await pilot.press("o", "f", "o", "3", "5", *"22555", "o", "f", *"22555", "o", "enter")
        assert [card.total for card in match.game.cards] == [35, 35, 35, 30]
        await pilot.press("x", "enter", "f")
    assert match.game.cards[3].total == 35


def test_line_mode_takes_them_too_and_advise_takes_two_rolls_left_for_the_first(use_card):
    use_card("general")
    typed = "fula 35\n34561 seguida first\n44442 quadra\ncard\nhilfe\n"
    printed = run("solo", "--rules", "general", "--scorepad", "--plain", typed=typed).stdout
    assert "You, 100 points" in printed and "If this was the first roll" in printed and "Error" not in printed
    answers = (run("advise", "22555", "--rules", "general", "--rolls-left", left, "--json") for left in "21")
    assert [json.loads(each.stdout)["boxes"]["full-house"]["points"] for each in answers] == [35, 30]


@in_loop
async def test_a_card_in_order_marks_the_next_box_and_one_enter_writes_it(parlor):
    match = parlor.tables.friends(["A", "B"], card_called("house-in-order"))
    match.dismiss_coach()
    async with opened(parlor, match) as pilot:
        await pilot.press("space")
        assert "→ Ones" in await shown(pilot) and "Enter locks in Ones for" in await prose(pilot)
        await pilot.press("enter", "enter")
        assert [card.turns_played for card in match.game.cards] == [1, 0]
