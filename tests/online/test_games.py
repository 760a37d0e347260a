"""Real clients and a real server, on loopback."""

import json
import socket
import subprocess
import sys
from datetime import timedelta
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from msgspec.structs import replace
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import replace_file
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.record import Forfeit
from pipparlor_core.game.rules import PARLOR, Rules
from pipparlor_core.online.client import connection, hosting, own_address
from pipparlor_core.online.server.room_files import SavedRooms
from pipparlor_core.store.documents import write_document
from pipparlor_core.store.formats import ROOMS
from pipparlor_core.store.store import local_now
from pipparlor_tui.text.card_file import card_file
from pipparlor_tui.text.online import hosting_words
from tests.core.online.fakes import Hall
from tests.helpers import COMMAND, ROOT, WHOLE_CARD, play_turns, run


def begin(parlor, friend, pump, server="", rules=PARLOR):
    parlor.online.invite("Ann", rules, server)
    pump(lambda: parlor.online.session.link)
    friend.online.join("Bob", parlor.online.session.link)
    pump(
        lambda: all(
            copy.online.session.match and copy.online.session.match.started for copy in (parlor, friend)
        )
    )
    return parlor.online.session.match, friend.online.session.match


def play(pump, matches, turns, *copies):
    for _ in range(turns):
        pump(
            lambda: len({match.game.moves for match in matches}) == 1 and any(m.is_my_move for m in matches),
            *copies,
        )
        mover = next(match for match in matches if match.is_my_move)
        mover.roll(())
        pump(lambda mover=mover: not mover.pending, *copies)
        mover.write(mover.game.richest_box)
        pump(lambda mover=mover: not mover.pending, *copies)


def test_a_familys_words_for_generala_stay_on_their_own_computer(parlor, friend, pump):
    ours = Rules("generala").definition._replace(name="Abuela", labels={Box.FULL_HOUSE: "Fulo"})
    ann, bob = begin(parlor, friend, pump, rules=parlor.profile.cards.create(ours, card_file).rules)
    play(pump, (ann, bob), 22)
    pump(lambda: ann.is_over and bob.is_over)
    assert [each.game.setup.rules.label(Box.FULL_HOUSE) for each in (ann, bob)] == ["Fulo", "Full house"]
    assert [card.total for card in ann.game.cards] == [card.total for card in bob.game.cards]
    assert parlor.statistics().coins and friend.statistics().coins


def test_a_game_goes_on_through_a_drop_a_client_restart_and_a_server_restart(
    parlor, friend, pump, server, launch
):
    ann, bob = begin(parlor, friend, pump, server.url)
    play(pump, (ann, bob), 3)
    friend.online.session._connection._socket.socket.shutdown(socket.SHUT_RDWR)
    play(pump, (ann, bob), 3)
    parlor.close()
    restarted = launch()
    ann, copies = restarted.unfinished.resume(), (restarted, friend)
    play(pump, (ann, bob), 3, copies)
    assert "saved 1 rooms" in server.stop() or sys.platform == "win32"
    server.start()
    play(pump, (ann, bob), 17, copies)
    pump(lambda: ann.is_over and bob.is_over, copies)
    assert ann.game.moves == bob.game.moves
    assert [copy.store.counter.totals().games for copy in copies] == [1, 1]
    assert "played out" in next(line for line in server.process.stdout if "game" in line)


def test_three_time_outs_lose(parlor, friend, pump, unstarted):
    ann, bob = begin(parlor, friend, pump, unstarted.start("--move-seconds", "0.2").url)
    pump(lambda: ann.is_over and bob.is_over)
    assert (ann.record.forfeit, bob.winner) == (Forfeit(0, "timed out"), 1)


def test_if_the_server_never_returns_no_loss_is_recorded(parlor, friend, pump, server, monkeypatch):
    monkeypatch.setattr(connection, "GIVE_UP_SECONDS", 0.2)
    begin(parlor, friend, pump, server.url)
    server.stop()
    pump(lambda: parlor.online.session.failure)
    assert "has not come back" in parlor.online.session.failure
    assert (parlor.profile.totals().games, len(parlor.unfinished.waiting())) == (0, 1)


