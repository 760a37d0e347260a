"""1,000 games at once on loopback, a move a second in each, beside an echo server under the same traffic."""

import asyncio
import gc
import resource
import subprocess
import sys
import threading
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import TypeVar

import psutil
from websockets.asyncio.client import ClientConnection, connect

from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Player, Setup
from pipparlor_core.online import messages as m
from pipparlor_core.online.fairness import hash_of, joint_seed, new_random
from tools.bench.measure import GAME, Figure, environment, percentile

GAMES, ROUNDS = 1000, 3
_RAMP_SECONDS = 5
_ROUND_LIMIT_SECONDS = 120
_MOVES: list[tuple[int, m.RollRequest | m.WriteRequest]] = [
    (turn % 2, move)
    for turn in range(2 * len(PARLOR.boxes))
    for move in (m.RollRequest(2 * turn, ()), m.WriteRequest(2 * turn + 1, PARLOR.boxes[turn // 2]))
]
Expected = TypeVar("Expected")
Pair = tuple[ClientConnection, ClientConnection]


class Round:
    """Games connect one after another, and all play only once the last is seated."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.replies: list[float] = []
        self.endings: list[tuple[m.State, list[m.Moved]]] = []
        self._start = time.monotonic()

    @asynccontextmanager
    async def _pair(self, number: int) -> AsyncIterator[Pair]:
        await asyncio.sleep(_RAMP_SECONDS * number / GAMES)
        async with (
            connect(self.url, proxy=None, compression=None, ping_interval=None) as first,
            connect(self.url, proxy=None, compression=None, ping_interval=None) as second,
        ):
            yield first, second

    async def _wait_for_beat(self, number: int, beat: int) -> None:
        await asyncio.sleep(self._start + _RAMP_SECONDS + 2 + beat + number / GAMES - time.monotonic())

    async def _timed(self, connection: ClientConnection, message: m.FromClient) -> str | bytes:
        text, start = m.encode(message), time.perf_counter()
        await connection.send(text)
        reply = await connection.recv()
        self.replies.append(time.perf_counter() - start)
        return reply

    async def echo(self, number: int) -> None:
        async with self._pair(number) as pair:
            for beat, (seat, move) in enumerate(_MOVES):
                await self._wait_for_beat(number, beat)
                await self._timed(pair[seat], move)
            await self._wait_for_beat(number, len(_MOVES))

    async def game(self, number: int) -> None:
        async with self._pair(number) as pair:
            await _seat(pair)
            heard = []
            for beat, (seat, move) in enumerate(_MOVES):
                await self._wait_for_beat(number, beat)
                reply = await self._timed(pair[seat], move)
                if reply != await pair[1 - seat].recv():
                    return
                heard.append(_as(m.Moved, reply))
            self.endings.append((_as(m.State, await pair[0].recv()), heard))
            await self._wait_for_beat(number, len(_MOVES))
            for connection in pair:
                await connection.send(m.encode(m.Leave()))

    def run(self, play: Callable[[int], Awaitable[None]]) -> None:
        async def all_games() -> None:
            async with asyncio.timeout(_ROUND_LIMIT_SECONDS):
                await asyncio.gather(*map(play, range(GAMES)), return_exceptions=True)

        gc.disable()  # so that the generator's own pauses are not charged to either server
        asyncio.run(all_games())
        gc.enable()

    def right_games(self) -> int:
        return sum(_is_right(state, heard) for state, heard in self.endings)


def _as(kind: type[Expected], frame: str | bytes) -> Expected:
    message = m.decode(m.FROM_SERVER, frame)
    assert isinstance(message, kind), message
    return message


async def _seat(pair: Pair) -> None:
    nonces = new_random(), new_random()
    await pair[0].send(m.encode(m.Hello("invite", "A", hash_of(nonces[0]))))
    room = _as(m.State, await pair[0].recv()).room
    await pair[1].send(m.encode(m.Hello("join", "B", hash_of(nonces[1]), room=room)))
    for connection, nonce in zip(pair, nonces, strict=True):
        await connection.recv()
        await connection.send(m.encode(m.Reveal(nonce)))
    for connection in pair:
        await connection.recv()


def _is_right(state: m.State, heard: list[m.Moved]) -> bool:
    if state.ending is None or hash_of(state.ending.secret) != state.secret_hash:
        return False
    seed = joint_seed(state.ending.secret, state.ending.nonces)
    setup = Setup(Mode.ONLINE, tuple(map(Player, state.names)), state.rules, seed)
    game = Game.replay(setup, (moved.move for moved in heard))
    return game.is_over and game.moves == state.moves


@contextmanager
def _serving(command: list[str], home: Path) -> Iterator[tuple[str, psutil.Process]]:
    home.mkdir()
    log = home / "server.log"
    with log.open("w") as output, subprocess.Popen(command, stdout=output, env=environment(home)) as server:
        try:
            while not log.read_text().endswith("\n") and server.poll() is None:
                time.sleep(0.05)
            yield log.read_text().split()[-1], psutil.Process(server.pid)
        finally:
            server.terminate()


def figures(home: Path) -> Iterator[Figure]:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096), hard))
    echoes: list[float] = []
    replies: list[float] = []
    memory, right = [], 0
    with (
        _serving([sys.executable, str(Path(__file__).with_name("echo_server.py"))], home / "echo") as (
            echo_url,
            _,
        ),
        _serving([*GAME, "serve", "--port", "0"], home / "server") as (url, server),
    ):
        for _ in range(ROUNDS):
            baseline = Round(echo_url)
            baseline.run(baseline.echo)
            echoes += baseline.replies
            games = Round(url)
            with _peak_megabytes(server) as peak:
                games.run(games.game)
            replies, right = replies + games.replies, right + games.right_games()
            memory.append(max(peak))
    ours, theirs = percentile(replies, 0.99), percentile(echoes, 0.99)
    yield Figure(f"games lost or wrong, of {ROUNDS * GAMES:,}", ROUNDS * GAMES - right, 0)
    yield Figure(
        "99th-percentile reply / echo", ours / theirs, 3, f"{1000 * ours:.2f} ms, echo {1000 * theirs:.2f} ms"
    )
    yield Figure(
        "server memory, MB", max(memory), 200, "by round: " + ", ".join(f"{mb:.0f}" for mb in memory)
    )
    yield Figure("server memory, last round / first", memory[-1] / memory[0], 1.1)


@contextmanager
def _peak_megabytes(process: psutil.Process) -> Iterator[list[float]]:
    samples: list[float] = []
    done = threading.Event()

    def sample() -> None:
        while not done.wait(1):
            samples.append(process.memory_info().rss / 1e6)

    threading.Thread(target=sample, daemon=True).start()
    try:
        yield samples
    finally:
        done.set()
