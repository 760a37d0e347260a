"""Installs that share nothing but a group chat."""

import re
from datetime import date, timedelta
from functools import partial

from pipparlor_core.career.league import week_from, week_table
from pipparlor_core.folders import Folders
from pipparlor_core.game.challenge import Challenge
from pipparlor_core.game.challenge_code import code_of, read_code, sealed
from pipparlor_core.play.parlor import Parlor
from tests.core.game.test_challenge_code import challenge
from tests.helpers import daily_code, finish, play_like, quietly, run

TODAY, YESTERDAY, MONDAY = date(2027, 3, 10), date(2027, 3, 9), date(2027, 3, 8)


def table(parlor, monday=MONDAY):
    days = parlor.league.gather()
    parlor.league.grade(week_from(monday))
    return [
        (e.place, e.name, len(e.cards), e.points, e.average, e.accuracy) for e in week_table(days, monday)
    ]


def test_four_installs_keep_a_week_with_one_paste_a_day(tmp_path, clock, solved):
    clock.time -= timedelta(days=2)
    names, chat = ("Ann", "Bo", "Cy", "Di"), ""
    homes = [Parlor(Folders.under(tmp_path / name)._replace(cache=solved), clock) for name in names]
    for day in range(7):
        for number, (name, home) in enumerate(zip(names, homes, strict=True)):
            home.profile.change_settings(name=name)
            if (day, name) != (3, "Cy"):
                match = home.tables.daily(name)
                finish(match) if (day + number) % 3 else play_like(home, match)
                chat += (
                    f"[{clock():%d/%m/%y, %H:%M}] {name}: Code: "
                    f"{home.tables.challenges.code(match.record, match.game)}\n"
                )
        chats_taken = [home.chats.take_paste(chat) for home in homes]
        assert [taken_chat.new for taken_chat in chats_taken] == ([3] * 4 if day != 3 else [2, 2, 3, 2])
        clock.time += timedelta(days=1)
    first, *others = map(table, homes)
    assert others == [first] * 3
    assert sorted((row[1], row[2]) for row in first) == [("Ann", 7), ("Bo", 7), ("Cy", 6), ("Di", 7)]
    assert all(row[5] is not None for row in first)
    for home in homes:
        home.close()


def test_a_paste_says_what_was_new_known_damaged_and_early(parlor):
    own = finish(parlor.tables.daily("You"))
    ann, bo, cy = (daily_code(name, YESTERDAY) for name in ("Ann", "Bo", "Cy"))
    parlor.chats.take_paste(ann)
    chat = [
        ann,
        bo,
        bo,
        cy[:-9],
        parlor.tables.challenges.code(own.record, own.game),
        daily_code("Di", "2027-03-11"),
    ]
    taken_chat = parlor.chats.take_paste(" hello\n".join([*chat, sealed(ann[7:-6], 4)]))
    assert (taken_chat.new, taken_chat.known, taken_chat.early, taken_chat.playable, taken_chat.opens) == (
        1,
        2,
        1,
        [],
        None,
    )
    assert ["cut short" in str(taken_chat.damaged[0]), "newer" in str(taken_chat.damaged[1])] == [True, True]
    assert sorted(row[1] for row in table(parlor)) == ["Ann", "Bo", "You"]


def test_with_several_games_to_play_none_opens_by_itself(parlor):
    old, today, other = daily_code("Bo", YESTERDAY), daily_code("Ann", TODAY), code_of(challenge("Cy"))
    assert parlor.chats.take_paste(f"{old} {today}").opens == today
    taken_chat = parlor.chats.take_paste(f"{old} {today} {other}")
    assert (taken_chat.opens, taken_chat.playable) == (None, [(today, "Ann", True), (other, "Cy", False)])
    finish(parlor.tables.take_challenge(today, "You"))
    assert parlor.chats.take_paste(f"{old} {today} {other}").opens is None


def test_of_a_friends_cards_the_lowest_that_counted_stands_in_any_order(parlor):
    for name, step in (("Ann", 1), ("Bo", -1)):
        codes = [daily_code(name, YESTERDAY, luck, [True, None, False][luck % 3]) for luck in range(9)]
        parlor.chats.take_paste("\n".join(codes[::step]))
        assert {row[1]: row[4] for row in table(parlor)}[name] == min(
            read_code(each).score for each in codes[::3]
        )


def test_a_screen_that_closes_late_does_not_stop_the_next_ones_grading(parlor):
    parlor.chats.take_paste(daily_code("Ann", YESTERDAY))
    parlor.league.follow("week", TODAY)
    parlor.league.follow("calendar", TODAY)
    parlor.league.stop("week")
    parlor.league._job.wait()
    assert parlor.league.days[YESTERDAY][0].grade is not None


def test_a_person_here_has_the_card_that_counted(parlor, launch):
    parlor.household.switch_to(bob := parlor.household.add("Bob"))
    counted, again = (play(parlor.tables.daily("Bob")) for play in (finish, partial(play_like, parlor)))
    code = parlor.tables.challenges.code(again.record, again.game)
    parlor.household.switch_to(next(each for each in parlor.household.everyone() if each != bob))
    parlor.chats.take_paste(code)
    assert [(row[1], row[4]) for row in table(parlor)] == [("Bob", counted.game.card.total)]


def test_nothing_is_replayed_twice_and_a_reset_leaves_no_name(parlor, launch, home, monkeypatch):
    parlor.chats.take_paste(chat := f"{daily_code('Annabel', YESTERDAY)} {daily_code('Bo', YESTERDAY)}")
    first = table(parlor)
    with monkeypatch.context() as patch:
        patch.setattr(Challenge, "from_number", None)
        read_code.cache_clear()
        assert table(again := launch()) == first and again.chats.take_paste(chat).known == 2
    backup = parlor.household.reset(quietly).path
    assert table(parlor) == [] and b"Annabel" not in (home / "data" / "index.sqlite3").read_bytes()
    parlor.transfers.import_file(backup, quietly)
    parlor.household.names.merge("Bo", "Annabel")
    assert [row[1] for row in table(parlor)] == ["Annabel"]


def test_the_league_notices_that_an_import_replaced_a_daily(parlor, other, tmp_path):
    earlier = play_like(other, other.tables.daily("You")).game.card.total
    later = finish(parlor.tables.daily("You")).game.card.total
    (before,) = table(parlor)
    path = other.transfers.export(tmp_path / "other.jsonl", quietly).path
    parlor.transfers.import_file(path, quietly, is_agreed=True)
    assert before[4] == later != earlier
    assert table(parlor) == table(other) != [before]


def test_the_league_has_german_decimals(parlor):
    tied = read_code(daily_code("Ann", YESTERDAY))
    parlor.chats.take_paste(f"{code_of(tied)} {code_of(tied.named('Bo', 'b' * 10))}")
    for options in ([], ["--chat"]):
        printed = run("league", "--week", str(YESTERDAY), "--language", "de", *options).stdout
        assert "1,5" in printed and not re.search(r"\d\.\d", printed)
