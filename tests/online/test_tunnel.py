"""The manual's recipe for two homes, through a real sshd on loopback."""

import getpass
import re
import shlex
import shutil
import socket
import subprocess

import pytest

from tests.helpers import COMMAND, ROOT, WHOLE_CARD, eventually, run

SSHD = shutil.which("sshd", path="/usr/sbin:/usr/bin")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def start():
    started = []

    def start(command, **options):
        started.append(subprocess.Popen(command, encoding="utf-8", **options))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.mark.skipif(not SSHD, reason="needs sshd")
def test_a_whole_game_through_the_tunnel(tmp_path, start):
    recipe = re.findall(
        r"^(?:pipparlor|ssh) .*?(?= +#|$)",
        (ROOT / "docs" / "online.md").read_text("utf-8").partition("SSH tunnel\n")[2],
        re.M,
    )
    invite, publish, fetch = map(shlex.split, recipe[:3])
    key, door, relayed, near = tmp_path / "key", free_port(), free_port(), free_port()
    subprocess.run(["ssh-keygen", "-qt", "ed25519", "-N", "", "-f", key], check=True)
    settings = (
        f"ListenAddress=127.0.0.1:{door}",
        f"AuthorizedKeysFile={key}.pub",
        "StrictModes=no",
        "PidFile=none",
    )
    sshd = [SSHD, "-Dqf", "/dev/null", "-h", key, *(f"-o{each}" for each in settings)]
    if subprocess.run([*sshd, "-t"]).returncode:
        pytest.skip("sshd can't run here")
    start(sshd)
    eventually(lambda: is_open(door))
    host = start([*COMMAND, *invite[1:], "--name", "Ann"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    hosted, room = re.fullmatch(r"Link: ws://localhost:(\d+)/(\w+)\n", host.stdout.readline()).groups()
    login = [
        "-qF",
        "none",
        "-i",
        key,
        f"-p{door}",
        "-oStrictHostKeyChecking=no",
        "-oUserKnownHostsFile=/dev/null",
    ]
    # One machine stands for three here, so each has a port of its own in place of 7477.
    for (*command, ports, _), (opened, target) in ((publish, (relayed, hosted)), (fetch, (near, relayed))):
        forward = ports.replace("7477", str(opened), 1).replace(":7477", f":{target}")
        start([*command, forward, *login, f"{getpass.getuser()}@127.0.0.1"])
        eventually(lambda opened=opened: is_open(opened))
    print(WHOLE_CARD, file=host.stdin, flush=True)
    run("players", "add", "Bob")
    guest = run("join", f"ws://localhost:{near}/{room}", "--player", "Bob", typed=WHOLE_CARD)
    assert "Dice checked: 26 of 26 rolls fair." in guest.stdout
