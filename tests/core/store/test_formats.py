import json

import pytest

from pipparlor_core.game.modes import Mode
from pipparlor_core.game.position import Boosts
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Player, Setup
from pipparlor_core.game.start import Start
from pipparlor_core.store.documents import read_document, write_document
from pipparlor_core.store.finished_games import SettledRecord
from pipparlor_core.store.formats import RECORD
from tests.core.store.test_damage import SAMPLE
from tests.helpers import card_of, play_turns


@pytest.mark.parametrize("path", sorted((SAMPLE / "data" / "games").iterdir()), ids=lambda path: path.stem)
def test_an_old_record_is_written_again_whole_in_the_newest_version(path, tmp_path):
    write_document(tmp_path / "again", RECORD, record := read_document(path, RECORD, SettledRecord))
    assert json.loads((tmp_path / "again").read_bytes())["version"] == RECORD.version
    assert read_document(tmp_path / "again", RECORD, SettledRecord) == record


def test_a_game_from_a_position_resumes(parlor, launch):
    start = Start((card_of({"sixes": 24}),), (Boosts(),), (1, 2, 3, 4, 5), 2)
    match = parlor.tables.start(
        Setup(Mode.SOLO, (Player("Ann"),), PARLOR, "demo", practice=True, start=start)
    )
    play_turns(match, 1).close()
    assert launch().unfinished.resume().game.card.total == 64