def test_a_hosted_game_survives_its_host_quitting(parlor, friend, pump):
    ann, bob = begin(parlor, friend, pump)
    play(pump, (ann, bob), 2)
    parlor.online.hang_up()
    ann = parlor.unfinished.resume()
    play(pump, (ann, bob), 1)
    bob.resign()
    pump(lambda: ann.is_over and bob.is_over)
    assert ann.winner == 0


def test_two_line_mode_players(server, tmp_path, monkeypatch):
    monkeypatch.setenv("https_proxy", "http://127.0.0.1:9")
    (tmp_path / "moves").write_text("hint\n" + WHOLE_CARD)
    command = [*COMMAND, "invite", "--server", server.url, "--name", "[/]"]
    with (
        (tmp_path / "moves").open() as moves,
        subprocess.Popen(command, stdin=moves, stdout=-1, encoding="utf-8") as host,
    ):
        label, link = host.stdout.readline().split()
        guest = run("join", f" {link[:9]} ", link[9:], "--name", "小明", typed=WHOLE_CARD)
        hosts = host.stdout.read()
    assert (label, host.returncode, guest.returncode, guest.stderr) == ("Link:", 0, 0, "")
    assert hosts.splitlines()[-5:] == guest.stdout.splitlines()[-5:]
    assert "Dice checked: 26 of 26 rolls fair." in hosts
    assert (hosts.count("Dice: "), guest.stdout.count("Dice: "), hosts.count("Error: ")) == (13, 13, 1)
    assert "finished" in run("join", link).stderr
    assert json.loads(run("review", "--json").stdout)["players"][1]["name"] == "小明"


def test_wrong_calls(server):
    for call, cause in [
        (["online"], "no public one"),
        (["online", "--server", "127.0.0.1:9"], "Can't reach"),
        (["join", f"{server.url}/nosuchroom"], "unknown"),
        (["serve", "--port", str(server.port)], "in use"),
        (["serve", "--move-seconds", "nan"], "--move-seconds"),
    ]:
        result = run(*call)
        assert (result.returncode, result.stderr.count("\n"), cause in result.stderr) == (2, 1, True), call


def health(server):
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", "/health")
    return json.load(connection.getresponse())


@pytest.mark.parametrize("frame", [b"binary", "x" * 2000, "[" * 1000], ids=["binary", "large", "deep"])
def test_a_bad_frame_costs_only_its_connection(parlor, friend, pump, server, frame):
    matches = begin(parlor, friend, pump, server.url)
    with connect(server.url, proxy=None) as stranger, pytest.raises(ConnectionClosed):
        stranger.send(frame)
        stranger.recv(10)
        stranger.recv(10)
    play(pump, matches, 2)
    pump(lambda: health(server) == {"ok": True, "v": 1, "rooms": 1, "connections": 2})


def test_a_client_that_never_reads_is_cut_off(parlor, friend, pump, server):
    matches = begin(parlor, friend, pump, server.url)
    pings = Frame(Opcode.PING, b"x" * 125).serialize(mask=True) * 100
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.settimeout(20)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(
            b"GET / HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
        )
        pump(lambda: health(server)["connections"] == 3)
        with pytest.raises(ConnectionError):
            for _ in range(5000):
                deaf.sendall(pings)
    play(pump, matches, 2)


def test_a_busy_server_gets_all_its_rooms_back(server, home):
    hall = Hall()
    for client in hall.pair() * 12:
        client.take_turn()
    (room,) = hall.lobby.suspend()
    rooms = [replace(room, code=f"room{number}") for number in range(1000)]
    server.stop()
    path = home / "data" / "server" / f"rooms-{server.port}.json"
    path.with_suffix(".journal").unlink(missing_ok=True)
    write_document(path, ROOMS, SavedRooms(rooms=rooms))
    assert path.stat().st_size > 1_000_000
    assert health(server.start())["rooms"] == 1000


