"""Photographs the page for phones for the README. `make pictures` runs it."""

from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from pipparlor_tui.phone_page.document import page_html
from tools.browser import chromium, served

PICTURE = Path(__file__).parent.parent / "docs" / "pictures" / "phone.png"
_TURNS = 6

if __name__ == "__main__":
    with TemporaryDirectory() as folder, chromium() as browser, served(Path(folder)) as site:
        Path(folder, "index.html").write_text(page_html(), encoding="utf-8")
        page = browser.new_page(
            viewport={"width": 360, "height": 640},
            device_scale_factor=1.5,
            has_touch=True,
            locale="en-US",
            timezone_id="UTC",
        )
        page.clock.set_fixed_time(datetime(2027, 3, 9, 12, tzinfo=UTC))
        page.goto(site)
        page.get_by_label("Your name").fill("Ana")
        page.get_by_role("button", name="Start").tap()
        for _ in range(_TURNS):
            page.tap("#roll")
            offers = page.locator(".box.pays").all()
            max(offers, key=lambda box: int(box.locator(".points").inner_text())).dblclick()
        page.tap("#roll")
        for position in (0, 2, 4):
            page.locator(".die").nth(position).tap()
        page.screenshot(path=PICTURE, animations="disabled")
