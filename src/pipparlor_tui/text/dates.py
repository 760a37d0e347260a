"""Dates, as the reader's language writes them."""

from datetime import date

from pipparlor_tui.text.language import tr, tr_in


def short_date(day: date, today: date | None = None) -> str:
    """Format a date briefly. The year is left out if it is that of `today`."""
    month = tr("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]
    if today and today.year == day.year:
        return tr_in("date", "{day} {month}", day=day.day, month=month)
    return tr_in("date", "{day} {month} {year}", day=day.day, month=month, year=day.year)


def numeric_date(day: date) -> str:
    # Translators: ten characters, for a column.
    return tr_in("date", "{year}-{month:02}-{day:02}", year=day.year, month=day.month, day=day.day)


def month_and_year(day: date) -> str:
    months = tr("January February March April May June July August September October November December")
    return tr_in("date", "{month} {year}", month=months.split()[day.month - 1], year=day.year)


def short_weekdays() -> list[str]:
    # Translators: three letters each at most.
    return tr("Mon Tue Wed Thu Fri Sat Sun").split()


def weekday_name(day: date) -> str:
    return tr("Monday Tuesday Wednesday Thursday Friday Saturday Sunday").split()[day.weekday()]


def date_with_weekday(day: date, today: date) -> str:
    return tr_in("date", "{weekday} {date}", weekday=weekday_name(day), date=short_date(day, today))
