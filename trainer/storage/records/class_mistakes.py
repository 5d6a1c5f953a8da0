"""Gathers what a class has been getting wrong."""

from collections.abc import Sequence

import msgspec

from trainer.engine.game import Game
from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee
from trainer.storage.records.rebuilding import bring_up_to_date
from trainer.storage.records.snapshots import load_snapshot
from trainer.storage.records.tallies import last_believed
from trainer.training.classroom.school_class import SchoolClass, Thresholds
from trainer.training.classroom.tomorrow import RECENT_DAYS, LessonPoint, lesson_points
from trainer.training.model.tally import Tally


class _Counts(msgspec.Struct, gc=False):
    """The only part of a stored tally that is needed."""

    counts: dict[str, int] = {}


_COUNTS = msgspec.json.Decoder(_Counts)
_TIMES = "time"  # labels are stored in order, and these, which are half of them, come last


def recent_mistakes(
    database: Database,
    game: Game,
    trainees: Sequence[Trainee],
    school_class: SchoolClass | None,
    today: int,
) -> list[LessonPoint]:
    """Returns lesson points from the week up to the latest practice, so a holiday hides nothing."""
    bring_up_to_date(database)
    hashes = [
        each
        for (each,) in database.rows("SELECT DISTINCT hash FROM rules_used")
        if load_snapshot(database, each).rules("").game == game.rules.game
    ]
    theirs = (
        "FROM day_tallies WHERE trainee IN (SELECT value FROM json_each(?)) "
        "AND rules_hash IN (SELECT value FROM json_each(?))"
    )
    chosen = [msgspec.json.encode(each).decode() for each in ([t.id for t in trainees], hashes)]
    until = last_believed(today)
    [(latest,)] = database.rows(f"SELECT max(day) {theirs} AND day <= ?", [*chosen, until])
    since = min(latest or 0, today) - RECENT_DAYS
    lately = {trainee.id: Tally() for trainee in trainees}
    for trainee, row in database.rows(
        f"SELECT trainee, tally {theirs} AND day > ? AND day <= ?", [*chosen, since, until]
    ):
        counts = lately[trainee].counts
        for label, count in _COUNTS.decode(row).counts.items():
            if label >= _TIMES:
                break
            counts[label] = counts.get(label, 0) + count
    thresholds = school_class.thresholds if school_class else Thresholds()
    return lesson_points(game, lately, thresholds.standard)
