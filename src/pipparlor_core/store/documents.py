"""Turns stored bytes into checked values, and back."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from stat import S_ISREG
from typing import TextIO, TypeVar

import msgspec

from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.folders import replace_file
from pipparlor_core.game.game import Game
from pipparlor_core.game.record import AnyRecord
from pipparlor_core.game.rules import as_json, from_json
from pipparlor_core.phrase import Phrase
from pipparlor_core.store.formats import RECORD, Format

_MEGABYTE = 1_000_000

Document = TypeVar("Document")


class ForeignFileError(ParlorError):
    """The file isn't damaged, but this version can't read it, so it is left as it is."""


class NewerFormatError(ForeignFileError):
    def __init__(self) -> None:
        super().__init__(Phrase("It is from a newer version of Pip Parlor; upgrade to open it."))


class Versioned(msgspec.Struct):
    version: int


def check_is_file(path: Path) -> None:
    """Raise OSError if the path is missing, and ParlorError if it is a folder, a pipe or a device."""
    if not S_ISREG(path.stat().st_mode):
        raise ParlorError("It is not a file.")


@contextmanager
def opened_text(path: Path) -> Iterator[TextIO]:
    """Open a UTF-8 file, with or without a byte-order mark, leaving its line ends as they are."""
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            yield file
    except UnicodeDecodeError as error:
        if error.reason == "unexpected end of data":
            raise ParlorError("It is cut short.") from None
        raise ForeignFileError("It is not UTF-8 text: save it as UTF-8.") from None


def read_text(path: Path, megabytes: int) -> str:
    with opened_text(path) as file:
        text = file.read(megabytes * _MEGABYTE + 1)
    if len(text.encode()) > megabytes * _MEGABYTE:
        raise ParlorError("It is over {megabytes} MB.", megabytes=megabytes)
    return text


def read_document(path: Path, form: Format, kind: type[Document]) -> Document:
    """Read and check a stored file. Raise OSError, or ParlorError with what is wrong with the file."""
    return decode_document(read_text(path, form.megabytes), form, kind)


def decode_document(text: str, form: Format, kind: type[Document]) -> Document:
    if not text.strip():
        raise ParlorError("It is empty.")
    try:
        version = msgspec.json.decode(text, type=Versioned).version
        if version > form.version:
            raise NewerFormatError
        if version < 1:
            raise ParlorError("There is no format version {version}.", version=version)
        return msgspec.json.decode(text, type=kind, dec_hook=from_json)
    except msgspec.ValidationError as error:
        if isinstance(error.__cause__, ParlorError):
            raise ParlorError(error.__cause__.phrase) from None
        raise ParlorError("It has the wrong shape: {error}.", error=printable(str(error), 300)) from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise ParlorError(
            Phrase("It is cut short.") if "truncated" in str(error) else Phrase("It is not JSON.")
        ) from None


def encode_document(form: Format, document: msgspec.Struct) -> bytes:
    return encode_line({"version": form.version} | msgspec.to_builtins(document, enc_hook=as_json))


def write_document(path: Path, form: Format, document: msgspec.Struct) -> None:
    """Write a stored file. Raise OSError if that fails, or if the file would be too large to read again."""
    if len(encoded := encode_document(form, document)) > form.megabytes * _MEGABYTE:
        raise OSError(errno.EFBIG, Phrase("it would be over {megabytes} MB", megabytes=form.megabytes))
    replace_file(path, encoded)


def read_finished(path: Path, kind: type[AnyRecord]) -> tuple[AnyRecord, Game]:
    """Read a finished game, and check every move against the rules and the seed."""
    return checked_finished(read_document(path, RECORD, kind))


def checked_finished(record: AnyRecord) -> tuple[AnyRecord, Game]:
    game = record.replay()
    if not record.ends(game):
        raise ParlorError("Its game is not finished.")
    return record, game


def encode_line(line: object) -> bytes:
    return msgspec.json.encode(line, enc_hook=as_json) + b"\n"
