"""The command that takes saved chats, changes groups, and prints a day, a week or a season of the league."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from datetime import date
from functools import partial

from pipparlor_core.career.crowns import recap_of, season_mondays, season_table
from pipparlor_core.career.groups import clean_group_name
from pipparlor_core.career.league import Entrant, day_table, monday_of, week_from, week_table
from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.game.names import same_name
from pipparlor_core.game.parsing import parse_day
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.typed_path import typed_path
from pipparlor_tui.cli.common import open_parlor
from pipparlor_tui.cli.output import print_json, progress_bar, show
from pipparlor_tui.cli.review import show_review
from pipparlor_tui.plain.card import grid_text
from pipparlor_tui.plain.naming import ask_name_if_unnamed
from pipparlor_tui.text import league as words
from pipparlor_tui.text.chats import taken_words
from pipparlor_tui.text.language import labelled, listed, tr, worded


def league(options: Namespace) -> None:
    _check(options)
    typed = options.day or options.week
    chosen = None if typed is None else parse_day(typed)
    with open_parlor(options) as parlor:
        taken, day = 0, chosen or parlor.now().date()
        tell = partial(print, file=sys.stderr if options.json or options.chat else sys.stdout)
        if options.files:
            with progress_bar(tr("Reading the chat")) as report:
                chat = parlor.chats.take_files(list(map(typed_path, options.files)), report, options.group)
            tell(taken_words(chat))
            taken, day = chat.new, chosen or chat.latest_day or day
        for done in _change_group(parlor, options):
            tell(done)
        if options.groups or options.delete:
            _show_groups(parlor, options)
        elif options.season:
            _show_season(parlor, options, day, taken)
        elif options.day is not None:
            _show_day(parlor, options, day)
        else:
            show_week(parlor, options, monday_of(day), taken)


def _check(options: Namespace) -> None:
    if options.beside is not None and options.day is None:
        raise ParlorError("--with needs --day, to say which Daily.")
    if options.delete and (options.group is None or options.files):
        raise ParlorError("--delete needs --group, and takes no file.")
    for name in (options.group, options.rename):
        if name is not None:
            clean_group_name(name)


def _change_group(parlor: Parlor, options: Namespace) -> Iterable[str]:
    """Apply the command's options that change a league group, and yield a sentence that reports
    each change.
    """
    league, groups = parlor.league, parlor.league.groups
    if options.delete:
        groups.delete(options.group)
        yield tr("Deleted the group {group}. Its games are kept.", group=options.group)
        return
    if options.group is not None:
        groups.choose(options.group)
    for name, is_in in (*((name, True) for name in options.add), *((name, False) for name in options.remove)):
        league.gather()
        member = league.member_called(name)
        groups.set_member(member.id, is_in=is_in)
        yield tr("Added {name}.", name=member.name) if is_in else tr("Removed {name}.", name=member.name)
    if options.rename is not None:
        if (group := groups.current()) is None:
            raise ParlorError(words.NO_GROUPS_YET)
        groups.rename(group.name, options.rename)


def _show_groups(parlor: Parlor, options: Namespace) -> None:
    league = parlor.league
    league.gather()
    members = {group.name: sorted(league.names_in(group).values()) for group in league.groups.all()}
    if options.json:
        print_json({"groups": [{"name": name, "members": names} for name, names in members.items()]})
        return
    current = league.group.name if league.group else None
    lines = [
        f"{'*' if name == current else ' '} {labelled(name, listed(names))}"
        for name, names in members.items()
    ]
    print("\n".join(lines) or worded(words.NO_GROUPS_YET))


def show_week(parlor: Parlor, options: Namespace, monday: date, taken: int) -> None:
    league, today = parlor.league, parlor.now().date()
    if is_for_chat := getattr(options, "chat", False):
        _ask_name(parlor)
    days = league.gather()
    _grade(parlor, week_from(monday))
    table = week_table(days, monday)
    if getattr(options, "json", False):
        print_json(_heading(parlor, taken) | {"week": str(monday), "table": list(map(_as_json, table))})
    elif is_for_chat:
        days = words.under_public_names(days)
        message = words.week_message(week_table(days, monday), monday, recap_of(days, monday, today))
        print(words.with_page_link(message, parlor.settings.page))
    else:
        _announce_crowns(parlor, monday)
        recap, earlier = recap_of(days, monday, today), ", ".join(words.earlier_winners(days, monday, today))
        news = words.crown_lines(recap) + words.story_lines(recap) if recap else [words.leader_words(table)]
        show(
            "\n".join(filter(None, (_titled(parlor, words.week_title(monday, today)), *news)))
            if table
            else "",
            grid_text(words.week_grid(table)) if table else tr("Nobody has played a Daily in that week."),
            worded(words.HOW_POINTS_COME) if table else "",
            tr("Earlier weeks: {winners}", winners=earlier) if earlier else "",
        )


def _announce_crowns(parlor: Parlor, monday: date) -> None:
    """Print the winners of the last finished league week, if they haven't been announced yet."""
    league = parlor.league
    _grade(parlor, league.latest_crowned_week())
    if (recap := league.unseen_recap()) and recap.monday <= monday:
        league.note_seen(recap)
        if recap.monday < monday:
            print(
                "\n".join(
                    [words.week_title(recap.monday, parlor.now().date()), *words.crown_lines(recap), ""]
                )
            )


