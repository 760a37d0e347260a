"""Whole games on the page, and what a reload, a tab, midnight or a bad link does to them."""

import re
from datetime import timedelta
from functools import partial
from random import Random

import pytest
from playwright.sync_api import expect

from pipparlor_core.game.challenge_code import code_of, read_code, sealed
from pipparlor_core.game.moves import Write
from tests.browser.phone import Phone, chasing_five_alike, daily_game, richest_box
from tests.core.game.test_challenge_code import challenge
from tests.helpers import NOON, daily_code, first_code_in
from tools.browser import INSECURE_HOST

TODAY = NOON.date()
QUICK = daily_game(TODAY, richest_box)
LAYOUT_FAULTS = """() => [
    ...[...document.querySelectorAll("button, input, select")].filter(each => {
        const {width, height} = each.getBoundingClientRect();
        const overflows = each.scrollWidth > width + 1 || each.scrollHeight > height + 1;
        return width && (Math.min(width, height) < 40 || overflows);
    }).map(each => each.outerHTML),
    ...(document.documentElement.scrollHeight > innerHeight ? ["It scrolls down."] : []),
    ...(document.documentElement.scrollWidth > innerWidth ? ["It scrolls sideways."] : []),
]"""


def test_a_whole_game_by_touch_beside_a_friend(new_phone, site):
    phone = new_phone(permissions=["clipboard-read", "clipboard-write"])
    sent = read_code(code := daily_code("<i>Bo</i>", str(TODAY)))
    game = daily_game(TODAY, partial(chasing_five_alike, rng=Random(1)))
    phone.open(f"{site}#{code}).").sees(f"<i>Bo</i> scored {sent.score}")
    phone.open(f"{site}#{code}", "Zoë")
    friends_writes = [(before, move) for before, move in sent.game.history() if isinstance(move, Write)]
    for turn, (before, write) in enumerate(friends_writes[:-1], 1):
        assert phone.page.locator(".box .theirs:not(:empty)").count() == turn - 1
        phone.make(move for at, move in game.history() if at.turn == turn)
        phone.sees(f"<i>Bo</i> wrote {before.legal_boxes[write.box]} in {write.box.usual_name}")
    phone.sees(re.compile(f"(beat|beaten) <i>Bo</i>'s {sent.score}"))
    phone.make(move for at, move in game.history() if at.turn == 13)
    own = first_code_in(message := phone.message())
    assert (own.name, own.counted, own.game.moves) == ("Zoë", True, game.moves)
    assert f"Zoë: score {game.card.total}\nStreak 1" in message and message.endswith(f"{site}#{code_of(own)}")
    phone.button("Share").tap()
    phone.sees("Copied.")
    assert phone.page.evaluate("navigator.clipboard.readText()") == message
    phone.page.evaluate("() => { navigator.share = async shared => { window.shared = shared.text } }")
    phone.button("Share").tap()
    assert phone.page.evaluate("window.shared") == message == phone.open().message()


def test_a_whole_game_by_keyboard_from_a_file(phone, page_file):
    page = phone.open(page_file.as_uri()).page
    page.get_by_label("Your name").press_sequentially("Ann\n")
    for before, move in QUICK.history():
        if isinstance(move, Write):
            phone.has_dice(before.dice)
            while not page.evaluate("document.activeElement.ariaLabel ?? ''").startswith(move.box.usual_name):
                page.keyboard.press("Shift+Tab")
            page.keyboard.press("Enter")
        else:
            expect(phone.button("Roll")).to_be_focused()
        page.keyboard.press("Space")
    assert first_code_in(message := phone.message()).game.moves == QUICK.moves
    assert "file:" not in message


def test_a_double_tap_spends_one_roll_and_a_reload_keeps_the_dice_and_holds(phone):
    phone.open(name="Ann").button("Roll").evaluate("roll => { roll.click(); roll.click() }")
    phone.page.keyboard.press("2")
    phone.open().sees("Rolls left: 2")
    phone.has_dice(QUICK.moves[0].dice)
    expect(phone.button("Die 2")).to_have_attribute("aria-pressed", "true")


def test_a_second_tab_plays_the_same_game(phone, site):
    phone.open(name="Ann")
    second = Phone(phone.page.context, site)
    second.page.add_init_script("addEventListener('storage', event => event.stopImmediatePropagation())")
    second.open().sees("Rolls left: 3")
    phone.make(QUICK.moves[:3])
    second.button("Roll").tap()
    second.sees("Turn 2 of 13")
    second.sees("Rolls left: 2")
    second.make(QUICK.moves[3:4])
    phone.sees("Turn 3 of 13")


