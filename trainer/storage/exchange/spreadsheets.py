"""CSV files that Excel opens correctly."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from io import TextIOWrapper
from pathlib import Path

from msgspec.structs import replace

from trainer.engine.money import in_units
from trainer.storage.database.connection import Database
from trainer.storage.files import replacing
from trainer.storage.people.trainees import Trainee
from trainer.storage.records.attempts import entries
from trainer.storage.records.withheld import withheld_sittings
from trainer.training.model.attempt import Mode
from trainer.training.model.question import Question, question_from_json

Cell = str | int | float

_ATTEMPT_HEADER = (
    *("trainee", "time", "rules", "drill", "skill", "player", "dealer"),
    *("answer", "expected", "correct", "seconds", "grade", "cost", "mode", "mistake"),
)


def _inert(cell: Cell) -> Cell:
    """Puts an apostrophe before text that starts like a formula, which a spreadsheet would run."""
    risky = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if risky else cell


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> int:
    """Writes a CSV file, and returns how many rows follow the header."""
    written = 0
    with replacing(path) as file:
        # Excel reads UTF-8 only when it starts with a byte order mark.
        text = TextIOWrapper(file, "utf-8-sig", newline="")
        writer = csv.writer(text)
        writer.writerow(header)
        for row in rows:
            writer.writerow(map(_inert, row))
            written += 1
        text.detach()
    return written


def export_attempts(database: Database, trainees: Sequence[Trainee], path: Path) -> int:
    rows = (row for trainee in trainees for row in _attempt_rows(database, trainee))
    return write_csv(path, _ATTEMPT_HEADER, rows)


def _attempt_rows(database: Database, trainee: Trainee) -> Iterator[Sequence[Cell]]:
    withheld = tuple(withheld_sittings(database, trainee))
    for entry in entries(database, trainee):
        attempt = entry.attempt
        question = question_from_json(attempt.question)
        if attempt.id.startswith(withheld):  # the row stays, so that the counts are right
            question = Question(attempt.drill)
            attempt = replace(attempt, skill="", answer="", expected="", cost=0, mistake="")
        yield (
            trainee.name,
            attempt.time.isoformat(timespec="seconds"),
            entry.rules.id,
            attempt.drill,
            attempt.skill,
            " ".join(question.player),
            " ".join(question.dealer_showing),
            attempt.answer,
            attempt.expected,
            int(attempt.grade.is_right),
            attempt.taken_ms / 1000,
            attempt.grade,
            in_units(attempt.cost),
            Mode.RETRY if attempt.retry_of else attempt.mode,
            attempt.mistake,
        )
