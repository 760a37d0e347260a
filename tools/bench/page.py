"""The page for phones in Chromium, with the processor slowed four times."""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from pipparlor_tui.phone_page.document import page_html
from tools.bench.measure import Figure, percentile
from tools.browser import chromium, served

OPENINGS, TAPS, SLOWDOWN = 15, 100, 4
_MILLISECONDS_BETWEEN_TAPS = 200
_FRAME_MILLISECONDS = 1000 / 60
_EMPTY_PAGE = '<!doctype html><link rel="icon" href="data:,"><body class="playing">Hello'
_NOTE_WHEN_READY = """
const player = {version: 1, id: "0123456789", name: "Ann", language: ""};
localStorage.setItem("pipparlor:player", JSON.stringify(player));
window.ready = new Promise(done => {
    const afterPaint = () => setTimeout(() => done(performance.now()));
    const look = () => document.body?.className ? afterPaint() : requestAnimationFrame(look);
    requestAnimationFrame(look);
});
addEventListener("click", event => {
    window.painted = new Promise(done =>
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - event.timeStamp))));
}, true);
"""
"""It makes the player a returning one, whose dice are dealt before anything can be tapped."""


def figures(home: Path) -> Iterator[Figure]:
    (home / "index.html").write_text(page_html(), encoding="utf-8")
    (home / "empty.html").write_text(_EMPTY_PAGE, encoding="utf-8")
    with chromium() as browser, served(home) as site:
        timings = [(_opening(browser, site), _opening(browser, f"{site}empty.html")) for _ in range(OPENINGS)]
        ours, empty = map(median, zip(*timings, strict=True))
        yield Figure("the page is ready / an empty page", ours / empty, 2, f"{ours:.0f} ms, {empty:.0f} ms")
        tap = percentile(_taps(_slow_phone(browser, site)), 0.95)
        yield Figure(
            "a tap to its repaint, 95th percentile, frames", tap / _FRAME_MILLISECONDS, 2, f"{tap:.0f} ms"
        )


def _slow_phone(browser: Browser, address: str) -> Page:
    page = browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True)
    page.add_init_script(_NOTE_WHEN_READY)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.goto(address)
    return page


def _opening(browser: Browser, address: str) -> float:
    with _slow_phone(browser, address) as page:
        return float(page.evaluate("window.ready"))


def _taps(page: Page) -> list[float]:
    """It taps by position, since Playwright's own checks on an element would run on the slowed page."""
    page.tap("#roll")
    middles = page.locator("button.die, button.box").evaluate_all(
        "all => all.map(each => each.getBoundingClientRect())"
        ".map(at => [at.x + at.width / 2, at.y + at.height / 2])"
    )
    milliseconds = []
    for x, y in islice(cycle(middles), TAPS):
        page.wait_for_timeout(_MILLISECONDS_BETWEEN_TAPS)
        page.touchscreen.tap(x, y)
        milliseconds.append(page.evaluate("window.painted"))
    return milliseconds
