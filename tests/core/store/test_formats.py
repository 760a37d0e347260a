import json

import pytest
from msgspec import Struct

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.position import Boosts
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Player, Setup
from pipparlor_core.game.start import Start
from pipparlor_core.store.documents import NewerFormatError, encode_document, read_document, write_document
from pipparlor_core.store.finished_games import SettledRecord
from pipparlor_core.store.formats import RECORD, Format, Migration
from tests.core.store.test_damage import SAMPLE
from tests.helpers import card_of, play_turns


@pytest.mark.parametrize("path", sorted((SAMPLE / "data" / "games").iterdir()), ids=lambda path: path.stem)
def test_an_ordinary_record_is_written_as_release_1_0_wrote_it(path):
    assert encode_document(RECORD, read_document(path, RECORD, SettledRecord)) == path.read_bytes()


def test_a_game_from_a_position_is_newer_to_release_1_0_and_resumes_here(parlor, launch, home):
    start = Start((card_of({"sixes": 24}),), (Boosts(),), (1, 2, 3, 4, 5), 2)
    match = parlor.start(Setup(Mode.SOLO, (Player("Ann"),), Rules.PARLOR, "demo", practice=True, start=start))
    play_turns(match, 1).close()
    assert launch().resume().game.card.total == 64
    (path,) = (home / "data" / "unfinished").iterdir()
    with pytest.raises(NewerFormatError):
        read_document(path, Format(), SettledRecord)


class Note(Struct):
    words: list[str]


def split(note):
    note["words"] = note.pop("text").split()


def join(note):
    if any(" " in word for word in note["words"]):
        return False
    note["text"] = " ".join(note.pop("words"))
    return True


NOTE = Format((Migration(join, split),))


@pytest.mark.parametrize(("words", "version"), [(["a", "b"], 1), (["a b"], 2)])
def test_a_file_takes_the_oldest_version_that_holds_it_and_is_migrated_back(tmp_path, words, version):
    write_document(tmp_path / "note", NOTE, Note(words))
    assert json.loads((tmp_path / "note").read_text())["version"] == version
    assert read_document(tmp_path / "note", NOTE, Note) == Note(words)


def test_a_file_that_its_migration_cannot_read_is_damaged(tmp_path):
    (tmp_path / "note").write_text('{"version": 1, "text": 3}')
    with pytest.raises(ParlorError, match="wrong shape"):
        read_document(tmp_path / "note", NOTE, Note)
