"""Trainees' whole records in one file: gzip of JSON lines, a header and then the attempts."""

import gzip
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from trainer.engine.errors import InputError
from trainer.engine.rules.house import Rules
from trainer.storage.database.connection import Database
from trainer.storage.files import cause, replacing
from trainer.storage.people.names import tidy_name
from trainer.storage.people.preferences import Preferences
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.records.attempts import rows_of
from trainer.storage.records.auditions import auditions_of
from trainer.storage.records.derived import rules_used
from trainer.storage.records.moved_runs import moved_to
from trainer.storage.records.snapshots import rules_from_snapshot, snapshot
from trainer.storage.rules.library import BUILT_IN, LARGEST_FILE, RuleLibrary
from trainer.training.audition.result import AuditionResult
from trainer.training.audition.spec import spec_from_code
from trainer.training.questions.question import question_from_json
from trainer.training.results.attempt import Attempt, Moment
from trainer.training.runs.markers import MARKERS

SUFFIX = ".3ct"
KIND = "three-card-trainer progress"
FORMAT = 1
MOST_ATTEMPTS = 5_000_000
LONGEST_HEADER = 16 * 1024 * 1024
LONGEST_LINE = 16 * 1024
MOST_EXPANSION = 100  # real files grow about tenfold
_ROOM_FOR_ANY = 1024 * 1024
_BATCH = 1000

Id = Annotated[str, Meta(min_length=1, max_length=255)]
RunId = Annotated[str, Meta(pattern=r"^[0-9a-f]{24}$")]
AttemptRow = tuple[int, Moment, Attempt]  # the rules' place in the header, and the sequence
ReportProgress = Callable[[float], object]  # told the share done; raises to cancel


class _Stamp(Struct):
    kind: str
    format: int


class RuleSet(Struct, frozen=True):
    id: Id
    document: msgspec.Raw  # decoded only once its size is known

    @property
    def rules(self) -> Rules:
        if len(self.document) > LARGEST_FILE:
            raise InputError("holds rules larger than any rule file")
        return rules_from_snapshot(bytes(self.document).decode(), self.id)

    @staticmethod
    def of(rules: Rules) -> "RuleSet":
        return RuleSet(rules.id, msgspec.Raw(snapshot(rules)[1]))


class Person(Struct):
    ids: Annotated[list[Id], Meta(min_length=1, max_length=1000)]  # all that this person has had
    name: str
    preferences: Preferences
    last_opened_ms: Annotated[int, Meta(ge=0, lt=2**53)]
    dealt_under: Annotated[list[RuleSet], Meta(max_length=1000)]
    house_rules: Annotated[list[RuleSet], Meta(max_length=1000)]
    sittings: list[AuditionResult]
    moved_here: dict[RunId, Moment]
    attempts: Annotated[int, Meta(ge=0, le=MOST_ATTEMPTS)]


class Header(_Stamp):
    people: Annotated[list[Person], Meta(max_length=2000)]  # their attempts follow, in this order


_ROW = msgspec.json.Decoder(AttemptRow)


def _person(database: Database, trainee: Trainee) -> Person:
    used = rules_used(database, trainee.id)
    trainees, library = Trainees(database), RuleLibrary(database.folder)
    preferences = trainees.preferences(trainee)
    wanted = {rules.id for rules, _ in used}
    house = {rules.id: rules for rules in library.listing()[0] if rules.id in wanted}
    try:  # the chosen rules may be a file anywhere, whose path means nothing on another computer
        chosen = library.find(preferences.rules)
        house[chosen.id] = chosen
        preferences = msgspec.structs.replace(preferences, rules=chosen.id)
    except InputError:
        preferences = msgspec.structs.replace(preferences, rules="")
    return Person(
        trainees.ids_of(trainee),
        trainee.name,
        preferences,
        trainees.last_opened_ms(trainee),
        [RuleSet.of(rules) for rules, _ in used],
        [RuleSet.of(house[each]) for each in house if each not in BUILT_IN],
        auditions_of(database, trainee),
        moved_to(database, trainee),
        sum(attempts for _, attempts in used),
    )


def export_progress(
    database: Database,
    trainees: Sequence[Trainee],
    path: Path,
    report: ReportProgress = lambda _: None,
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
        packed.write(encoder.encode(Header(KIND, FORMAT, people)) + b"\n")
        for trainee, person in zip(trainees, people, strict=True):
            places = {
                (each.id, snapshot(each.rules)[0]): n for n, each in enumerate(person.dealt_under)
            }
            rows = ((places[row[:2]], row[2], row[3:]) for row in rows_of(database, trainee))
            while batch := list(islice(rows, _BATCH)):
                packed.write(encoder.encode_lines(batch))
                done += len(batch)
                report(done / count)
    return count


class ProgressFile:
    """Reads one file. Whatever is wrong with it comes out as an error that names it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._opened() as packed:
            line = packed.readline(LONGEST_HEADER)
            self._check_expansion(packed)
            stamp = msgspec.json.decode(line, type=_Stamp)
            if stamp.kind != KIND:
                raise InputError("is not a progress file")
            if stamp.format > FORMAT:
                raise InputError("is from a newer version of the trainer: install that version")
            self.people = msgspec.json.decode(line, type=Header).people
            for person in self.people:
                person.name = tidy_name(person.name)
                for rule_set in person.dealt_under + person.house_rules:
                    _ = rule_set.rules
                for result in person.sittings:
                    spec_from_code(result.code)

    def batches(self) -> Iterator[tuple[int, list[AttemptRow]]]:
        """Each with the place in `people` of the person whose attempts they are."""
        with self._opened() as packed:
            packed.readline(LONGEST_HEADER)
            for whose, person in enumerate(self.people):
                for left in range(person.attempts, 0, -_BATCH):
                    lines = [packed.readline(LONGEST_LINE) for _ in range(min(left, _BATCH))]
                    self._check_expansion(packed)
                    yield whose, [_checked(person, _ROW.decode(line)) for line in lines]
            if packed.read(1):  # reading to the end is also what checks gzip's checksum
                raise InputError("is damaged: it holds more than it says")

    def _check_expansion(self, packed: gzip.GzipFile) -> None:
        if packed.tell() > _ROOM_FOR_ANY + MOST_EXPANSION * self._file.tell():
            raise InputError("expands far more than any real progress file")

    @contextmanager
    def _opened(self) -> Iterator[gzip.GzipFile]:
        try:
            with self.path.open("rb") as self._file, gzip.GzipFile(fileobj=self._file) as packed:
                yield packed
        except InputError as error:
            raise InputError(f"{self.path}: {error}") from None
        except (
            gzip.BadGzipFile,
            EOFError,
            zlib.error,
            ValueError,
            RecursionError,
            msgspec.MsgspecError,
        ):
            raise InputError(f"{self.path}: is damaged, or is not a progress file") from None
        except OSError as error:
            raise InputError(f"{self.path}: cannot be read: {cause(error)}") from None


def _checked(person: Person, row: AttemptRow) -> AttemptRow:
    place, _, attempt = row
    drill = question_from_json(attempt.question).drill
    if not 0 <= place < len(person.dealt_under) or drill != attempt.drill or drill not in MARKERS:
        raise InputError("is damaged: an attempt names rules or a drill that do not exist")
    return row