def test_a_game_that_was_begun_before_midnight_is_finished_first(phone):
    phone.open(name="Ann").make(QUICK.moves[:3])
    phone.page.clock.set_fixed_time(NOON + timedelta(days=1))
    phone.open().sees("Finish your game of 10 Mar")
    phone.make(QUICK.moves[3:])
    assert "Daily 2027-03-10" in phone.message()
    phone.button("Play today").tap()
    phone.make(daily_game(TODAY + timedelta(1), richest_box).moves)
    phone.sees(re.compile(r"Daily 2027-03-11.*Streak 2", re.S))
    phone.page.clock.set_fixed_time(NOON + timedelta(days=2))
    phone.open().button("Rules").tap()
    phone.button("Show your last result").tap()
    assert "Daily 2027-03-11" in phone.message()


def test_the_phones_own_date_deals_the_dice_even_on_a_page_left_open(new_phone):
    phone = new_phone(timezone_id="Pacific/Kiritimati").open(name="Ann")
    phone.sees("11 Mar")
    phone.page.clock.set_fixed_time(NOON + timedelta(days=1))
    phone.button("Roll").tap()
    phone.sees("12 Mar")
    phone.button("Roll").tap()
    phone.has_dice(daily_game(TODAY + timedelta(2), richest_box).moves[0].dice)


def test_a_browser_that_stores_nothing_says_so_and_still_plays(phone):
    phone.page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})")
    phone.open().sees("won't save anything")
    phone.open(name="Ann").make(QUICK.moves)
    assert first_code_in(phone.message()).score == QUICK.card.total


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (daily_code("Bo", "2027-03-09"), "That link is Bo's game of 9 Mar."),
        (daily_code("Bo", "2027-03-10")[:-3], "damaged"),
        ("%3Cscript%3E", "damaged"),
        (sealed("1" * 30, 4), "newer version"),
        (code_of(challenge()._replace(counted=False).named("Bo", "0" * 10)), "another kind of game"),
    ],
    ids=["another day", "cut short", "no code", "newer", "another kind"],
)
def test_a_link_that_cannot_be_played_gets_one_line_and_todays_dice(phone, site, code, words):
    phone.open(f"{site}#{code}", "Ann").sees(words)
    assert phone.page.evaluate(LAYOUT_FAULTS) == []
    phone.button("Roll").tap()
    phone.has_dice(QUICK.moves[0].dice)


def test_it_says_what_it_needs_and_can_make_no_request(new_phone, site):
    new_phone().open(site.replace("127.0.0.1", INSECURE_HOST)).sees("begins with https")
    assert "JavaScript on" in new_phone(java_script_enabled=False).open().page.inner_text("#needs")
    phone = new_phone().open()
    assert phone.page.evaluate("fetch(location.href).then(() => 'sent', () => 'refused')") == "refused"
    assert "Content Security Policy" in phone.faults[0]
    phone.faults.clear()


def test_a_bad_name_is_refused_and_the_language_can_be_chosen(new_phone):
    phone = new_phone().open(name="x" * 13)
    phone.sees("12 characters at most")
    phone.page.get_by_role("combobox").select_option("sv")
    phone.open().sees("Ditt namn")


@pytest.mark.parametrize("locale", ["en-US", "de-AT", "es-MX", "fr-CA", "pt-PT", "sv-SE"])
def test_a_turn_fits_a_small_phone_in_every_language_and_both_ways_up(new_phone, site, locale):
    page = new_phone(locale=locale).open(f"{site}#{daily_code('Christophers', str(TODAY))}").page
    expect(page.locator("html")).to_have_attribute("lang", re.compile(f"^{locale[:2]}"))
    page.locator("#name").fill("Ann")
    page.keyboard.press("Enter")
    for box in page.locator("button.box").all()[:12]:
        for control in (page.locator("#roll"), box, box):
            control.dispatch_event("click")
            for width, height in ((640, 360), (360, 640)):
                page.set_viewport_size({"width": width, "height": height})
                assert page.evaluate(LAYOUT_FAULTS) == []


def test_a_new_name_goes_into_the_finished_games_code(phone):
    phone.open(name="Ann").make(QUICK.moves)
    before = first_code_in(phone.message())
    phone.button("Rules").tap()
    phone.button("Change your name").tap()
    phone.page.get_by_label("Your name").fill("Annie")
    phone.button("Save").tap()
    phone.sees("Annie: score")
    assert first_code_in(phone.message()) == before.named("Annie")._replace(is_renamed=True)
