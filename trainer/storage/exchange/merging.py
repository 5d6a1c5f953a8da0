"""Adds work from a file to a trainee's record. Work that is here already is passed over."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from msgspec.structs import replace

from trainer.storage.database.connection import Database
from trainer.storage.exchange.clock_warnings import warnings_about
from trainer.storage.exchange.progress_format import Person
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.records.activities import save_activity
from trainer.storage.records.arriving import Arrivals
from trainer.storage.records.auditions import audition_count, save_audition
from trainer.storage.records.logged import LoggedAttempt
from trainer.storage.records.moved_runs import move_runs
from trainer.storage.records.positions import with_positions
from trainer.storage.records.rebuilding import ReportDone
from trainer.storage.records.snapshots import save_snapshot
from trainer.storage.records.wrong_clocks import ArrivingDates


class Merger:
    """Merges one trainee's work. Their attempts go in first, since those place the rest in time."""

    def __init__(self, database: Database, owner: Trainee, now: datetime | None) -> None:
        self._database, self.owner = database, owner
        self.dates = ArrivingDates(database, owner, now)
        self.new_attempts = self.new_auditions = 0

    @property
    def warnings(self) -> list[str]:
        return warnings_about(self.owner.name, self.dates)

    def add_rules(self, person: Person) -> None:
        for rule_set in person.dealt_under:
            save_snapshot(self._database, rule_set.snapshot)

    def add_attempts(
        self, batches: Iterable[Sequence[LoggedAttempt]], report: ReportDone = lambda done: None
    ) -> None:
        arrivals = Arrivals(self._database, self.owner)
        for batch in batches:
            arrivals.add(self.dates.placed(batch))
        arrivals.finish(report)
        self.new_attempts += arrivals.added

    def add_the_rest(self, person: Person) -> None:
        database, owner, dates = self._database, self.owner, self.dates
        trainees, sat_before = Trainees(database), audition_count(database, owner)
        for result, position in with_positions(database, "sittings", person.auditions, dates):
            save_audition(database, owner, result, position)
        self.new_auditions += audition_count(database, owner) - sat_before
        for record, position in with_positions(database, "activities", person.activities, dates):
            save_activity(database, owner, record, position)
        move_runs(
            database, {run: dates.counted(ms) for run, ms in person.moved_here.items()}, owner
        )
        for run, (ids, moved_ms) in person.moved_away.items():
            if target := trainees.with_any_id(ids):
                move_runs(database, {run: dates.counted(moved_ms)}, target)
        opened_ms = dates.counted(person.last_opened_ms)
        if opened_ms > dates.counted_here(trainees.last_opened_ms(owner)):
            rules = person.preferences.rules or trainees.preferences(owner).rules
            trainees.save_preferences(owner, replace(person.preferences, rules=rules), opened_ms)
