import codecs

import pytest

from pipparlor_core.store.settings import Settings

EDITED = (
    '# mine\nName = "Zoë # 1"  # me\nRULES = "Classic"\nBoosts = False\nshow-scores = "off"\ncolour = 3\n'
)


@pytest.fixture
def path(home):
    (home / "config").mkdir()
    return home / "config" / "settings.toml"


@pytest.mark.parametrize(
    "content",
    [
        EDITED.encode(),
        codecs.BOM_UTF8 + EDITED.replace("\n", "\r\n").encode(),
        EDITED.replace("\n", "\r").encode(),
        EDITED.replace(" = ", "\u00a0=\u00a0").encode(),
    ],
    ids=["plain", "BOM and CRLF", "CR", "no-break spaces"],
)
def test_a_file_edited_by_hand_reads_like_a_clean_one(path, launch, content):
    path.write_bytes(content)
    parlor = launch()
    assert parlor.settings == Settings("Zoë # 1", "classic", boosts=False, show_scores=False)
    assert parlor.household.take_notices() == [
        "settings.toml, line 6, was ignored. colour: There is no such setting."
    ]


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_file_that_is_not_utf8_is_named_once_and_left_as_it_is(path, launch, encoding):
    path.write_bytes(EDITED.encode(encoding))
    parlor = launch()
    parlor.profile.change_settings(pace="fast")
    (notice,) = parlor.household.take_notices()
    assert "settings.toml" in notice and "not UTF-8" in notice
    assert (path.read_bytes(), parlor.settings) == (EDITED.encode(encoding), Settings(pace="fast"))


@pytest.mark.parametrize(
    "line",
    [
        'pace = "warp"',
        "glow = 3",
        'boosts = "maybe"',
        'name = "a\\u001b"',
        'server = "ftp://x"',
        "friends = 1",
    ],
)
def test_a_bad_value_is_named_and_the_rest_applies(path, launch, line):
    path.write_text(f'{line}\nrules = "classic"\n')
    parlor = launch()
    (notice,) = parlor.household.take_notices()
    assert (parlor.settings, line.split()[0] in notice) == (Settings(rules="classic"), True)


def test_a_change_keeps_comments_and_every_other_line(path, launch):
    path.write_text(EDITED, encoding="utf-8")
    launch().store.settings.change(name='[/]"', pace="fast")
    assert (
        path.read_text(encoding="utf-8")
        == EDITED.replace("Zoë # 1", '[/]\\"') + 'version = 1\npace = "fast"\n'
    )


def test_a_value_over_several_lines_can_be_changed(path, launch):
    path.write_text('friends = [\n  "A",\n  "B",\n]\nrules = "classic"\n')
    launch().store.settings.change(friends=("C", "D"))
    assert launch().settings == Settings(rules="classic", friends=("C", "D"))


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("rules = classic", {"rules": "classic"}),
        ("boosts = off  # for now", {"boosts": False}),
        ("name = “Ann”", {"name": "Ann"}),
        ("name = O'Brien", {"name": "O'Brien"}),
        ('name = "José"', {"name": "José"}),
        ("Name: Mary Ann", {"name": "Mary Ann"}),
        ("friends = Ann, Bob", {"friends": ("Ann", "Bob")}),
        ("server = ws://host:1", {"server": "ws://host:1"}),
        ('level = "hard"\nlevel = "Hard"', {"level": "hard"}),
    ],
)
def test_what_is_clear_is_read_and_stays_through_a_change(path, launch, line, expected):
    path.write_text(f'{line}\npace = "fast"\n', encoding="utf-8")
    parlor = launch()
    assert (parlor.settings, parlor.household.take_notices()) == (Settings(pace="fast", **expected), [])
    parlor.profile.change_settings(pace="slow")
    assert path.read_text(encoding="utf-8").startswith(f'{line}\npace = "slow"\n')


def test_each_unclear_line_is_named_and_none_is_lost(path, launch):
    path.write_text('name = "open\nwhat now\nrules = "classic"\nrules = "parlor"\nboosts = false\n')
    parlor = launch()
    assert [notice.split(", ")[1] for notice in parlor.household.take_notices()] == [
        "line 1",
        "line 2",
        "line 4",
    ]
    assert parlor.settings == Settings(boosts=False)
    parlor.profile.change_settings(name="Ann")
    assert path.read_text().startswith('# name = "open\nwhat now\nrules = "classic"\n')
    assert launch().settings == Settings("Ann", boosts=False)


def test_a_file_from_a_newer_version_is_never_overwritten(path, launch):
    text, cause = "version = 2", "newer version"
    path.write_text(text)
    parlor = launch()
    parlor.profile.change_settings(boosts=False)
    (notice,) = parlor.household.take_notices()
    assert (path.read_text(), parlor.settings.boosts, cause in notice) == (text, False, True)


def test_two_copies_keep_each_others_changes(launch):
    one, other = launch(), launch()
    one.store.settings.change(name="Ann")
    other.store.settings.change(boosts=False)
    assert launch().settings == Settings("Ann", boosts=False)


def test_a_look_that_is_not_bought_is_named_and_not_worn(path, launch):
    path.write_text('theme = "claret"')
    parlor = launch()
    assert parlor.profile.looks() == ("felt", "ivory")
    assert "claret is not yours yet" in parlor.household.take_notices()[0]
