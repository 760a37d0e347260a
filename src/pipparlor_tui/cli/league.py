"""The command that takes a saved chat, and prints a week or a day of the league."""

import sys
from argparse import Namespace
from datetime import date

from pipparlor_core.career.league import Entrant, day_table, monday_of, week_from, week_table, winners
from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.game.names import same_name
from pipparlor_core.game.parsing import parse_day
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.typed_path import typed_path
from pipparlor_tui.cli.common import open_parlor
from pipparlor_tui.cli.output import SOLVING, print_json, progress_bar, show
from pipparlor_tui.cli.review import show_review
from pipparlor_tui.plain.card import grid_text
from pipparlor_tui.text.language import tr, worded
from pipparlor_tui.text.league import (
    HOW_POINTS_COME,
    day_grid,
    earlier_mondays,
    earlier_winners,
    leader_words,
    standings_message,
    taken_words,
    week_grid,
    week_title,
)


def league(options: Namespace) -> None:
    if options.beside is not None and options.day is None:
        raise ParlorError("--with needs --day, to say which Daily.")
    typed = options.day or options.week
    chosen = None if typed is None else parse_day(typed)
    with open_parlor(options) as parlor:
        taken, today = 0, parlor.now().date()
        if options.file is not None:
            with progress_bar(tr("Reading the chat")) as report:
                taken_chat = parlor.chats.take_file(typed_path(options.file), report)
            print(taken_words(taken_chat), file=sys.stderr if options.json or options.chat else sys.stdout)
            taken = taken_chat.new
        if options.day is None:
            show_week(parlor, options, monday_of(chosen or today), taken)
        else:
            _show_day(parlor, options, chosen or today)


def show_week(parlor: Parlor, options: Namespace, monday: date, taken: int) -> None:
    days, today = parlor.league.gather(), parlor.now().date()
    undecided = (each for each in earlier_mondays(days, monday) if not winners(week_table(days, each)))
    with progress_bar(SOLVING) as report:
        parlor.league.grade([day for each in (monday, *undecided) for day in week_from(each)], report)
    table = week_table(days, monday)
    if getattr(options, "json", False):
        print_json({"week": str(monday), "taken": taken, "table": list(map(_as_json, table))})
    elif getattr(options, "chat", False):
        print(standings_message(table, monday))
    elif not table:
        print(tr("Nobody has played a Daily in that week."))
    else:
        earlier = ", ".join(earlier_winners(days, monday, today))
        show(
            "\n".join(filter(None, (week_title(monday, today), leader_words(table, monday, today)))),
            grid_text(week_grid(table)),
            worded(HOW_POINTS_COME),
            tr("Earlier weeks: {winners}", winners=earlier) if earlier else "",
        )


def _as_json(entrant: Entrant) -> dict[str, object]:
    return {
        "name": entrant.name,
        "days": len(entrant.cards),
        "points": entrant.points,
        "average": round(entrant.average, 1),
        "skill": entrant.skill and round(entrant.skill, 1),
    }


def _show_day(parlor: Parlor, options: Namespace, day: date) -> None:
    days = parlor.league.gather()
    if options.beside is None:
        with progress_bar(SOLVING) as report:
            parlor.league.grade([day], report)
        print(
            grid_text(day_grid(day_table(days, day)))
            if day in days
            else tr("Nobody has played the Daily of {day}.", day=day)
        )
        return
    friends = (card for card in days.get(day, ()) if not card.is_own)
    if (
        card := next((each for each in friends if same_name(each.name, options.beside.strip())), None)
    ) is None:
        raise ParlorError("There is no card of {name} for {day}.", name=printable(options.beside), day=day)
    show_review(parlor, options, parlor.reviews.beside(parlor.league.game_of(day, card)))
