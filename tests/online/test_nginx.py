import re
import shutil
import socket
import subprocess

import pytest

from tests.helpers import ROOT
from tests.online.test_games import begin, play

pytestmark = pytest.mark.skipif(not (shutil.which("nginx") and shutil.which("openssl")), reason="needs nginx")


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_whole_wss_game_through_the_documented_nginx_block(
    parlor, friend, pump, server, tmp_path, monkeypatch
):
    certificate = (
        "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    )
    files = "-keyout privkey.pem -out fullchain.pem"
    subprocess.run(
        ["openssl", *certificate.split(), *files.split()], cwd=tmp_path, check=True, capture_output=True
    )
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "fullchain.pem"))
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    block = re.search("```nginx\n(.*?)```", (ROOT / "docs/online.md").read_text(encoding="utf-8"), re.S)[1]
    block = block.replace("7477", str(server.port)).replace("listen 443", f"listen 127.0.0.1:{port}")
    block = re.sub(r" *listen \[::\].*\n", "", block)
    scratch = "".join(
        f"{kind}_temp_path temp;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    http = f"access_log off; {scratch} {block.replace('/etc/ssl/pipparlor', str(tmp_path))}"
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}} http {{ {http} }}"
    )
    with subprocess.Popen(["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            pump(lambda: listening(port))
            ann, bob = begin(parlor, friend, pump, f"wss://127.0.0.1:{port}")
            play(pump, (ann, bob), 26)
            pump(lambda: ann.is_over and bob.is_over)
        finally:
            nginx.terminate()
    assert parlor.online.session.link.startswith("wss://")
    assert ann.game.moves == bob.game.moves
