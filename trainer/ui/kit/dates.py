"""Dates and times in words. A catalogue chooses the locale, and the order of each pattern."""

from datetime import date, datetime

from PySide6.QtCore import QDate, QDateTime, QLocale, QTime, QTimeZone

from trainer.language import pgettext


def _written(moment: date, pattern: str) -> str:
    """Returns a moment in a pattern, with the time on the clock where it was recorded."""
    hour, minute = (moment.hour, moment.minute) if isinstance(moment, datetime) else (0, 0)
    shown = QDateTime(
        QDate(moment.year, moment.month, moment.day), QTime(hour, minute), QTimeZone.utc()
    )
    return QLocale(pgettext("locale for dates", "en_US")).toString(shown, pattern)


def short_date(day: date) -> str:
    """Returns the day and the month.

    >>> short_date(date(2030, 9, 2)), weekday_and_date(date(2030, 9, 2))
    ('2 Sep', 'Mon 2 Sep')
    """
    return _written(day, pgettext("date pattern", "d MMM"))


def weekday_and_date(day: date) -> str:
    return _written(day, pgettext("date pattern", "ddd d MMM"))


def full_date(day: date) -> str:
    return _written(day, pgettext("date pattern", "d MMM yyyy"))


def short_date_and_time(moment: datetime) -> str:
    return _written(moment, pgettext("date pattern", "d MMM HH:mm"))


def date_and_time(moment: datetime) -> str:
    return _written(moment, pgettext("date pattern", "d MMM yyyy, HH:mm"))


def long_date_and_time(moment: datetime) -> str:
    return _written(moment, pgettext("date pattern", "dddd d MMMM yyyy, HH:mm"))
