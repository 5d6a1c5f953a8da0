"""Takes in progress files, rule files and rosters. A file goes in whole or not at all."""

from collections.abc import Collection, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import astuple

from trainer.engine.errors import InputError, quoted
from trainer.engine.rules.house import Rules
from trainer.engine.words import counted, listed
from trainer.storage.database.connection import Database, StorageError
from trainer.storage.exchange.progress_files import Person, ProgressFile, ReportProgress
from trainer.storage.exchange.rosters import import_roster
from trainer.storage.files import folder_made
from trainer.storage.people.names import name_key
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.records import attempts as log
from trainer.storage.records.auditions import save_audition
from trainer.storage.records.moved_runs import move_runs
from trainer.storage.records.snapshots import save_snapshot, snapshot
from trainer.storage.rules.library import BUILT_IN, RuleLibrary, is_rule_file, read_rule_file

_CACHE_KB = 128 * 1024
_ROSTER_SUFFIXES = (".csv", ".tsv", ".txt")


class Imported(Struct):
    done: list[str] = []
    refused: list[str] = []
    rules: list[Rules] = []
    trainees: list[Trainee] = []


def _is_progress_file(path: Path) -> bool:
    if path.suffix.lower() == ".txt":  # an export can be given any name
        try:
            with path.open("rb") as file:
                return file.read(2) == b"\x1f\x8b"
        except OSError:
            return False
    return not is_rule_file(path) and path.suffix.lower() not in _ROSTER_SUFFIXES


def name_matches(database: Database, paths: Sequence[Path]) -> dict[str, str]:
    """Those who would join someone only because the name is the same: a description, by id."""
    trainees, matches = Trainees(database), {}
    arriving: dict[str, set[str]] = {}
    for path in filter(_is_progress_file, paths):
        try:
            people = ProgressFile(path).people
        except InputError:
            continue  # the import itself says what is wrong
        for person in (each for each in people if not trainees.with_any_id(each.ids)):
            earlier = arriving.setdefault(name_key(person.name), set())
            if earlier.isdisjoint(person.ids) and (earlier or trainees.named(person.name)):
                matches[person.ids[0]] = f"{person.name} ({path.name})"
            earlier.update(person.ids)
    return matches


class Importer:
    def __init__(
        self,
        database: Database,
        apart: Collection[str] = (),
        report: ReportProgress = lambda _: None,
    ) -> None:
        """`apart` has the ids of people who are not the trainees that share their names."""
        self._database, self._apart, self._report = database, apart, report
        self._trainees, self._library = Trainees(database), RuleLibrary(database.folder)
        self._result = Imported()
        self._rules_to_save: list[Rules] = []

    def take(self, paths: Sequence[Path]) -> Imported:
        """If `report` raises, nothing at all has changed."""
        result = self._result
        # With the usual 2 MB, a large file's pages are written out and read back again.
        self._database.rows(f"PRAGMA cache_size = -{_CACHE_KB}")
        with self._database.transaction():
            for place, path in enumerate(paths):
                try:
                    with self._database.undone_on_error():
                        result.done.append(self._take(path, place, len(paths)))
                except StorageError:
                    raise
                except InputError as error:
                    result.refused.append(str(error))
            self._report(1)
            if self._rules_to_save or result.rules:
                folder_made(self._library.folder)  # if it cannot be, nothing is committed
        for rules in [*self._rules_to_save, *result.rules]:
            self._library.save(rules)
        return result

    def _take(self, path: Path, place: int, count: int) -> str:
        self._report(place / count)
        if _is_progress_file(path):
            return self._merge(
                ProgressFile(path), lambda share: self._report((place + share) / count)
            )
        if is_rule_file(path):
            rules = read_rule_file(path)
            if any(each.id == rules.id and each != rules for each in self._result.rules):
                raise InputError(f"{path}: has the same name as another rule file here: rename one")
            self._result.rules.append(rules)
            before = self._library.own(rules.id)
            replaced = " It replaces an earlier version, which is now in the backups folder."
            return (
                f"Rules {rules.id}: {rules.name}.{replaced if before and before != rules else ''}"
            )
        roster = import_roster(self._database, path)
        added = f"added {listed(quoted(n) if ',' in n else n for n in roster.added) or 'nobody'}"
        return f"{path.name}: {added}" + (
            f"; skipped {listed(roster.skipped)}." if roster.skipped else "."
        )

    def _owner(self, person: Person) -> Trainee:
        trainees = self._trainees
        owner = trainees.with_any_id(person.ids)
        if owner is None and person.ids[0] not in self._apart:
            owner = trainees.named(person.name)
        owner = owner or trainees.add(trainees.unused_name(person.name), person.ids[0])
        trainees.add_ids(owner, person.ids)
        return owner

    def _merge(self, file: ProgressFile, report: ReportProgress) -> str:
        here_before = self._trainees.all()
        database, owners = self._database, list(map(self._owner, file.people))
        keys = [
            [
                (owner.id, each.id, save_snapshot(database, each.rules))
                for each in person.dealt_under
            ]
            for owner, person in zip(owners, file.people, strict=True)
        ]
        count, read, added = sum(person.attempts for person in file.people), 0, [0] * len(owners)
        for whose, batch in file.batches():
            rows = (
                (*keys[whose][place], order, *astuple(attempt)) for place, order, attempt in batch
            )
            added[whose] += database.connection.executemany(log.INSERT, rows).rowcount
            read += len(batch)
            report(read / count / 2)
        lines = []
        for owner, person, new in zip(owners, file.people, added, strict=True):
            if new:
                log.rebuild_statistics(
                    database, owner, lambda done: report(min(1, (1 + done / count) / 2))
                )
            shelved = len(self._rules_to_save)
            self._adopt(owner, person)
            who = owner.name if owner in here_before else f"Added {owner.name}"
            lines.append(f"{who}: {counted(new, 'new attempt')} of {person.attempts:,}.")
            lines += [f"It brings the rules {rules.id}." for rules in self._rules_to_save[shelved:]]
        return " ".join(lines) or f"{file.path.name}: nobody."

    def _adopt(self, owner: Trainee, person: Person) -> None:
        for result in person.sittings:
            save_audition(self._database, owner, result)
        move_runs(self._database, person.moved_here, owner)
        if person.last_opened_ms > self._trainees.last_opened_ms(owner):
            self._trainees.remember(owner, person.preferences, person.last_opened_ms)
        for rules in (each.rules for each in person.house_rules):
            if self._claims_its_id(rules, person.last_opened_ms):
                self._rules_to_save.append(rules)
        self._result.trainees.append(owner)

    def _claims_its_id(self, rules: Rules, used_ms: int) -> bool:
        """Among versions that came with trainees, the latest used wins, whatever the order.

        Rules that were put on this computer in any other way are never replaced.
        """
        if rules.id.lower() in BUILT_IN or not self._library.can_hold(rules.id):
            return False
        database, claim = self._database, (used_ms, snapshot(rules)[0])
        holder = database.rows("SELECT used_ms, hash FROM rules_brought WHERE id = ?", [rules.id])
        waiting = any(each.id == rules.id for each in self._rules_to_save)
        if not waiting and self._library.has(rules.id):
            here = self._library.own(rules.id)
            if not here or not holder or holder[0][1] != snapshot(here)[0]:
                return False
        if holder and (waiting or self._library.has(rules.id)) and claim <= holder[0]:
            return False
        database.connection.execute(
            "REPLACE INTO rules_brought VALUES (?, ?, ?)", (rules.id, *claim)
        )
        return True
