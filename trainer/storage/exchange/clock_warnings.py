"""Tells the instructor that a file's dates cannot be right."""

from datetime import datetime

from trainer.engine.figures import date_in_figures
from trainer.language import _
from trainer.storage.records.wrong_clocks import ArrivingDates, is_believable
from trainer.training.model.attempt import local_time

_LAST_SHOWN_MS = 250_000_000_000_000  # a date has four digits for its year


def _date(utc_ms: int) -> str:
    return date_in_figures(local_time(min(utc_ms, _LAST_SHOWN_MS), 0))


def warnings_about(name: str, dates: ArrivingDates) -> list[str]:
    ahead = _(
        "Some of {name}'s work is dated {date}, which is in the future, so it counts as done "
        "today. Check the date on their computer, and on this one."
    )
    behind = _(
        "Some of {name}'s work is dated {date}, which is too long ago to be right. It is kept, "
        "but it does not count as recent work. Check the date on their computer."
    )
    found = ((ahead, dates.furthest_ahead_ms), (behind, dates.furthest_behind_ms))
    return [text.format(name=name, date=_date(ms)) for text, ms in found if ms is not None]


def own_clock_warning(now: datetime | None) -> str:
    if now is None or is_believable(now):
        return ""
    text = _("This computer says that today is {date}, which cannot be right. Correct its date.")
    return text.format(date=date_in_figures(now))
