"""Choosing the rows of any number of trainees, or ids, with one parameter."""

from collections.abc import Iterable

import msgspec

from trainer.storage.people.trainees import Trainee

IS_AMONG = "trainee IN (SELECT value FROM json_each(?))"


def ids_of(trainees: Iterable[Trainee]) -> str:
    """Returns the trainees' ids as the value for `IS_AMONG`."""
    return msgspec.json.encode([trainee.id for trainee in trainees]).decode()


def among(column: str, values: Iterable[str] | None) -> tuple[str, list[str]]:
    """Returns a further condition and its value, which keep to these values. None allows any."""
    if values is None:
        return "", []
    return f" AND {column} IN (SELECT value FROM json_each(?))", [
        msgspec.json.encode(list(values)).decode()
    ]
