"""Reads exported chats from files, folders, ZIP archives and mail, so that they can be searched for codes.

Everything but pictures, sound and video is read, since any part may hold the messages.
"""

import email
import io
import os
import re
import struct
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from pipparlor_core.errors import ParlorError, cause_of, printable, unreadable
from pipparlor_core.jobs import checkpoint
from pipparlor_core.phrase import Phrase
from pipparlor_core.store.documents import check_is_file

MOST_MEGABYTES = 100
MOST_FILES = 100_000
_DEEPEST = 3
"""How many archives or mails may lie one inside another."""
_MEDIA = re.compile(
    r"\.(jpe?g|png|gif|webp|hei[cf]|avif|bmp|tiff?|tgs|was|mp[34]|m4[av]|aac|opus|og[agv]|wav|flac|amr|caf"
    r"|mov|webm|mkv|avi|3gp|mpe?g|wm[av])\Z",
    re.I,
)
_ZIP_STARTS = (b"PK\3\4", b"PK\5\6")
_BASE64_PART = re.compile(rb"\nContent-Transfer-Encoding:[ \t]*base64", re.I)
_ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    RuntimeError,
    ValueError,
    OverflowError,
)


class TooMuchError(ParlorError):
    """The chat to import has too many bytes or files, so all of it is refused."""


def check_size(size: int) -> None:
    if size > MOST_MEGABYTES * 1_000_000:
        raise TooMuchError(
            "That is over {megabytes} MB, without pictures, sound and video. Take a part of the chat.",
            megabytes=MOST_MEGABYTES,
        )


class SavedChats:
    """A set of exported chat files to search for challenge codes.

    Their total size is checked before any is read.
    """

    def __init__(self, paths: Sequence[Path]) -> None:
        """List the chat files under these paths.

        Raise ParlorError if a path is missing or they exceed the size limit.
        """
        self.size = 0
        """The number of bytes that are to be searched."""
        self.searched = 0
        self.passed_over = 0
        """The number of pictures, sounds and videos."""
        self.faults: list[Phrase] = []
        """An error for each file that could not be searched."""
        self._listed = 0
        self._files: list[Path] = []
        for path in (path for given in paths for path in self._files_at(given) if self._is_wanted(path.name)):
            with self._noting_faults(str(path)):
                self._add_size(self._size_of(path))
                self._files.append(path)

    def contents(self) -> Iterator[bytes]:
        for path in self._files:
            with self._noting_faults(str(path)):
                if _is_archive(path):
                    yield from self._archive_contents(path, str(path), depth=1)
                else:
                    yield from self._contents_of(path.read_bytes(), str(path), depth=0)

    def _files_at(self, path: Path) -> Iterator[Path]:
        try:
            path.stat()
        except OSError as error:
            raise ParlorError(unreadable(path, error)) from None
        if not path.is_dir():
            yield path
        for folder, _, names in os.walk(path, onerror=self._note_unlisted) if path.is_dir() else ():
            yield from (Path(folder, name) for name in sorted(names))

    def _note_unlisted(self, error: OSError) -> None:
        self.faults.append(unreadable(error.filename, error))

    def _is_wanted(self, name: str) -> bool:
        checkpoint()
        self._listed += 1
        if self._listed > MOST_FILES:
            raise TooMuchError(
                "That is over {files:,} files. Take only the chat's own folder.", files=MOST_FILES
            )
        self.passed_over += (is_media := _MEDIA.search(name) is not None)
        return not is_media

    def _size_of(self, path: Path) -> int:
        check_is_file(path)
        if not _is_archive(path):
            return path.stat().st_size
        with zipfile.ZipFile(path) as archive:
            return _unpacked_size(archive)

    def _add_size(self, size: int) -> None:
        self.size += size
        check_size(self.size)

    def _archive_contents(self, file: Path | io.BytesIO, name: str, depth: int) -> Iterator[bytes]:
        with zipfile.ZipFile(file) as archive:
            if depth > 1:  # it was not in sight when the sizes were added up
                self._add_size(_unpacked_size(archive))
            members = (each for each in archive.infolist() if not each.filename.endswith("/"))
            for member in (each for each in members if self._is_wanted(each.filename)):
                with self._noting_faults(inner_name := f"{name}/{member.filename}"):
                    yield from self._contents_of(_unpacked(archive, member), inner_name, depth)

    def _contents_of(self, content: bytes, name: str, depth: int) -> Iterator[bytes]:
        is_archive, is_mail = content.startswith(_ZIP_STARTS), _BASE64_PART.search(content) is not None
        if (is_archive or is_mail) and depth >= _DEEPEST:
            raise ParlorError("It lies inside too many archives.")
        if is_archive:
            yield from self._archive_contents(io.BytesIO(content), name, depth + 1)
            return
        self.searched += 1
        yield content
        for part in _base64_parts(content) if is_mail else ():
            yield from self._contents_of(part, name, depth + 1)

    @contextmanager
    def _noting_faults(self, name: str) -> Iterator[None]:
        try:
            yield
        except TooMuchError:
            raise
        except (OSError, ParlorError) as error:
            self._note_fault(name, cause_of(error))
        except _ZIP_FAULTS:
            self._note_fault(name, Phrase("It is damaged, or has a password."))

    def _note_fault(self, name: str, cause: Phrase) -> None:
        self.faults.append(Phrase("{path} was not searched. {error}", path=printable(name, 200), error=cause))


def _is_archive(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in _ZIP_STARTS


def _unpacked_size(archive: zipfile.ZipFile) -> int:
    return sum(each.file_size for each in archive.infolist() if not _MEDIA.search(each.filename))


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Return a ZIP member's bytes.

    Only stored and deflated members are accepted, since Python can't limit how much the others unpack to.
    """
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ParlorError("It is packed in a way that no chat program uses. Unpack it first.")
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def _base64_parts(mailbox: bytes) -> Iterator[bytes]:
    """Yield the decoded base64 parts of a saved mail or mailbox, skipping pictures, sound and video."""
    for message in re.split(rb"\n(?=From \S+ .*\d\d:\d\d)", mailbox):
        for part in email.message_from_bytes(message).walk():
            is_base64 = str(part.get("Content-Transfer-Encoding", "")).strip().lower() == "base64"
            is_media = part.get_content_maintype() in ("image", "audio", "video")
            if is_base64 and not is_media and isinstance(content := part.get_payload(decode=True), bytes):
                yield content
