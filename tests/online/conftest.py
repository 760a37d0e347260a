import subprocess
import sys
import time

import pytest

from pipparlor_core.folders import Folders
from pipparlor_core.online.client import hosting, own_address
from pipparlor_core.play.parlor import Parlor
from tests.helpers import COMMAND


class RealServer:
    """`pipparlor serve`, on loopback."""

    process, port = None, 0

    def start(self, *options):
        command = [*COMMAND, "serve", "--port", str(self.port), *options]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
        )
        self.url = next(line for line in self.process.stdout if "listening" in line).split()[-1]
        self.port = int(self.url.rpartition(":")[2])
        return self

    def stop(self):
        self.process.terminate()
        log, errors = self.process.communicate(timeout=20)
        # Windows has no gentle way to end a process.
        assert (self.process.returncode, errors) == (int(sys.platform == "win32"), "")
        return log

    def kill(self):
        self.process.kill()
        self.process.communicate(timeout=20)


@pytest.fixture
def unstarted():
    server = RealServer()
    yield server
    if server.process and server.process.returncode is None:
        server.stop()


@pytest.fixture
def server(unstarted):
    return unstarted.start()


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    monkeypatch.setattr(own_address, "own_addresses", lambda: [own_address.LOOPBACK])
    monkeypatch.setattr(hosting, "DEFAULT_PORT", 0)  # or another test could take it while a host is away


@pytest.fixture
def friend(tmp_path):
    parlor = Parlor(Folders.under(tmp_path / "friend"))
    yield parlor
    parlor.close()


@pytest.fixture
def pump(parlor, friend):
    """Lets the sessions hear the server until something is true."""

    def pump(condition, copies=(parlor, friend)):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.002)
            for copy in copies:
                if copy.online.session:
                    copy.online.session.pump()

    return pump
