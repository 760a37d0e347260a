"""A chat that a messenger has saved: a text, or from WhatsApp, a ZIP with the text in it."""

import zipfile
import zlib
from pathlib import Path

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.code_search import CHAT_MEGABYTES
from pipparlor_core.store.documents import read_text


def read_chat(path: Path) -> str:
    """Raises OSError or ParlorError."""
    if path.suffix.lower() != ".zip":
        return read_text(path, CHAT_MEGABYTES)
    try:
        with zipfile.ZipFile(path) as archive:
            texts = [each for each in archive.infolist() if each.filename.lower().endswith(".txt")]
            if not texts:
                raise ParlorError("There is no .txt file in it.")
            return read_text(
                zipfile.Path(archive, max(texts, key=lambda each: each.file_size).filename), CHAT_MEGABYTES
            )
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise ParlorError("It is damaged, or has a password.") from None
