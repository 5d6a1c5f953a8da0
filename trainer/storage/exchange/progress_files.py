"""Writes trainees' whole records to one file."""

import gzip
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path

import msgspec

from trainer.engine.errors import InputError
from trainer.storage.database.connection import Database
from trainer.storage.exchange.progress_format import KIND, Header, Person, RuleSet
from trainer.storage.files import replacing
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.records.activities import stored_activities
from trainer.storage.records.attempts import count_by_rules, rows_of
from trainer.storage.records.auditions import stored_auditions
from trainer.storage.records.moved_runs import moved_to
from trainer.storage.records.snapshots import load_snapshot, snapshot
from trainer.storage.records.ticks import ticks_of
from trainer.storage.rules.library import RuleLibrary, is_built_in, lasting_id

SUFFIX = ".3ct"
_BATCH = 1000

ReportProgress = Callable[[float], object]  # told the share done; raises to cancel


def _person(database: Database, trainee: Trainee) -> Person:
    used = count_by_rules(database, trainee)
    trainees, library = Trainees(database), RuleLibrary(database.folder)
    preferences = trainees.preferences(trainee)
    wanted = {rules_id for rules_id, _hash, _count in used}
    house = {rules.id: rules for rules in library.listing()[0] if rules.id in wanted}
    try:  # the chosen rules may be a file anywhere, whose path means nothing on another computer
        chosen = library.find(preferences.rules)
        house[chosen.id] = chosen
        preferences = msgspec.structs.replace(preferences, rules=lasting_id(chosen))
    except InputError:
        preferences = msgspec.structs.replace(preferences, rules="")
    return Person(
        trainees.ids_of(trainee),
        trainee.name,
        preferences,
        trainees.last_opened_ms(trainee),
        [RuleSet.of(rules_id, load_snapshot(database, each)) for rules_id, each, _count in used],
        [RuleSet.of(each, snapshot(house[each])) for each in house if not is_built_in(house[each])],
        [result for result, _position in stored_auditions(database, trainee)],
        moved_to(database, trainee),
        sum(count for _id, _hash, count in used),
        [record for record, _position in stored_activities(database, trainee)],
        known_as=trainees.known_as(trainee),
        ticks=ticks_of(database, trainee),
    )


def _oldest_format_for(people: Sequence[Person]) -> int:
    """So that an older trainer refuses only the files that it could not read."""
    results = (result for person in people for result in person.auditions)
    has_activities = any(person.activities for person in people)
    return 2 if has_activities or any(result.rules_document for result in results) else 1


def export_progress(
    database: Database,
    trainees: Sequence[Trainee],
    path: Path,
    report: ReportProgress = lambda share: None,
) -> int:
    """Returns how many attempts the file holds."""
    encoder = msgspec.json.Encoder()
    with (
        database.reading(),
        replacing(path) as file,
        gzip.GzipFile("", "wb", compresslevel=4, fileobj=file, mtime=0) as packed,
    ):
        people = [_person(database, trainee) for trainee in trainees]
        count, done = sum(person.attempts for person in people), 0
        packed.write(encoder.encode(Header(KIND, _oldest_format_for(people), people)) + b"\n")
        for trainee, person in zip(trainees, people, strict=True):
            indexes = {
                (each.id, each.snapshot.hash): n for n, each in enumerate(person.dealt_under)
            }
            rows = ((indexes[row[:2]], row[2], row[3:]) for row in rows_of(database, trainee))
            while batch := list(islice(rows, _BATCH)):
                packed.write(encoder.encode_lines(batch))
                done += len(batch)
                report(done / count)
    return count
