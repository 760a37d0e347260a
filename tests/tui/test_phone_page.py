"""Writing the page for phones, giving its address, and the links in messages."""

import pytest

from pipparlor_core.address import page_url
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.challenge_code import code_of, read_code
from tests.helpers import WHOLE_CARD, daily_code, first_code_in, run
from tests.tui.driving import in_loop, opened, shown, until_shown

ADDRESS = "https://dice.example/daily/"


def test_the_page_is_small_holds_nothing_personal_and_replaces_nothing_unkept(parlor, tmp_path):
    parlor.profile.change_settings(name="Quentin", page=ADDRESS)
    (path := tmp_path / "index.html").write_text("my own site", encoding="utf-8")
    assert "index-earlier-1.html" in run("page", str(tmp_path)).stdout
    assert (tmp_path / "index-earlier-1.html").read_text(encoding="utf-8") == "my own site"
    page = path.read_bytes()
    assert len(page) <= 150_000 and b"Quentin" not in page and b"dice.example" not in page
    assert "earlier" not in run("page", str(path), "--language", "de").stdout and path.read_bytes() == page
    assert "Its folder does not exist" in run("page", str(tmp_path / "no" / "page.html")).stderr


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" Dice.example/Daily/ ", "https://dice.example/Daily/"),
        ("<https://dice.example/a.html?from=chat#PIP3>", "https://dice.example/a.html"),
        ("http://localhost:8000", "http://localhost:8000/"),
    ],
)
def test_an_address_is_read_as_people_paste_it(typed, address):
    assert page_url(typed) == address


@pytest.mark.parametrize(
    "typed", ["http://dice.example", "javascript:alert(1)", "https://a.b/c d", "me@a.b", "daily"]
)
def test_an_address_that_would_not_work_is_refused(typed):
    with pytest.raises(ParlorError, match="no address for the page"):
        page_url(typed)


def test_with_an_address_the_daily_and_the_standings_carry_a_link(parlor):
    assert "https" not in run("daily", "--name", "Ann", typed=WHOLE_CARD).stdout
    parlor.profile.change_settings(page=ADDRESS)
    printed = run("daily", "--name", "Ann", typed=WHOLE_CARD).stdout
    code = code_of(first_code_in(printed))
    assert f"\n{ADDRESS}#{code}\nCode: {code}\n" in printed
    assert run("league", "--chat").stdout.endswith(f"\n{ADDRESS}\n")
    assert ADDRESS not in run("solo", "--no-boosts", typed=WHOLE_CARD).stdout


@in_loop
async def test_the_league_asks_for_the_address_and_never_takes_one_from_a_chat(parlor):
    parlor.profile.change_settings(name="Ann")
    parlor.chats.take_paste(f"https://other.example/#{daily_code('Bo', '2027-03-09')}")
    async with opened(parlor) as pilot:
        await pilot.press("e")
        await until_shown(pilot, "Friends on phones can play too")
        await pilot.press("p", *"a.example", "enter")
        assert parlor.settings.page == "https://a.example/" and "phones" not in await shown(pilot)
        await pilot.press("c")
        await until_shown(pilot, "https://a.example/")


@in_loop
async def test_one_key_joins_a_guest_who_came_back_under_a_new_id(parlor):
    returned = read_code(daily_code("Bo", "2027-03-09")).named("Bo", "1234567890")
    parlor.chats.take_paste(f"{daily_code('Bo', '2027-03-08')} {code_of(returned)}")
    async with opened(parlor) as pilot:
        await pilot.press("e")
        await until_shown(pilot, "one person? M joins them.")
        await pilot.press("m")
        await until_shown(pilot, 'players split "#1234567890"')
        assert [[card.name for card in cards] for cards in parlor.league.days.values()] == [["Bo"], ["Bo"]]
    assert len(parlor.household.names.split("#1234567890")) == 2
