"""The league, and what came out of a chat, in words."""

from datetime import date
from typing import TYPE_CHECKING

from pipparlor_core.career.league import Days, Entrant, monday_of, week_table, winners
from pipparlor_core.store.settings import public_name
from pipparlor_tui.text.game import marked_name, short_date
from pipparlor_tui.text.grid import Grid

if TYPE_CHECKING:
    from pipparlor_core.play.table.chats import Haul, Playable

HOW_POINTS_COME = "A day earns 1 point, and 1 for each score that it beats. The best five count."
NO_FRIENDS_YET = "Paste your friends' Daily messages here, or a whole chat, and they join the table."
_EARLIER_WEEKS = 4


def haul_words(haul: "Haul") -> str:
    words = f"Codes: {haul.new:,} new, {haul.known:,} known, {len(haul.damaged):,} damaged."
    return f"{words} Dailies still to come: {haul.early:,}." if haul.early else words


def playable_words(game: "Playable") -> str:
    return "Today's Daily, beside their game" if game.is_daily else "A challenge on their dice"


def points_words(points: float) -> str:
    return f"{points:g}"


def skill_figure(skill: float | None) -> str:
    return "…" if skill is None else f"{max(0, skill):.0f}"


def week_title(monday: date, today: date) -> str:
    return f"Week of {short_date(monday, today)}"


def leader_words(table: list[Entrant], monday: date, today: date) -> str:
    if not (names := ", ".join(winners(table))):
        return ""
    return f"In the lead: {names}" if monday == monday_of(today) else f"Won by {names}"


def earlier_mondays(days: Days, monday: date) -> list[date]:
    """The latest weeks before it in which two played."""
    met = {monday_of(day) for day, cards in days.items() if day < monday and len(cards) > 1}
    return sorted(met, reverse=True)[:_EARLIER_WEEKS]


def earlier_winners(days: Days, monday: date, today: date) -> list[str]:
    weeks = ((each, winners(week_table(days, each))) for each in earlier_mondays(days, monday))
    return [f"{' & '.join(names)} ({short_date(each, today)})" for each, names in weeks if names]


def standings_message(table: list[Entrant], monday: date) -> str:
    """For a chat, where columns would not line up."""
    lines = (
        f"{each.place}. {public_name(each.name)}: "
        f"{points_words(each.points)} pts · days {len(each.cards)} · skill {skill_figure(each.skill)}"
        for each in table
    )
    return "\n".join([f"Pip Parlor league, week of {short_date(monday)}", *lines])


def week_grid(table: list[Entrant]) -> Grid:
    rows: list[tuple[str, ...]] = [
        (
            f"{each.place}.",
            marked_name(each.name) if each.is_own else each.name,
            str(len(each.cards)),
            points_words(each.points),
            f"{each.average:.1f}",
            skill_figure(each.skill),
        )
        for each in table
    ]
    return Grid((">", "Name", ">Days", ">Points", ">Average", ">Skill"), rows)


def day_grid(table: list[Entrant]) -> Grid:
    rows: list[tuple[str, ...]] = [
        (f"{each.place}.", each.name, f"{each.average:.0f}", skill_figure(each.skill)) for each in table
    ]
    return Grid((">", "Name", ">Score", ">Skill"), rows)


def rows_in_view(table: list[Entrant], room: int, cursor: int = 0) -> list[int]:
    """A run of them around the cursor, and the person's own in any case."""
    own = next((at for at, each in enumerate(table) if each.is_own), cursor)
    nearest = sorted(range(len(table)), key=lambda at: (at != own, abs(at - cursor)))
    return sorted(nearest[:room])
