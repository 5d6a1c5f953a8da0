"""Takes in a progress file: finds whose each record is, adds it, and opens what is sealed."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import datetime
from itertools import groupby
from operator import itemgetter

from msgspec.structs import replace

from trainer.engine.errors import InputError
from trainer.engine.figures import number_text
from trainer.engine.rules.house import Rules
from trainer.engine.words import sentences
from trainer.language import _, ngettext
from trainer.storage.classroom import parcels
from trainer.storage.classroom.deleting import bring_back
from trainer.storage.classroom.receiving import Received, open_held_parcels
from trainer.storage.classroom.teaching import tell_classes_about
from trainer.storage.database.connection import Database
from trainer.storage.exchange.clock_warnings import own_clock_warning
from trainer.storage.exchange.imported import Imported, Work
from trainer.storage.exchange.merging import Merger
from trainer.storage.exchange.packing import errors_naming
from trainer.storage.exchange.progress_format import Person, RuleSet, Undo
from trainer.storage.exchange.progress_reader import ProgressFile
from trainer.storage.exchange.progress_writer import ReportProgress
from trainer.storage.ids import new_id
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.records.logged import LoggedAttempt
from trainer.storage.records.snapshots import is_hash_of, save_snapshot
from trainer.storage.records.ticks import save_ticks
from trainer.storage.records.wrong_clocks import ArrivingDates
from trainer.storage.rules.library import RuleLibrary, is_reserved
from trainer.training.classroom.school_class import Presence


def deleted_ids(database: Database) -> dict[str, bool]:
    """Returns the ids that a class has deleted, and whether this computer can bring each back."""
    classes = Classes(database)
    return {
        member: presence is Presence.DELETED and classes.has_key(each)
        for each in classes.known()
        for member, presence in each.gone.items()
    }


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


class ProgressImporter:
    def __init__(
        self,
        database: Database,
        result: Imported,
        apart: Collection[str],
        together: Collection[str],
        now: datetime | None,
    ) -> None:
        """Sets up an import that reports to `result`. The rest is as `Importer` takes it."""
        self._database, self._result, self._now = database, result, now
        self._apart, self._together = apart, together
        self._trainees, self._library = Trainees(database), RuleLibrary(database.folder)
        self.rules_to_save: list[Rules] = []

    def _owner(self, person: Person, undo: Undo | None) -> Trainee | None:
        """Returns whose work it is. None for someone who was deleted, and stays deleted."""
        trainees, deleted = self._trainees, deleted_ids(self._database)
        owner = trainees.with_any_id(person.ids)
        if owner is None and (may_return := [deleted[e] for e in person.ids if e in deleted]):
            if undo is None or not all(may_return):
                return None
            ids = [new_id()] if undo.is_of_a_merge else person.ids
            owner = trainees.add(trainees.unused_name(person.name), ids[0])
            trainees.add_ids(owner, ids)
            bring_back(self._database, undo, person.ids, owner)
            return owner
        owner = owner or self._namesake(person)
        owner = owner or trainees.add(trainees.unused_name(person.name), person.ids[0])
        trainees.add_ids(owner, person.ids)
        trainees.add_known_as(owner, person.known_as)
        return owner

    def _namesake(self, person: Person) -> Trainee | None:
        """Returns the trainee of the same name. In a class, someone must have said they are one."""
        trainees = self._trainees
        if person.ids[0] in self._together:
            return trainees.answering_to(person.name) or trainees.like(person.name)
        found = None if person.ids[0] in self._apart else trainees.answering_to(person.name)
        return None if found and trainees.is_in_a_class(found) else found

    def take(self, file: ProgressFile, report: ReportProgress) -> str:
        here_before = {each.id for each in self._trainees.all()}
        owners = [self._owner(person, file.undo) for person in file.people]
        mergers = [Merger(self._database, each, self._now) if each else None for each in owners]
        self._add_attempts(file, mergers, report)
        lines = []
        for merger, person in zip(mergers, file.people, strict=True):
            if merger is None:
                skipped = _("{name} has been deleted from the class, so their work is left out.")
                lines += self._noted([skipped.format(name=person.name)])
                continue
            owner, is_new = merger.owner, merger.owner.id not in here_before
            brought = self._adopt(merger, person)
            lines.append(_merged_text(owner, merger.new_attempts, person.attempts, is_new=is_new))
            self._result.work.append(Work(owner, merger.new_attempts, merger.new_auditions, is_new))
            notes = [_("The rules {id} came with it.").format(id=rules.id) for rules in brought]
            lines += self._noted([*notes, *merger.warnings])
        tell_classes_about(self._database, [owner for owner in owners if owner])
        if file.sealed or file.undo:
            lines += self._take_sealed(file)
        if not lines:
            lines += self._noted([_("{file} holds no trainees.").format(file=file.path.name)])
        if (warning := own_clock_warning(self._now)) and warning not in self._result.notes:
            lines += self._noted([warning])
        return sentences(*lines)

    def _noted(self, notes: list[str]) -> list[str]:
        self._result.notes += notes
        return notes

    def _add_attempts(
        self, file: ProgressFile, mergers: Sequence[Merger | None], report: ReportProgress
    ) -> None:
        count, read = sum(person.attempts for person in file.people), 0

        def reported(
            batches: Iterable[tuple[int, list[LoggedAttempt]]],
        ) -> Iterator[list[LoggedAttempt]]:
            nonlocal read
            for _whose, batch in batches:
                yield batch
                read += len(batch)
                report(read / count)

        for merger, person in zip(mergers, file.people, strict=True):
            if merger:
                merger.add_rules(person)
        for whose, batches in groupby(file.batches(), itemgetter(0)):
            if merger := mergers[whose]:
                # The bar stands still while a log is rebuilt, but Cancel must still work.
                merger.add_attempts(reported(batches), lambda _done: report(read / count))

    def _adopt(self, merger: Merger, person: Person) -> list[Rules]:
        """Adds all but the attempts. Returns the house rules that came with them."""
        dates = merger.dates
        merger.add_the_rest(person)
        ticks = [replace(tick, utc_ms=dates.counted(tick.utc_ms)) for tick in person.ticks]
        save_ticks(self._database, merger.owner, ticks)
        opened_ms, brought = dates.counted(person.last_opened_ms), []
        for rule_set in person.house_rules:
            if self._claims_its_id(rule_set, opened_ms, dates):
                self.rules_to_save.append(rule_set.rules)
                brought.append(rule_set.rules)
        self._result.trainees.append(merger.owner)
        return brought

    def _take_sealed(self, file: ProgressFile) -> list[str]:
        """Opens what this computer has a key or a code for, and holds the rest."""
        database, lines = self._database, []
        with errors_naming(file.path, _("the file is damaged, or is not a progress file")):
            sealed = list(map(parcels.read_parcel, file.sealed))
        for parcel in sealed:
            parcels.hold(database, parcel)
        for school_class in (each for each in Classes(database).known() if each.public_key):
            got = Received(school_class)
            open_held_parcels(database, got, self._now)
            if got.problems:
                raise InputError(
                    f"{file.path}: {_('the file is damaged, or is not a progress file')}"
                )
            self._result.work += got.work
            for work in got.work:
                text = ngettext(
                    "{name}: {new} new attempt that was sealed.",
                    "{name}: {new} new attempts that were sealed.",
                    work.new_attempts,
                )
                lines.append(
                    text.format(name=work.trainee.name, new=number_text(work.new_attempts))
                )
            lines += self._noted(got.notes)
        if not {each.id for each in sealed}.isdisjoint(each.id for each in parcels.held(database)):
            kept = _(
                "Some work in {file} is sealed. It is kept, and opens with the class key "
                "or its trainee's personal code."
            )
            lines += self._noted([kept.format(file=file.path.name)])
        return lines

    def _claims_its_id(self, brought: RuleSet, used_ms: int, dates: ArrivingDates) -> bool:
        """Claims the id for rules that came with a trainee, and returns whether to save them.

        Among versions that came with trainees, the latest used wins, whatever the order.
        Rules that were put on this computer in any other way are never replaced.
        """
        rules = brought.rules
        if is_reserved(rules.id) or not self._library.can_hold(rules.id):
            return False
        database, claim = self._database, (used_ms, brought.snapshot.hash)
        holder = database.rows("SELECT used_ms, hash FROM rules_brought WHERE id = ?", [rules.id])
        waiting = any(each.id == rules.id for each in self.rules_to_save)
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
