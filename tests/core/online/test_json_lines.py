import pytest

from pipparlor_core.online.server.json_lines import JsonLines
from pipparlor_core.store.formats import Format


@pytest.fixture
def lines(tmp_path):
    return JsonLines(tmp_path / "lines.jsonl", Format(), list[int])


def test_a_line_that_was_cut_short_spoils_no_other(lines):
    lines.write([[1], [2, 3]])
    lines.path.write_bytes(lines.path.read_bytes()[:-3])
    assert list(lines.read()) == [[1]]


def test_a_file_with_no_header_is_begun_again(lines):
    lines.path.write_bytes(b"rubbish")
    lines.write([[4]])
    assert list(lines.read()) == [[4]]


def test_a_newer_file_is_left_alone(lines):
    newer = b'{"version": 2}\n[1]\n'
    lines.path.write_bytes(newer)
    with pytest.raises(OSError, match="newer version"):
        lines.write([[4]])
    assert (lines.path.read_bytes(), list(lines.read())) == (newer, [])
