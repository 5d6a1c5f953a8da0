"""Choosing the rows of any number of trainees with one parameter."""

from collections.abc import Iterable

import msgspec

from trainer.storage.people.trainees import Trainee

IS_AMONG = "trainee IN (SELECT value FROM json_each(?))"


def ids_of(trainees: Iterable[Trainee]) -> str:
    """The value for `IS_AMONG`."""
    return msgspec.json.encode([trainee.id for trainee in trainees]).decode()
