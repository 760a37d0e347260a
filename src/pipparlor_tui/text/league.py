"""The league, and what came out of a chat, in words."""

from collections.abc import Iterator
from datetime import date
from typing import TYPE_CHECKING

from pipparlor_core.career.league import Days, Entrant, monday_of, week_table, winners
from pipparlor_core.phrase import Phrase
from pipparlor_core.store.settings import public_name
from pipparlor_tui.text.dates import short_date
from pipparlor_tui.text.game import marked_name
from pipparlor_tui.text.grid import Grid
from pipparlor_tui.text.language import listed, number, sentences, shown_name, tr

if TYPE_CHECKING:
    from pipparlor_core.play.household.chats import Playable, TakenChat

HOW_POINTS_COME = Phrase("A day earns 1 point, and 1 for each score that it beats. The best five count.")
NO_FRIENDS_YET = Phrase("Paste your friends' Daily messages here, or a whole chat, and they join the table.")
_EARLIER_WEEKS = 4


def taken_words(taken_chat: "TakenChat") -> str:
    new, known, damaged, early = taken_chat.new, taken_chat.known, len(taken_chat.damaged), taken_chat.early
    return sentences(
        tr(
            "Codes: {new:,} new, {known:,} known, {damaged:,} damaged.", new=new, known=known, damaged=damaged
        ),
        tr("Dailies still to come: {early:,}.", early=early) if early else "",
    )


def playable_words(game: "Playable") -> str:
    return tr("Today's Daily, beside their game") if game.is_daily else tr("A challenge on their dice")


def points_words(points: float) -> str:
    return number(points, "g")


def skill_figure(skill: float | None) -> str:
    return "…" if skill is None else f"{max(0, skill):.0f}"


def week_title(monday: date, today: date) -> str:
    return tr("Week of {day}", day=short_date(monday, today))


def leader_words(table: list[Entrant], monday: date, today: date) -> str:
    if not (names := listed(winners(table))):
        return ""
    return (
        tr("In the lead: {names}", names=names)
        if monday == monday_of(today)
        else tr("Won by {names}", names=names)
    )


def earlier_mondays(days: Days, monday: date) -> list[date]:
    """The latest weeks before it in which two played."""
    met = {monday_of(day) for day, cards in days.items() if day < monday and len(cards) > 1}
    return sorted(met, reverse=True)[:_EARLIER_WEEKS]


def earlier_winners(days: Days, monday: date, today: date) -> Iterator[str]:
    for each in earlier_mondays(days, monday):
        if names := winners(week_table(days, each)):
            yield f"{' & '.join(map(shown_name, names))} ({short_date(each, today)})"


def standings_message(table: list[Entrant], monday: date) -> str:
    """For a chat, where columns would not line up."""

    def line(entrant: Entrant) -> str:
        place, name, points = entrant.place, public_name(entrant.name), points_words(entrant.points)
        days, skill = len(entrant.cards), skill_figure(entrant.skill)
        return tr(
            "{place}. {name}: {points} pts · days {days} · skill {skill}",
            place=place,
            name=name,
            points=points,
            days=days,
            skill=skill,
        )

    return "\n".join([tr("Pip Parlor league, week of {day}", day=short_date(monday)), *map(line, table)])


def week_grid(table: list[Entrant]) -> Grid:
    rows: list[tuple[str, ...]] = [
        (
            f"{each.place}.",
            marked_name(each.name) if each.is_own else each.name,
            str(len(each.cards)),
            points_words(each.points),
            number(each.average, ".1f"),
            skill_figure(each.skill),
        )
        for each in table
    ]
    return Grid(
        (">", tr("Name"), ">" + tr("Days"), ">" + tr("Points"), ">" + tr("Average"), ">" + tr("Skill")), rows
    )


def day_grid(table: list[Entrant]) -> Grid:
    rows: list[tuple[str, ...]] = [
        (f"{each.place}.", shown_name(each.name), f"{each.average:.0f}", skill_figure(each.skill))
        for each in table
    ]
    return Grid((">", tr("Name"), ">" + tr("Score"), ">" + tr("Skill")), rows)


def rows_in_view(table: list[Entrant], room: int, cursor: int = 0) -> list[int]:
    """A run of them around the cursor, and the person's own in any case."""
    own = next((at for at, each in enumerate(table) if each.is_own), cursor)
    nearest = sorted(range(len(table)), key=lambda at: (at != own, abs(at - cursor)))
    return sorted(nearest[:room])
