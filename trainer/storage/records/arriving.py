"""Adds attempts from another computer to a trainee's log, with all that follows from them."""

from collections.abc import Sequence
from itertools import pairwise

from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee
from trainer.storage.records.folding import fold
from trainer.storage.records.logged import LoggedAttempt, insert_attempts, select_attempts
from trainer.storage.records.rebuilding import (
    ATTEMPTS_A_STEP,
    ReportDone,
    bring_up_to_date,
    rebuild_statistics,
)


class Arrivals:
    """Adds arriving attempts to one trainee's log.

    Usually they all come after what is here, and then are folded as they arrive.
    Only one that belongs in the middle of the log makes the whole log be read again.
    """

    def __init__(self, database: Database, trainee: Trainee) -> None:
        bring_up_to_date(database)
        self._database, self._trainee = database, trainee
        query = "SELECT coalesce(max(sequence), -1) FROM attempts WHERE trainee = ?"
        [(self._last,)] = database.rows(query, [trainee.id])
        self._unfolded: list[LoggedAttempt] = []
        self._needs_rebuilding = False
        self.added = 0

    def add(self, entries: Sequence[LoggedAttempt]) -> None:
        """Adds attempts to the log, passing over those that are here already."""
        added = insert_attempts(self._database, self._trainee.id, entries)
        self.added += added
        if not added or self._needs_rebuilding:
            return
        sequences = [self._last, *(entry.sequence for entry in entries)]
        if added < len(entries) or not all(a < b for a, b in pairwise(sequences)):
            clauses = "attempts WHERE trainee = ? AND sequence > ? ORDER BY sequence, id"
            entries = list(select_attempts(self._database, clauses, [self._trainee.id, self._last]))
        if len(entries) != added:
            self._needs_rebuilding = True
            return
        self._last = entries[-1].sequence
        self._unfolded += entries
        if len(self._unfolded) >= ATTEMPTS_A_STEP:
            self._fold()

    def finish(self, report: ReportDone) -> None:
        if self._needs_rebuilding:
            rebuild_statistics(self._database, self._trainee, report)
        elif self._unfolded:
            self._fold()

    def _fold(self) -> None:
        fold(self._database, self._trainee.id, self._unfolded)
        self._unfolded = []
