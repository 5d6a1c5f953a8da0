"""Reads a progress file, which may be damaged or of any size."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path

import msgspec

from trainer.engine.errors import InputError
from trainer.engine.rules.house import Rules
from trainer.language import _
from trainer.storage.exchange.progress_format import FORMAT, KIND, AttemptRow, Header, Stamp
from trainer.storage.files import cause
from trainer.storage.people.names import tidy_name
from trainer.storage.records.logged import LoggedAttempt
from trainer.training.audition.result import AuditionResult
from trainer.training.audition.wording import miss_notes
from trainer.training.questions.question import question_from_json
from trainer.training.runs.markers import MARKERS

LONGEST_HEADER = 16 * 1024 * 1024
LONGEST_LINE = 16 * 1024
MOST_EXPANSION = 100  # real files grow about tenfold
_ROOM_FOR_ANY = 1024 * 1024
_BATCH = 1000
_ROW = msgspec.json.Decoder(AttemptRow)


class ProgressFile:
    """Reads one file. Whatever is wrong with it comes out as an error that names it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._opened() as packed:
            line = packed.readline(LONGEST_HEADER)
            self._check_expansion(packed)
            stamp = msgspec.json.decode(line, type=Stamp)
            if stamp.kind != KIND:
                raise InputError(_("this is not a progress file"))
            if stamp.format > FORMAT:
                raise InputError(
                    _("the file is from a newer version of the trainer: install that version")
                )
            self.people = msgspec.json.decode(line, type=Header).people
            for person in self.people:
                person.name = tidy_name(person.name)
                for rule_set in person.dealt_under + person.house_rules:
                    rule_set.snapshot.rules(rule_set.id)
                for result in person.auditions:
                    _check_result(result)

    def batches(self) -> Iterator[tuple[int, list[LoggedAttempt]]]:
        """Each with the index in `people` of the person whose attempts they are."""
        with self._opened() as packed:
            packed.readline(LONGEST_HEADER)
            rows = chain.from_iterable(self._chunks(packed))
            for whose, person in enumerate(self.people):
                rule_sets = [(each.rules, each.snapshot.hash) for each in person.dealt_under]
                for left in range(person.attempts, 0, -_BATCH):
                    batch = list(islice(rows, min(left, _BATCH)))
                    if len(batch) < min(left, _BATCH):
                        raise EOFError
                    yield whose, _checked(rule_sets, batch)
            if next(rows, None):  # reading to the end is also what checks gzip's checksum
                raise InputError(_("the file is damaged: it holds more than it says"))

    def _chunks(self, packed: gzip.GzipFile) -> Iterator[list[AttemptRow]]:
        while chunk := packed.read(LONGEST_LINE):
            self._check_expansion(packed)
            yield _ROW.decode_lines(chunk + packed.readline(LONGEST_LINE))

    def _check_expansion(self, packed: gzip.GzipFile) -> None:
        if packed.tell() > _ROOM_FOR_ANY + MOST_EXPANSION * self._file.tell():
            raise InputError(_("the file expands far more than any real progress file"))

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
            problem = _("{path}: the file is damaged, or is not a progress file")
            raise InputError(problem.format(path=self.path)) from None
        except OSError as error:
            problem = _("{path}: the file cannot be read: {cause}")
            raise InputError(problem.format(path=self.path, cause=cause(error))) from None


def _check_result(result: AuditionResult) -> None:
    """Its misses are marked again when it is shown, which is too late to find that they cannot."""
    try:
        miss_notes(result)
    except (LookupError, AssertionError, StopIteration, TypeError, AttributeError):
        raise InputError(
            _("the file is damaged: an audition holds an answer that cannot be read")
        ) from None


def _checked(rule_sets: list[tuple[Rules, str]], rows: list[AttemptRow]) -> list[LoggedAttempt]:
    entries = []
    for index, sequence, attempt in rows:
        drill = question_from_json(attempt.question).drill
        if not 0 <= index < len(rule_sets) or drill != attempt.drill or drill not in MARKERS:
            raise InputError(
                _("the file is damaged: an attempt names rules or a drill that do not exist")
            )
        rules, rules_hash = rule_sets[index]
        entries.append(LoggedAttempt(rules, rules_hash, sequence, attempt))
    return entries
