import sys

import pytest

from pipparlor_core.errors import ParlorError
from pipparlor_core.typed_path import typed_path
from tests.helpers import run

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links, modes and a shell's escapes")


@pytest.mark.parametrize(
    "typed",
    [
        "~/My Games/Zoë's.jsonl",
        ' "{home}/My Games/Zoë\'s.jsonl" ',
        "& '{home}/My Games/Zoë's.jsonl'",
        "{url}/My%20Games/Zo%C3%AB%27s.jsonl",
        pytest.param("{home}/My\\ Games/Zoë\\'s.jsonl ", marks=posix),
        "'{home}/My Games/Zoë'\\''s.jsonl' ",
    ],
)
def test_a_path_is_read_as_it_is_typed_or_dropped(tmp_path, typed):
    typed = typed.format(home=tmp_path, url=tmp_path.as_uri())
    assert typed_path(typed) == tmp_path / "My Games" / "Zoë's.jsonl"


@posix
def test_a_name_that_exists_is_taken_to_the_letter(tmp_path):
    (odd := tmp_path / "a\\ b ").touch()
    assert typed_path(str(odd)) == odd


@pytest.mark.parametrize("typed", [" ", "a\0b", "x" * 5000, "no-such-folder/"], ids=range(4))
def test_what_names_no_file_is_refused(typed):
    with pytest.raises(ParlorError, match=r"no file's name|no folder"):
        typed_path(typed)


@posix
def test_the_commands_read_paths_alike_and_keep_an_export_private(tmp_path):
    assert run("export", "~/a.jsonl").returncode == 0
    (tmp_path / "a.jsonl").chmod(0o600)
    assert run("export", "~/a.jsonl").returncode == run("import", "'~/a.jsonl' ").returncode == 0
    assert (tmp_path / "a.jsonl").stat().st_mode & 0o777 == 0o600
    (tmp_path / "loop").symlink_to("loop")
    for command in ("export", "import", "review"):
        done = run(command, "~/loop")
        assert (done.returncode, done.stderr.count("\n"), "symbolic links" in done.stderr) == (2, 1, True)
