"""Writes the page for phones where the user asks for it."""

from pathlib import Path

from pipparlor_core.errors import printable
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.household.failing import failing_as
from pipparlor_core.store.transfer.replacing import replace_keeping


def write_page(path: Path, html: str) -> tuple[Path, Path | None]:
    """Write the web page for phones to `path`.

    Return the file, and the backup of any different file that was there.
    """
    content = html.encode()
    with failing_as(Phrase("{path} was not written.", path=printable(str(path), 200))):
        path = path / "index.html" if path.is_dir() else path
        return path, replace_keeping(path, [content], lambda: path.read_bytes() != content)
