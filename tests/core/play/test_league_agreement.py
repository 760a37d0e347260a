"""A table is a function of its codes: computers that take the same messages agree, whatever the order."""

from datetime import timedelta
from random import Random

import pytest

from pipparlor_core.career.crowns import recap_of, season_table
from pipparlor_core.career.league import monday_of, week_table
from pipparlor_core.folders import Folders
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.text.league import week_message
from tests.helpers import IS_LONG_RUN, random_step

NAMES = ["Sam", "Sam", "SAM", "Ann", "Bo", "Zoë"]


def play(home, match, rng):
    """Gives the game's code."""
    game = match.game
    while not game.is_over:
        game = random_step(game, rng)
    match.advance(game)
    return home.tables.challenges.code(match.record, match.game)


def messages_of_a_day(home, today, rng):
    name, tables, luck = home.settings.name, home.tables, rng.random()
    if luck < 0.2:
        return [play(home, tables.daily_of(name, today - timedelta(rng.randint(1, 3))), rng)]
    codes = [play(home, tables.daily(name), rng)]
    if luck < 0.4:
        codes.append(play(home, tables.daily(name), rng))
    elif luck < 0.5:
        codes.append(play(home, tables.solo(name, PARLOR, False, f"daily-{today}"), rng))
    elif luck < 0.75:
        home.profile.change_settings(name=rng.choice(NAMES))
        codes.append(tables.challenges.code(*tables.challenges.latest()))
    return codes


def printed(home, today):
    league = home.league
    league.grade(list(days := league.gather()))
    mondays = sorted(set(map(monday_of, days)))
    weeks = [week_message(week_table(days, each), each, recap_of(days, each, today)) for each in mondays]
    return weeks, [row._replace(is_own=None) for row in season_table(days, today, today)]


@pytest.mark.parametrize("seed", range(10 if IS_LONG_RUN else 2))
def test_every_member_of_two_overlapping_groups_prints_the_same_tables(tmp_path, clock, solved, seed):
    rng, homes = (
        Random(seed),
        [Parlor(Folders.under(tmp_path / n)._replace(cache=solved), clock) for n in "0123"],
    )
    groups = {"Family": homes[:3], "Office": homes[1:]}
    unread = {(group, home): [] for group, members in groups.items() for home in members}

    def read_some(group, home, most):
        rng.shuffle(waiting := unread[group, home])
        piece, waiting[:] = waiting[:most], waiting[most:]
        if piece:
            home.chats.take_paste("\n".join(piece), group=group)

    for home in homes:
        home.profile.change_settings(name=rng.choice(NAMES))
    clock.time += timedelta(days=2)
    for _ in range(14 if IS_LONG_RUN else 4):
        for sender in homes:
            codes = messages_of_a_day(sender, clock().date(), rng)
            for (group, _), waiting in unread.items():
                waiting += codes * (sender in groups[group])
        for group, home in unread:
            read_some(group, home, rng.randrange(5))
        clock.time += timedelta(days=1)
    for group, members in groups.items():
        for home in members:
            while unread[group, home]:
                read_some(group, home, rng.randint(1, 6))
            home.league.groups.choose(group)
        first, *others = (printed(home, clock().date()) for home in members)
        assert others == [first] * 2 and "👑" in first[0][0]
    for home in homes:
        home.close()
