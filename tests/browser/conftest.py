import pytest

from pipparlor_tui.phone_page.document import page_html
from tests.browser.phone import Phone
from tests.helpers import NOON
from tools.browser import chromium, served


@pytest.fixture(scope="session")
def page_file(tmp_path_factory):
    (path := tmp_path_factory.mktemp("site") / "index.html").write_text(page_html(), encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def site(page_file):
    with served(page_file.parent) as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture
def new_phone(browser, site):
    """Each has a browser profile of its own. Any error or request of the page's fails the test."""
    phones = []

    def make(**options):
        usual = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "locale": "en-GB"}
        context = browser.new_context(**usual | {"timezone_id": "UTC", "reduced_motion": "reduce"} | options)
        context.clock.set_fixed_time(NOON)
        phones.append(Phone(context, site))
        return phones[-1]

    yield make
    for each in phones:
        each.page.context.close()
    assert [fault for each in phones for fault in each.faults] == []


@pytest.fixture
def phone(new_phone):
    return new_phone()