def test_a_move_made_while_the_line_is_down_is_played_once_it_is_back(parlor, friend, pump, server):
    ann, _ = begin(parlor, friend, pump, server.url)
    wire = parlor.online.session._connection
    dropped = wire._socket
    dropped.socket.shutdown(socket.SHUT_RDWR)
    pump(lambda: wire._socket not in (None, dropped), copies=())
    ann.roll(())
    pump(lambda: ann.game.dice or parlor.online.session.failure)
    assert (parlor.online.session.failure, len(ann.game.moves)) == (None, 1)


def test_a_killed_server_comes_back_with_every_move(parlor, friend, pump, server, home):
    ann, bob = begin(parlor, friend, pump, server.url)
    for _ in range(2):
        play(pump, (ann, bob), 3)
        server.kill()
        with (home / "data" / "server" / f"rooms-{server.port}.journal").open("a") as journal:
            journal.write('{"type":"moves","co')
        server.start()
    play(pump, (ann, bob), 20)
    pump(lambda: ann.is_over and bob.is_over)
    assert (ann.game.moves, parlor.online.session.failure) == (bob.game.moves, None)


def test_deleting_a_game_resigns_it(parlor, friend, pump, server):
    ann, bob = begin(parlor, friend, pump, server.url)
    play(pump, (ann, bob), 2)
    parlor.online.hang_up()
    assert run("resume", "1", "--delete").stdout.startswith("Resigned")
    pump(lambda: bob.is_over)
    assert (bob.winner, parlor.profile.totals().duels[0].lost, parlor.unfinished.waiting()) == (1, 1, [])


def test_a_game_on_a_dead_server_says_so_and_can_be_left_or_passed_over(parlor, friend, pump, server, clock):
    clock.time = local_now()
    play_turns(parlor.tables.solo("You", PARLOR, False), 1).close()
    play(pump, begin(parlor, friend, pump, server.url), 1)
    parlor.close()
    server.kill()
    assert "No connection to" in run("--plain", typed="quit\n").stdout
    listed = run("resume", "--list").stdout.splitlines()
    assert [("Online" in line, line[:2]) for line in listed] == [(True, "1."), (False, "2.")]
    assert "Turn 2 of 13" in run("resume", "2").stdout
    record = next(record for record, _ in parlor.unfinished.waiting() if record.ticket)
    with pytest.raises(ParlorError, match="can't be reached"):
        parlor.unfinished.delete(record)
    clock.time += timedelta(days=2)
    parlor.unfinished.delete(record)
    assert len(parlor.unfinished.waiting()) == 1


def test_a_link_gives_the_address_that_was_asked_for(parlor, pump):
    parlor.online.invite("Ann", PARLOR, "", "localhost")
    pump(lambda: parlor.online.session.link)
    assert parlor.online.session.link.startswith("ws://localhost:")
    assert "no host" in run("invite", "--address", "a b:c").stderr


def test_a_day_a_move_is_played_in_visits_through_a_killed_server(parlor, friend, pump, server):
    friend.online.invite("Ann", PARLOR, server.url, None, 86_400)
    pump(lambda: friend.online.session.link)
    parlor.online.join("Bob", friend.online.session.link)
    pump(
        lambda: all(
            copy.online.session.match and copy.online.session.match.started for copy in (parlor, friend)
        )
    )
    parlor.online.hang_up()
    assert "The clock: 1 day a move." in run("resume").stdout
    assert "Ann's move when you left" in run("resume", "--list").stdout
    play(pump, [friend.online.session.match], 1)
    friend.online.hang_up()
    server.kill()
    server.start()
    visit = run("resume", typed="roll\nscore\n").stdout
    assert "Players: Ann, Bob (you)." in visit and "Bob wrote" in visit
    match = friend.unfinished.resume()
    pump(lambda: match.game.turn == 2 and match.is_my_move)
    assert match.seconds_left > 86_000


def test_a_clock_that_no_room_can_have():
    assert "30 to 86,400 seconds" in run("invite", "--move-seconds", "5").stderr


def listens(address, port):
    with socket.socket() as probe:
        return probe.connect_ex((address, port)) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs more than one loopback address")
