"""Writes trainees' records, or chosen parts of them, in the form of a progress file."""

from collections.abc import Callable, Collection, Sequence
from itertools import islice
from typing import BinaryIO

import msgspec
from msgspec import Struct

from trainer.engine.errors import InputError
from trainer.storage.database.connection import Database
from trainer.storage.exchange.packing import packed
from trainer.storage.exchange.progress_format import FORMAT, KIND, Header, Person, RuleSet, Undo
from trainer.storage.people.preferences import Preferences
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.records import pieces
from trainer.storage.records.activities import stored_activities
from trainer.storage.records.attempts import count_by_rules, rows_of
from trainer.storage.records.auditions import stored_auditions
from trainer.storage.records.moved_runs import moves
from trainer.storage.records.snapshots import load_snapshot, snapshot
from trainer.storage.records.ticks import ticks_of
from trainer.storage.rules.library import RuleLibrary, is_built_in

_BATCH = 1000

ReportProgress = Callable[[float], object]  # told the share done; raises to cancel


class Portion(Struct, frozen=True):
    """The part of one trainee's record that goes into a file."""

    trainee: Trainee
    pieces: Collection[str] | None = None  # as `records.pieces` names them; None for all
    is_for_a_class: bool = False  # which has its own rules, roster and ticks

    def named(self, kind: str) -> list[str] | None:
        return None if self.pieces is None else pieces.of_kind(kind, self.pieces)


def write_progress(
    database: Database,
    portions: Sequence[Portion],
    file: BinaryIO,
    report: ReportProgress = lambda share: None,
    *,
    sealed: Sequence[bytes] = (),
    undo: Undo | None = None,
) -> int:
    """Writes the portions as a progress file, and returns how many attempts it wrote."""
    encoder = msgspec.json.Encoder()
    with database.reading():
        people = [_person(database, portion) for portion in portions]
        count, done = sum(person.attempts for person in people), 0
        file.write(packed(encoder.encode(Header(KIND, FORMAT, people, list(sealed), undo)) + b"\n"))
        for portion, person in zip(portions, people, strict=True):
            indexes = {(e.id, e.snapshot.hash): n for n, e in enumerate(person.dealt_under)}
            logged = rows_of(database, portion.trainee, portion.named(pieces.RUN))
            rows = ((indexes[row[:2]], row[2], row[3:]) for row in logged)
            while batch := list(islice(rows, _BATCH)):
                file.write(packed(encoder.encode_lines(batch)))
                done += len(batch)
                report(done / count)
    return count


def _person(database: Database, portion: Portion) -> Person:
    trainee, trainees = portion.trainee, Trainees(database)
    used = count_by_rules(database, trainee, portion.named(pieces.RUN))
    sittings = stored_auditions(database, trainee, portion.named(pieces.SITTING))
    activities = stored_activities(database, trainee, portion.named(pieces.ACTIVITY))
    moved, chosen = moves(database), portion.named(pieces.MOVE)
    person = Person(
        trainees.ids_of(trainee),
        trainee.name,
        msgspec.structs.replace(trainees.preferences(trainee), rules=""),
        trainees.last_opened_ms(trainee),
        [RuleSet.of(rules_id, load_snapshot(database, each)) for rules_id, each, _count in used],
        [],
        [result for result, _position in sittings],
        {run: ms for run, (owner, ms) in moved.items() if owner == trainee},
        sum(count for _id, _hash, count in used),
        [record for record, _position in activities],
    )
    for run in chosen or ():
        if (owner := moved[run][0]) != trainee:
            person.moved_away[run] = (trainees.ids_of(owner), moved[run][1])
    if not portion.is_for_a_class:
        wanted = {rules_id for rules_id, _hash, _count in used}
        person.preferences, person.house_rules = _with_their_rules(database, trainee, wanted)
        person.known_as, person.ticks = trainees.known_as(trainee), ticks_of(database, trainee)
    return person


def _with_their_rules(
    database: Database, trainee: Trainee, wanted: set[str]
) -> tuple[Preferences, list[RuleSet]]:
    library, preferences = RuleLibrary(database.folder), Trainees(database).preferences(trainee)
    house = {rules.id: rules for rules in library.listing()[0] if rules.id in wanted}
    try:  # the chosen rules may be a file anywhere, whose path means nothing on another computer
        chosen = library.find(preferences.rules)
        house[chosen.id] = chosen
        preferences = msgspec.structs.replace(preferences, rules=chosen.id)
    except InputError:
        preferences = msgspec.structs.replace(preferences, rules="")
    own = (rules for rules in house.values() if not is_built_in(rules))
    return preferences, [RuleSet.of(rules.id, snapshot(rules)) for rules in own]