def _as_json(entrant: Entrant) -> dict[str, object]:
    return {
        "name": entrant.name,
        "days": len(entrant.cards),
        "points": entrant.points,
        "average": round(entrant.average, 1),
        "skill": entrant.grade and round(entrant.grade.skill, 1),
        "accuracy": entrant.accuracy,
    }


def _show_season(parlor: Parlor, options: Namespace, day: date, taken: int) -> None:
    if options.chat:
        _ask_name(parlor)
    days, mondays, today = parlor.league.gather(), season_mondays(day), parlor.now().date()
    _grade(parlor, [day for monday in mondays for day in week_from(monday)])
    table = season_table(days, day, today)
    if options.json:
        keys = ("name", "point_crowns", "accuracy_crowns", "points")
        rows = [{key: getattr(row, key) for key in keys} for row in table]
        print_json(_heading(parlor, taken) | {"season": str(mondays[0]), "table": rows})
    elif options.chat:
        print(words.with_page_link(words.season_message(table, mondays[0]), parlor.settings.page))
    elif table:
        show(_titled(parlor, words.season_title(mondays[0], today)), grid_text(words.season_grid(table)))
    else:
        show(words.NO_SEASON_YET)


def _show_day(parlor: Parlor, options: Namespace, day: date) -> None:
    days = parlor.league.gather()
    if options.beside is None:
        _grade(parlor, [day])
        table = day_table(days, day)
        print(
            grid_text(words.day_grid(table))
            if table
            else tr("Nobody has played the Daily of {day}.", day=day)
        )
        return
    friends = (card for card in days.get(day, ()) if not card.is_own)
    if (
        card := next((each for each in friends if same_name(each.name, options.beside.strip())), None)
    ) is None:
        raise ParlorError("There is no card of {name} for {day}.", name=printable(options.beside), day=day)
    show_review(parlor, options, parlor.reviews.beside(parlor.league.game_of(day, card)))


def _ask_name(parlor: Parlor) -> None:
    parlor.league.gather()
    ask_name_if_unnamed(parlor, parlor.league.own_name)


def _grade(parlor: Parlor, days: list[date]) -> None:
    with progress_bar(words.GRADING) as report:
        parlor.league.grade(days, report)


def _heading(parlor: Parlor, taken: int) -> dict[str, object]:
    return {"group": parlor.league.group.name if parlor.league.group else None, "taken": taken}


def _titled(parlor: Parlor, title: str) -> str:
    """Add the league group's name to a table's title, but only if the person has several groups."""
    group = parlor.league.group
    return f"{group.name} · {title}" if group and parlor.league.has_several_groups else title