def test_a_host_listens_only_at_its_links_address_even_after_resuming(parlor, friend, pump, monkeypatch):
    monkeypatch.setattr(own_address, "own_addresses", lambda: ["127.0.0.2", "127.0.0.3"])
    ann, _ = begin(parlor, friend, pump)
    port = urlsplit(ann.record.ticket.server).port
    for _ in range(2):
        assert [listens(f"127.0.0.{last}", port) for last in (1, 2, 3)] == [False, True, False]
        assert hosting_words(parlor.online.session).endswith("this machine alone at 127.0.0.2.")
        parlor.online.hang_up()
        monkeypatch.setattr(own_address, "own_addresses", lambda: ["127.0.0.3"])
        parlor.unfinished.resume()


@pytest.mark.parametrize(
    ("address", "why"), [("0.0.0.0", "every network"), ("192.0.2.1", "no address of this")]
)
def test_an_address_that_is_not_one_of_this_computers_is_refused(parlor, address, why):
    with pytest.raises(ParlorError, match=why):
        parlor.online.invite("Ann", PARLOR, "", address)


def test_a_host_serves_only_its_own_room(parlor, friend, pump, monkeypatch):
    ann, _ = begin(parlor, friend, pump)
    first_link, url = parlor.online.session.link, ann.record.ticket.server
    friend.online.hang_up()
    monkeypatch.setattr(hosting, "DEFAULT_PORT", urlsplit(url).port)
    parlor.online.invite("Ann", PARLOR, "")
    for call in (["online", "--server", url], ["invite", "--server", url]):
        assert "own game, and no server" in run(*call).stderr
    assert "unknown" in run("join", first_link).stderr
    with pytest.raises(ValueError):
        health(urlsplit(url))
    parlor.online.hang_up()
    assert len(list(parlor.folders.data.glob("server/*"))) == 1
    ann, bob = parlor.unfinished.resume(), friend.unfinished.resume()
    play(pump, (ann, bob), 1)


@pytest.mark.parametrize("host_quits", [False, True])
def test_a_hosted_game_waits_and_either_deletes_it_with_no_result(parlor, friend, pump, host_quits):
    ann, bob = begin(parlor, friend, pump)
    play(pump, (ann, bob), 2)
    friend.online.hang_up()
    if host_quits:
        parlor.online.hang_up()
        told = run("resume").stdout
        assert "Bob is away. The game waits" in told and "listens to this" in told
        ann = parlor.unfinished.resume()
    pump(lambda: ann.is_paused)
    for act in (ann.resign, lambda: ann.roll(())):
        with pytest.raises(ParlorError, match="both here"):
            act()
    assert ann.seconds_left is None
    parlor.online.hang_up()
    for each in (parlor, friend):
        each.unfinished.delete(each.unfinished.waiting()[0].record)
        assert (each.unfinished.waiting(), each.profile.totals().games) == ([], 0)
    assert not list(parlor.folders.data.glob("server/*"))


def test_a_hosted_game_from_before_salts_is_finished_and_its_rematch_is_salted(parlor, friend, pump):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    for copy, name in ((parlor, "host"), (friend, "guest")):
        for path in (data := ROOT / "tests/samples/format-3-two-homes" / name / "data").glob("[su]*/*.json"):
            moved = copy.folders.data / str(path.relative_to(data)).replace("rooms-7477", f"rooms-{port}")
            replace_file(moved, path.read_bytes().replace(b":7477", f":{port}".encode()))
    assert "Give resume --address with one of: " in run("resume").stderr and not listens(
        "127.0.0.1", int(port)
    )
    assert "listens to this machine alone at 127.0.0.1." in run("resume", "--address", "localhost").stdout
    matches = parlor.unfinished.resume(), friend.unfinished.resume()
    play(pump, matches, 25)
    pump(lambda: all(match.is_over for match in matches))
    for copy in (parlor, friend):
        copy.online.session.offer_rematch()
    pump(lambda: not any(copy.online.session.match.is_over for copy in (parlor, friend)))
    play(pump, [copy.online.session.match for copy in (parlor, friend)], 1)
    assert friend.online.session.match.game.moves[0].salt and not matches[1].game.moves[-2].salt
