"""Chats as messengers and mail programs save them."""

import io
import json
import zipfile
from email.message import EmailMessage
from random import Random

import pytest

from pipparlor_core.errors import ParlorError
from pipparlor_core.store import saved_chats
from pipparlor_core.store.saved_chats import SavedChats
from pipparlor_tui.text.chats import taken_words
from tests.helpers import daily_code, quietly

ANN, BO = (f"[9/3/27, 9:41] {name}: 🎲 Code: {daily_code(name, '2027-03-09')}\r\n" for name in ("Ann", "Bo"))
BOTH = (ANN + BO).encode()


def archive(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", method) as file:
        for name, content in members.items():
            file.writestr(name, content)
    return packed.getvalue()


def mail(text, attachment=None):
    message = EmailMessage()
    message["Subject"] = "Dice"
    message.set_content(text, cte="base64")
    if attachment:
        message.add_attachment(attachment, "application", "zip", filename="chat.zip")
        message.add_attachment(BOTH, "image", "png", filename="dice.png")
    return message.as_bytes()


def mailbox(*messages):
    return b"".join(b"From ann@example.org Tue Mar  9 09:41:00 2027\n" + each + b"\n" for each in messages)


def saved(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return sorted({folder / name.partition("/")[0] for name in files})


CHATS = {
    "a longer text attached": {"a.zip": archive({"_chat.txt": BOTH, "recipe.txt": "x" * 999, "a.JPG": "x"})},
    "JSON in a ZIP": {
        "a.zip": archive({"day/": "", "day/1.json": json.dumps([ANN]), "2.json": json.dumps([BO])})
    },
    "a folder of HTML": {"export/messages.html": ANN.encode(), "export/more/2.html": BO.encode()},
    "several files": {"a.txt": ANN.encode(), "b": BO.encode("utf-16")},
    "a ZIP without its ending": {"chat": archive({"a.txt": BOTH}, zipfile.ZIP_STORED)},
    "a ZIP in a ZIP": {"a.zip": archive({"b.zip": archive({"a.txt": BOTH})})},
    "a cut-off emoji": {"a.txt": "🎲".encode()[:2] + BOTH + "🎲".encode()[:3]},
    "mail": {"a.eml": mail(ANN + BO)},
    "a mailbox": {"Inbox": mailbox(mail(ANN), mail(BO))},
    "mail with a ZIP": {"a.eml": mail(ANN, archive({"a.txt": BO}))},
}


@pytest.mark.parametrize("files", CHATS.values(), ids=CHATS)
def test_every_code_is_taken(parlor, tmp_path, files):
    taken = parlor.chats.take_files(saved(tmp_path, files), quietly)
    assert (taken.new, taken.known, taken.damaged, taken.searched.faults) == (2, 0, [], [])


@pytest.mark.parametrize("typed", ["{} {}", "'{}' '{}' ", "{}\r{}\r"])
def test_paths_that_are_dragged_onto_the_terminal_are_taken(parlor, tmp_path, typed):
    paths = saved(tmp_path, CHATS["several files"])
    assert parlor.chats.take_paste(typed.format(*(path.as_posix() for path in paths))).new == 2


def test_files_that_are_dragged_as_urls_are_taken(parlor, tmp_path):
    paths = saved(tmp_path, CHATS["several files"])
    assert parlor.chats.take_paste("\n".join(path.as_uri() for path in paths)).new == 2


@pytest.mark.parametrize("text", [".", "/", "it's here", "/nowhere/at/all", "file://[", "file:///a:b:c"])
def test_other_text_is_no_path(parlor, text):
    with pytest.raises(ParlorError, match="no challenge code"):
        parlor.chats.take_paste(text)


def test_when_nothing_is_found_it_says_what_was_searched(parlor, tmp_path):
    files = {
        "chat/a.txt": "\ufdfa".encode() * 500,
        "chat/a.zip": archive({"a": "hi", "b.opus": BOTH}),
        "chat/a.mp4": BOTH,
    }
    assert taken_words(parlor.chats.take_files(saved(tmp_path, files), quietly)).startswith(
        "No code was found in 2 files of 2 KB in all. Pictures, sounds and videos passed over: 2."
    )


GOOD = archive({"é.txt": BOTH * 9})
BAD = {
    "no chat program": archive({"a.txt": BOTH}, zipfile.ZIP_BZIP2),
    "too many archives": archive({"a": archive({"b": archive({"c": GOOD})})}),
    "damaged, or": GOOD[:-30],
    "It is damaged": GOOD.replace("é".encode(), b"\xff\xfe"),
    "a password": GOOD[:40] + bytes(20) + GOOD[60:],
}


@pytest.mark.parametrize("why", BAD)
def test_a_file_that_cannot_be_searched_is_named_and_spares_the_rest(parlor, tmp_path, why):
    bad, good = saved(tmp_path, {"bad.zip": BAD[why], "good.txt": BOTH})
    with pytest.raises(ParlorError, match=f"bad.zip.* was not searched.*{why}"):
        parlor.chats.take_files([bad], quietly)
    words = taken_words(parlor.chats.take_files([bad, good], quietly))
    assert "2 new" in words and why in words


def test_no_damage_to_an_archive_gets_more_than_a_notice(tmp_path):
    rng, path, faults = Random(0), tmp_path / "a.zip", 0
    for _ in range(400):
        damaged = bytearray(GOOD)
        for _ in range(3):
            damaged[rng.randrange(4, len(GOOD))] = rng.choice([0, 1, 99, 255])
        path.write_bytes(damaged)
        try:
            list((chats := SavedChats([path])).contents())
            faults += len(chats.faults)
        except saved_chats.TooMuchError:
            pass
    assert faults > 200


@pytest.mark.parametrize("pack", [bytes, lambda text: archive({"a": text})])
def test_too_much_is_refused_by_its_size_before_anything_is_taken(parlor, tmp_path, monkeypatch, pack):
    monkeypatch.setattr(saved_chats, "MOST_MEGABYTES", 1)
    paths = saved(
        tmp_path, {"a": BOTH, "b": pack(bytes(1_000_000 - len(BOTH))), "c.jpg": bytes(9), "d": b"."}
    )
    for take in (lambda: SavedChats(paths), lambda: parlor.chats.take_paste(ANN + "é" * 500_000)):
        with pytest.raises(ParlorError, match="over 1 MB"):
            take()
    assert parlor.chats.take_files(paths[:3], quietly).new == 2


def test_a_missing_file_or_too_many_files_are_refused(tmp_path, monkeypatch):
    with pytest.raises(ParlorError, match="gone can't be read"):
        SavedChats([tmp_path / "gone"])
    monkeypatch.setattr(saved_chats, "MOST_FILES", 2)
    with pytest.raises(ParlorError, match="over 2 files"):
        SavedChats(saved(tmp_path, dict.fromkeys(("chat/a", "chat/b", "chat/c.png"), b"")))
