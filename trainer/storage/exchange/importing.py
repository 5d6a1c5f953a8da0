"""Takes in progress, class and rule files, and rosters. A file goes in whole or not at all."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from functools import partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from trainer.engine.errors import InputError
from trainer.engine.figures import number_text
from trainer.engine.rules.house import Rules
from trainer.engine.words import sentences
from trainer.language import _, ngettext
from trainer.storage.database.connection import Database, StorageError
from trainer.storage.exchange.class_files import is_class_file
from trainer.storage.exchange.class_opening import open_class_file
from trainer.storage.exchange.clock_warnings import own_clock_warning, warnings_about
from trainer.storage.exchange.imported import Imported, Work
from trainer.storage.exchange.progress_files import ReportProgress
from trainer.storage.exchange.progress_format import Person, RuleSet
from trainer.storage.exchange.progress_reader import ProgressFile
from trainer.storage.exchange.roster_reader import NO_OPTIONS, RosterOptions
from trainer.storage.exchange.roster_rows import RosterName
from trainer.storage.exchange.rosters import import_roster, is_roster, roster_summary
from trainer.storage.people.names import likeness, name_key
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.records.activities import save_activity
from trainer.storage.records.arriving import Arrivals
from trainer.storage.records.auditions import audition_count, save_audition
from trainer.storage.records.moved_runs import move_runs
from trainer.storage.records.positions import with_positions
from trainer.storage.records.snapshots import is_hash_of, save_snapshot
from trainer.storage.records.ticks import save_ticks
from trainer.storage.records.wrong_clocks import ArrivingDates
from trainer.storage.rules.library import RuleLibrary, is_reserved, read_rule_file
from trainer.storage.rules.rule_files import is_rule_file

_CACHE_KB = 128 * 1024


def _is_progress_file(path: Path) -> bool:
    return not is_rule_file(path) and not is_roster(path)


class NameMatch(Struct, frozen=True):
    name: str
    path: Path
    other_name: str  # of someone here, or in an earlier file
    is_exact: bool  # and not only alike


def name_matches(database: Database, paths: Sequence[Path]) -> dict[str, NameMatch]:
    """By id, those who may be someone else, though only their name says so."""
    trainees, matches = Trainees(database), {}
    here = {likeness(each.name): each.name for each in reversed(trainees.all())}
    arriving: dict[str, list[Person]] = {}
    for path in filter(_is_progress_file, paths):
        try:
            people = ProgressFile(path).people
        except InputError:
            continue  # the import itself says what is wrong
        for person in (each for each in people if not trainees.with_any_id(each.ids)):
            name, key = person.name, likeness(person.name)
            earlier = arriving.setdefault(key, [])
            if not any(set(each.ids) & set(person.ids) for each in earlier):
                namesake = trainees.answering_to(name)
                same = [each.name for each in earlier if name_key(each.name) == name_key(name)]
                exact = namesake.name if namesake else next(iter(same), "")
                if other := exact or here.get(key) or next((each.name for each in earlier), ""):
                    matches[person.ids[0]] = NameMatch(name, path, other, bool(exact))
            earlier.append(person)
    return matches


def _merged_text(trainee: Trainee, new: int, in_file: int, *, is_new: bool) -> str:
    if is_new:
        text = ngettext(
            "Added {name}: {new} new attempt of {all}.",
            "Added {name}: {new} new attempts of {all}.",
            new,
        )
    else:
        text = ngettext(
            "{name}: {new} new attempt of {all}.", "{name}: {new} new attempts of {all}.", new
        )
    return text.format(name=trainee.name, new=number_text(new), all=number_text(in_file))


def _report_again(report: ReportProgress, share: float, _done: int) -> None:
    """The bar stands still while a log is rebuilt, but Cancel must still work."""
    report(share)


class Importer:
    def __init__(
        self,
        database: Database,
        apart: Collection[str] = (),
        report: ReportProgress = lambda share: None,
        together: Collection[str] = (),
        approved: Mapping[Path, Sequence[RosterName]] = {},
        now: datetime | None = None,
        roster_options: RosterOptions = NO_OPTIONS,
    ) -> None:
        """`apart` has the ids of people who are not the trainees that share their names, and
        `together` of those who are the trainees with names like theirs. A roster that is not in
        `approved` is taken whole. Without `now`, no date is known to be in the future.
        """
        self._together, self._approved, self._now = together, approved, now
        self._database, self._apart, self._report = database, apart, report
        self._trainees, self._library = Trainees(database), RuleLibrary(database.folder)
        self._roster_options = roster_options
        self._result = Imported()
        self._rules_to_save: list[Rules] = []

    def take(self, paths: Sequence[Path]) -> Imported:
        """If `report` raises, nothing at all has changed."""
        result = self._result
        # With the usual 2 MB, a large file's pages are written out and read back again.
        self._database.rows(f"PRAGMA cache_size = -{_CACHE_KB}")
        self._database.rows("PRAGMA temp_store = MEMORY")  # for what undoes a statement or a file
        with self._database.transaction():
            for index, path in enumerate(paths):
                try:
                    with self._database.undone_on_error():
                        result.done.append(self._take(path, index, len(paths)))
                except StorageError:
                    raise
                except InputError as error:
                    result.refused.append(str(error))
                else:
                    result.taken.append(path)
            self._report(1)
            # Before the commit, so that a crash or a full disk leaves no class without its rules.
            for rules in [*self._rules_to_save, *result.rules]:
                self._library.save(rules)
        return result

    def _take(self, path: Path, index: int, count: int) -> str:
        self._report(index / count)
        if is_class_file(path):
            school_class, note = open_class_file(self._database, path, self._rules_to_save)
            self._result.classes.append(school_class)
            self._result.notes.append(note)
            return note
        if _is_progress_file(path):
            return self._merge(
                ProgressFile(path), lambda share: self._report((index + share) / count)
            )
        note = self._take_rules(path) if is_rule_file(path) else self._take_roster(path)
        self._result.notes.append(note)
        return note

    def _take_roster(self, path: Path) -> str:
        roster = import_roster(self._database, path, self._approved.get(path), self._roster_options)
        self._result.on_rosters += roster.trainees
        return roster_summary(path, roster)

    def _take_rules(self, path: Path) -> str:
        rules = read_rule_file(path)
        if any(each.id == rules.id and each != rules for each in self._result.rules):
            problem = _("{path}: another rule file here has the same name: rename one")
            raise InputError(problem.format(path=path))
        self._result.rules.append(rules)
        text = _("Rules {id}: {name}.")
        if self._library.own(rules.id) not in (None, rules):
            text = _(
                "Rules {id}: {name}. "
                "It replaces an earlier version, which is now in the backups folder."
            )
        return text.format(id=rules.id, name=rules.title)

    def _owner(self, person: Person) -> Trainee:
        trainees = self._trainees
        owner = trainees.with_any_id(person.ids)
        if owner is None and person.ids[0] not in self._apart:
            owner = trainees.answering_to(person.name)
        if owner is None and person.ids[0] in self._together:
            owner = trainees.like(person.name)
        owner = owner or trainees.add(trainees.unused_name(person.name), person.ids[0])
        trainees.add_ids(owner, person.ids)
        trainees.add_known_as(owner, person.known_as)
        return owner

    def _merge(self, file: ProgressFile, report: ReportProgress) -> str:
        here_before = self._trainees.all()
        owners = list(map(self._owner, file.people))
        dates = [ArrivingDates(self._database, owner, self._now) for owner in owners]
        added = self._add_attempts(file, owners, dates, report)
        lines = []
        for owner, person, their_dates, new in zip(owners, file.people, dates, added, strict=True):
            rules_before = len(self._rules_to_save)
            sat_before = audition_count(self._database, owner)
            self._adopt(owner, person, their_dates)
            sat = audition_count(self._database, owner) - sat_before
            lines.append(_merged_text(owner, new, person.attempts, is_new=owner not in here_before))
            self._result.work.append(Work(owner, new, sat, is_new=owner not in here_before))
            notes = [
                _("The rules {id} came with it.").format(id=rules.id)
                for rules in self._rules_to_save[rules_before:]
            ]
            notes += warnings_about(owner.name, their_dates)
            lines += notes
            self._result.notes += notes
        if not lines:
            lines.append(_("{file} holds no trainees.").format(file=file.path.name))
            self._result.notes += lines
        if (warning := own_clock_warning(self._now)) and warning not in self._result.notes:
            lines.append(warning)
            self._result.notes.append(warning)
        return sentences(*lines)

    def _add_attempts(
        self,
        file: ProgressFile,
        owners: Sequence[Trainee],
        dates: Sequence[ArrivingDates],
        report: ReportProgress,
    ) -> list[int]:
        """Returns how many were new, for each person."""
        for person in file.people:
            for rule_set in person.dealt_under:
                save_snapshot(self._database, rule_set.snapshot)
        count, read, added = sum(person.attempts for person in file.people), 0, [0] * len(owners)
        for whose, batches in groupby(file.batches(), itemgetter(0)):
            arrivals = Arrivals(self._database, owners[whose])
            for _whose, batch in batches:
                arrivals.add(dates[whose].placed(batch))
                read += len(batch)
                report(read / count)
            arrivals.finish(partial(_report_again, report, read / count))
            added[whose] = arrivals.added
        return added

    def _adopt(self, owner: Trainee, person: Person, dates: ArrivingDates) -> None:
        database, counted = self._database, dates.counted
        for result, position in with_positions(database, "sittings", person.auditions, dates):
            save_audition(database, owner, result, position)
        for record, position in with_positions(database, "activities", person.activities, dates):
            save_activity(database, owner, record, position)
        save_ticks(database, owner, [replace(t, utc_ms=counted(t.utc_ms)) for t in person.ticks])
        move_runs(database, {run: counted(ms) for run, ms in person.moved_here.items()}, owner)
        opened_ms = counted(person.last_opened_ms)
        if opened_ms > dates.counted_here(self._trainees.last_opened_ms(owner)):
            self._trainees.save_preferences(owner, person.preferences, opened_ms)
        for brought in person.house_rules:
            if self._claims_its_id(brought, opened_ms, dates):
                self._rules_to_save.append(brought.rules)
        self._result.trainees.append(owner)

    def _claims_its_id(self, brought: RuleSet, used_ms: int, dates: ArrivingDates) -> bool:
        """Among versions that came with trainees, the latest used wins, whatever the order.

        Rules that were put on this computer in any other way are never replaced.
        """
        rules = brought.rules
        if is_reserved(rules.id) or not self._library.can_hold(rules.id):
            return False
        database, claim = self._database, (used_ms, brought.snapshot.hash)
        holder = database.rows("SELECT used_ms, hash FROM rules_brought WHERE id = ?", [rules.id])
        waiting = any(each.id == rules.id for each in self._rules_to_save)
        if not waiting and self._library.has(rules.id):
            here = self._library.own(rules.id)
            if not here or not holder or not is_hash_of(database, holder[0][1], here):
                return False
        if holder and (waiting or self._library.has(rules.id)):
            [(held_ms, held_hash)] = holder
            if claim <= (dates.counted_here(held_ms), held_hash):
                return False
        save_snapshot(database, brought.snapshot)
        database.connection.execute(
            "REPLACE INTO rules_brought VALUES (?, ?, ?)", (rules.id, *claim)
        )
        return True
