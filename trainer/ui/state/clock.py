"""The time, as the window reads it."""

from datetime import datetime

from trainer.training.model.attempt import day_of


def now() -> datetime:
    return datetime.now().astimezone()


def today() -> int:
    return day_of(now())
