"""Builds the text of the league's tables, weekly winners and seasons."""

from collections.abc import Iterator, Sequence
from datetime import date
from math import ceil

from pipparlor_core.career.crowns import DatedCard, Recap, SeasonRow, finished_mondays
from pipparlor_core.career.league import Days, Entrant, leaders, week_table
from pipparlor_core.phrase import Phrase
from pipparlor_core.store.settings import public_name
from pipparlor_tui.text.dates import short_date, weekday_name
from pipparlor_tui.text.game import marked_name
from pipparlor_tui.text.grid import Grid
from pipparlor_tui.text.language import labelled, listed, number, shown_name, tr, tr_in, tr_n
from pipparlor_tui.text.skill import accuracy_figure

CROWN = "♛"
HOW_POINTS_COME = Phrase("A day earns 1 point, and 1 for each score that it beats. The best five count.")
NO_FRIENDS_YET = Phrase("Paste your friends' Daily messages here, or a whole chat, and they join the table.")
NO_GROUPS_YET = Phrase("There is no group yet. One forms by itself from the first chat that you take.")
GRADING = Phrase("Grading the Dailies")
NO_SEASON_YET = Phrase("Nobody has played a Daily in that season.")
_CROWN_IN_A_CHAT = "👑"
_EARLIER_WEEKS = 4


def points_words(points: float) -> str:
    return number(points, "g")


def week_title(monday: date, today: date) -> str:
    return tr("Week of {day}", day=short_date(monday, today))


def season_title(monday: date, today: date) -> str:
    return tr("Season from {day}", day=short_date(monday, today))


def leader_words(table: list[Entrant]) -> str:
    """Say who leads a week that is still under way."""
    names = listed(each.name for each in leaders(table) if each.place == 1)
    return tr("In the lead: {names}", names=names) if names else ""


def earlier_winners(days: Days, monday: date, today: date) -> Iterator[str]:
    """Yield who had the most points in each of the latest weeks before this one."""
    for each in finished_mondays(days, min(monday, today))[:_EARLIER_WEEKS]:
        names = " & ".join(shown_name(leader.name) for leader in leaders(week_table(days, each)))
        yield f"{names} ({short_date(each, today)})"


def crown_lines(recap: Recap, sign: str = CROWN) -> list[str]:
    points, accuracy = recap.point_crown, recap.accuracy_crown
    lines = [
        labelled(tr_in("crown", "Most points"), f"{names_of(points)} ({points_words(points[0].points)})")
    ]
    if accuracy:
        lines.append(
            labelled(tr("Best accuracy"), f"{names_of(accuracy)} ({accuracy_figure(accuracy[0].accuracy)})")
        )
    return [f"{sign} {line}" for line in lines]


def names_of(entrants: Sequence[Entrant]) -> str:
    return " & ".join(shown_name(each.name) for each in entrants)


def story_lines(recap: Recap) -> list[str]:
    def told(dated: DatedCard, figure: str) -> str:
        return f"{shown_name(dated.card.name)}, {weekday_name(dated.day)} ({figure})"

    return [
        labelled(tr("Best game"), told(recap.best_game, str(recap.best_game.card.score))),
        labelled(tr("Luckiest"), told(recap.luckiest, f"{round(recap.luckiest.card.luck):+}")),
        labelled(tr("Unluckiest"), told(recap.unluckiest, f"{round(recap.unluckiest.card.luck):+}")),
    ]


def under_public_names(days: Days) -> Days:
    """Return the league's Dailies with the name "You" replaced, since a friend would read it as their own."""
    return {
        day: [card._replace(name=public_name(card.name)) for card in cards] for day, cards in days.items()
    }


def week_message(table: list[Entrant], monday: date, recap: Recap | None) -> str:
    """Return the standings and any recap as short lines, since columns would not line up in a chat."""
    standings = [
        tr_n(
            "{place}. {name}: {points}, {accuracy}, {count} day",
            "{place}. {name}: {points}, {accuracy}, {count} days",
            len(each.cards),
            place=each.place,
            name=each.name,
            points=_points_with_unit(each.points),
            accuracy=accuracy_figure(each.accuracy),
        )
        for each in table
    ]
    title = tr("Pip Parlor league, week of {day}", day=short_date(monday))
    story = [*crown_lines(recap, _CROWN_IN_A_CHAT), *story_lines(recap), ""] if recap else []
    return "\n".join([title, *story, *standings])


def with_page_link(message: str, page: str) -> str:
    return "\n".join([message, tr("Play today's Daily:"), page]) if page else message


def _points_with_unit(points: float) -> str:
    return tr_n("{points} pt", "{points} pts", ceil(points), points=points_words(points))


def season_message(rows: list[SeasonRow], monday: date) -> str:
    lines = (
        tr_n(
            "{place}. {name}: {count} crown, {points}",
            "{place}. {name}: {count} crowns, {points}",
            row.point_crowns + row.accuracy_crowns,
            place=row.place,
            name=public_name(row.name),
            points=_points_with_unit(row.points),
        )
        for row in rows
    )
    return "\n".join([tr("Pip Parlor league, season from {day}", day=short_date(monday)), *lines])


def week_grid(table: list[Entrant]) -> Grid:
    rows: list[tuple[str, ...]] = [
        (
            f"{each.place}.",
            marked_name(each.name) if each.is_own else each.name,
            str(len(each.cards)),
            points_words(each.points),
            number(each.average, ".1f"),
            accuracy_figure(each.accuracy),
        )
        for each in table
    ]
    return Grid(
        (">", tr("Name"), ">" + tr("Days"), ">" + tr("Points"), ">" + tr("Average"), ">" + tr("Accuracy")),
        rows,
    )


def day_grid(table: list[Entrant]) -> Grid:
    rows: list[tuple[str, ...]] = [
        (f"{each.place}.", shown_name(each.name), f"{each.average:.0f}", accuracy_figure(each.accuracy))
        for each in table
    ]
    return Grid((">", tr("Name"), ">" + tr("Score"), ">" + tr("Accuracy")), rows)


def season_grid(table: list[SeasonRow]) -> Grid:
    rows: list[tuple[str, ...]] = [
        (
            f"{row.place}.",
            marked_name(row.name) if row.is_own else row.name,
            str(row.point_crowns),
            str(row.accuracy_crowns),
            points_words(row.points),
        )
        for row in table
    ]
    return Grid(
        (">", tr("Name"), ">" + tr("Point crowns"), ">" + tr("Accuracy crowns"), ">" + tr("Points")), rows
    )


def rows_in_view(table: Sequence[Entrant | SeasonRow], room: int, cursor: int = 0) -> list[int]:
    """Return the indexes of the league table's rows that fit in `room` lines.

    They are those nearest to the cursor, and always include the person's own row.
    """
    own = next((at for at, each in enumerate(table) if each.is_own), cursor)
    nearest = sorted(range(len(table)), key=lambda at: (at != own, abs(at - cursor)))
    return sorted(nearest[:room])
