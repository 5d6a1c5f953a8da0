"""Reads a progress file, which may be damaged or of any size."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, groupby, islice
from operator import itemgetter
from pathlib import Path

import msgspec

from trainer import __version__
from trainer.engine.errors import InputError
from trainer.engine.game import Game
from trainer.engine.games import game_for
from trainer.engine.rules.house import Rules
from trainer.language import _
from trainer.storage.exchange.attempt_checks import check_attempts
from trainer.storage.exchange.progress_checks import check_person, raise_if_too_large_or_new
from trainer.storage.exchange.progress_format import FORMAT, KIND, AttemptRow, Header, Person, Stamp
from trainer.storage.files import cause
from trainer.storage.people.names import tidy_name
from trainer.storage.records.logged import LoggedAttempt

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
            self.people = _people_in(line)
            for person in self.people:
                person.name = tidy_name(person.name)
                check_person(person)

    def batches(self) -> Iterator[tuple[int, list[LoggedAttempt]]]:
        """Each with the index in `people` of the person whose attempts they are."""
        with self._opened() as packed:
            packed.readline(LONGEST_HEADER)
            rows = chain.from_iterable(self._chunks(packed))
            for whose, person in enumerate(self.people):
                rule_sets = [
                    (each.rules, game_for(each.rules), each.snapshot.hash)
                    for each in person.dealt_under
                ]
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
            rest = packed.readline(LONGEST_LINE)
            if len(rest) == LONGEST_LINE and not rest.endswith(b"\n"):
                problem = _("the file holds an attempt larger than the limit of {limit} KB")
                raise InputError(problem.format(limit=LONGEST_LINE // 1024))
            yield _ROW.decode_lines(chunk + rest)

    def _check_expansion(self, packed: gzip.GzipFile) -> None:
        if packed.tell() > _ROOM_FOR_ANY + MOST_EXPANSION * self._file.tell():
            problem = _("the file expands to more than the limit of {limit} times its size")
            raise InputError(problem.format(limit=MOST_EXPANSION))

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


def _people_in(line: bytes) -> list[Person]:
    if len(line) == LONGEST_HEADER and KIND.encode() in line[:100] and not line.endswith(b"\n"):
        problem = _(
            "the file's people, auditions and activities take more than the limit of {limit} MB: "
            "export fewer people at a time"
        )
        raise InputError(problem.format(limit=LONGEST_HEADER // 1024**2))
    stamp = msgspec.json.decode(line, type=Stamp)
    if stamp.kind != KIND:
        raise InputError(_("this is not a progress file"))
    if stamp.format > FORMAT:
        problem = _(
            "the file is from a newer version of the trainer than this one, which is {version}: "
            "install the newer version"
        )
        raise InputError(problem.format(version=__version__))
    try:
        return msgspec.json.decode(line, type=Header).people
    except msgspec.ValidationError:
        raise_if_too_large_or_new(line)
        raise


def _checked(
    rule_sets: list[tuple[Rules, Game, str]], rows: list[AttemptRow]
) -> list[LoggedAttempt]:
    entries = []
    for index, under_these in groupby(rows, itemgetter(0)):
        if not 0 <= index < len(rule_sets):
            raise InputError(_("the file is damaged: an attempt names rules that do not exist"))
        rules, game, rules_hash = rule_sets[index]
        stretch = list(under_these)
        check_attempts(game, map(itemgetter(2), stretch))
        entries += [
            LoggedAttempt(rules, rules_hash, at, attempt) for _index, at, attempt in stretch
        ]
    return entries
