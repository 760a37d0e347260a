import pytest

from pipparlor_core.store.formats import Format
from pipparlor_core.store.json_lines import JsonLines


@pytest.fixture
def lines(tmp_path):
    return JsonLines(tmp_path / "lines.jsonl", Format(), list[int])


def test_a_line_that_was_cut_short_does_not_spoil_the_next(lines):
    lines.append([[1], [2, 3]])
    lines.path.write_bytes(lines.path.read_bytes()[:-3])
    lines.append([[4]])
    assert list(lines.read()) == [[1], [4]]


def test_a_file_with_no_header_is_begun_again(lines):
    lines.path.write_bytes(b"rubbish")
    lines.append([[4]])
    assert list(lines.read()) == [[4]]


@pytest.mark.parametrize("change", [JsonLines.write, JsonLines.append])
def test_a_newer_file_is_left_alone(lines, change):
    newer = b'{"version": 2}\n[1]\n'
    lines.path.write_bytes(newer)
    with pytest.raises(OSError, match="newer version"):
        change(lines, [[4]])
    assert (lines.path.read_bytes(), list(lines.read())) == (newer, [])
