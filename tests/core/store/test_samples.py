"""What format 1 stored must open, whole, in every later version. Never edit the samples."""

import shutil

import pytest

from pipparlor_core.online.server.lobby import Lobby
from pipparlor_core.online.server.peer import Limits
from pipparlor_core.online.server.sockets import SavedRooms
from pipparlor_core.store.documents import read_document
from pipparlor_core.store.formats import ROOMS
from pipparlor_core.store.settings import Settings
from tests.core.store.test_damage import SAMPLE


@pytest.mark.parametrize("cached", [True, False])
def test_a_players_files(home, launch, cached):
    shutil.copytree(SAMPLE, home, dirs_exist_ok=True)
    if not cached:
        (home / "data" / "totals.json").unlink()
    parlor = launch()
    stats = parlor.statistics()
    scores = [(record.setup.mode, [card.total for card in game.cards]) for record, game in stats.latest]
    assert scores == [
        ("solo", [95]),
        ("rival", [144, 220]),
        ("friends", [143, 66]),
        ("daily", [93]),
        ("friends", [124, 140]),
        ("online", [22, 15]),
    ]
    assert (stats.totals.games, stats.totals.practice_games, stats.coins, stats.streak) == (5, 1, 31, 1)
    waiting = [(record.setup.mode, len(game.moves), record.held) for record, game in parlor.unfinished()]
    assert waiting == [("online", 1, ()), ("solo", 7, (1,))]
    assert parlor.settings == Settings(
        "Zoë", "classic", dice="ruby", server="wss://dice.example", friends=("[/]", "小明")
    )
    assert parlor.take_notices() == []


def test_a_servers_rooms():
    lobby = Lobby(30, Limits())
    lobby.restore(read_document(SAMPLE / "data" / "server" / "rooms-7477.json", ROOMS, SavedRooms).rooms, 0)
    assert [(len(room.moves), room.is_finished) for room in lobby.rooms.values()] == [(4, True), (1, False)]
