"""Brings this computer and a hand-in folder into agreement. Doing it twice changes nothing."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from pathlib import Path
from threading import Lock

from msgspec import Struct

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.classroom import receiving, rekeying
from trainer.storage.classroom.class_files import ClassFile
from trainer.storage.classroom.erasing import erase_leftovers
from trainer.storage.classroom.folder import HandInFolder
from trainer.storage.classroom.joining import open_class_file
from trainer.storage.classroom.keys import ClassKey
from trainer.storage.classroom.plain_hand_ins import collect_plain
from trainer.storage.classroom.sending import Sender
from trainer.storage.classroom.succession import Kinship, kinship, require_no_rivals, standing_files
from trainer.storage.classroom.teaching import TaughtClass
from trainer.storage.database.connection import Database, StorageError
from trainer.storage.database.scratch import Scratch
from trainer.storage.database.settings import save_setting, setting
from trainer.storage.exchange.clock_warnings import own_clock_warning
from trainer.storage.exchange.imported import Work
from trainer.storage.people.classes import Classes
from trainer.training.classroom.school_class import SchoolClass
from trainer.training.model.attempt import stamp

Report = Callable[[float], object]  # told the share done; raises to cancel

_ONE_AT_A_TIME = Lock()  # or two threads would each send what the folder lacks


class Synced(Struct):
    sent: int = 0  # files added to the folder
    received: int = 0  # files that were new to this computer
    answers_sent: int = 0
    work: list[Work] = []  # that came in
    done: list[SchoolClass] = []  # those that now agree with their folders
    changed: list[SchoolClass] = []
    notes: list[str] = []
    waiting: list[str] = []  # for each class that was not synced, why not
    problems: list[str] = []  # with single files
    missing: list[Path] = []  # folders that are out of reach
    started_again: list[ClassFile] = []  # classes here that the folder has under another key
    other_classes: list[ClassFile] = []  # in the folder, and not on this computer
    keys_made: list[tuple[SchoolClass, str]] = []

    @property
    def answers_received(self) -> int:
        return sum(each.new_attempts for each in self.work)


class Sync:
    """One round of syncing. Whatever it has done when it fails or is cancelled stays done."""

    def __init__(
        self,
        database: Database,
        now: datetime | None,
        report: Report = lambda share: None,
        *,
        may_change_rules: bool = True,
    ) -> None:
        """Sets up a sync. `may_change_rules` lets an edited rule file reach classes taught here."""
        self._database, self._classes = database, Classes(database)
        self._now, self._report, self._may_change_rules = now, report, may_change_rules
        self.result = Synced()

    def with_own_folders(self) -> Synced:
        """Syncs each class with the folder that this computer remembers for it."""
        by_folder: dict[Path, list[SchoolClass]] = {}
        for school_class in self._classes.known():
            if chosen := self._classes.held_for(school_class).folder:
                by_folder.setdefault(Path(chosen), []).append(school_class)
        for path, classes in by_folder.items():
            if (folder := HandInFolder(path)).is_within_reach:
                with _ONE_AT_A_TIME:
                    self._sync(folder, classes, may_make_keys=False)
            elif not all(each.is_deleted for each in classes):
                self.result.missing.append(path)
        return self._finish()

    def with_folder(self, path: Path, key: ClassKey | None = None) -> Synced:
        """Syncs with a folder and remembers it, joining or making a first key without asking."""
        folder = HandInFolder(path.resolve())
        files = standing_files(folder.class_files()[0])
        if key:
            self._teach_with(key, files)
        elif not any(self._classes.find(file.school_class.id) for file in files):
            require_no_rivals(files)
            for file in files:
                self._open(file)
        classes = [each for each in self._classes.known() if self._belongs(each, folder, files)]
        classes = classes or ([] if files else self._classes.all())  # a new folder for them all
        if not classes:
            problem = _("there is no class in {folder}, and none on this computer to put there")
            raise InputError(problem.format(folder=path))
        folder.mark()
        for school_class in classes:
            if self._classes.held_for(school_class).folder != str(folder.path):
                self._classes.hold(school_class, folder=str(folder.path))
        self._sync(folder, classes, may_make_keys=True)
        return self._finish()

    def _belongs(
        self, school_class: SchoolClass, folder: HandInFolder, files: Sequence[ClassFile]
    ) -> bool:
        """Says whether a class is to sync with this folder.

        An empty folder may stand in for a lost one. Another class's stick never does.
        """
        own = self._classes.held_for(school_class).folder
        if not own or Path(own) == folder.path:
            return True
        if files:
            return any(each.school_class.id == school_class.id for each in files)
        return not HandInFolder(Path(own)).is_within_reach

    def _open(self, file: ClassFile) -> SchoolClass:
        school_class, note = open_class_file(self._database, file)
        self.result.notes.append(note)
        self.result.changed.append(school_class)
        self.result.received += 1
        return school_class

    def _teach_with(self, key: ClassKey, files: Iterable[ClassFile]) -> None:
        found = [each for each in self._classes.known() if each.public_key == key.public_key]
        for file in (each for each in files if each.school_class.public_key == key.public_key):
            here = self._classes.find(file.school_class.id)
            if here and kinship(file.school_class, here) is Kinship.RIVAL:  # the key is the choice
                rekeying.move_to(self._database, here, file)
            found = found or [self._open(file)]
        if not found or found[0].public_key != key.public_key:
            raise InputError(_("that is not the key of any class in the folder: check each letter"))
        if not self._classes.has_key(found[0]):
            rekeying.enter_key(self._database, found[0], key)

    def _sync(
        self, folder: HandInFolder, classes: Sequence[SchoolClass], *, may_make_keys: bool
    ) -> None:
        files, problems = folder.class_files()
        self.result.problems += self._not_yet_told(folder, problems)
        others = (e for e in standing_files(files) if not self._classes.find(e.school_class.id))
        self.result.other_classes += others
        for school_class in classes:
            own = [each for each in files if each.school_class.id == school_class.id]
            try:
                keyed = self._with_its_key(school_class, own, may_make_keys=may_make_keys)
                if keyed and isinstance(self._database, Scratch):
                    self._only_send(keyed, folder)
                elif keyed:
                    self._exchange(school_class, keyed, folder, files)
            except StorageError:
                raise
            except InputError:
                folder.require()  # a stick that was pulled is the likeliest cause, and the plainest
                raise

    def _not_yet_told(self, folder: HandInFolder, problems: list[str]) -> list[str]:
        """Returns only the new problems, or a damaged class file would fail every sync."""
        name = f"problems in {folder.path}"
        told = setting(self._database, name) or ""
        if told != "\n".join(problems):
            save_setting(self._database, name, "\n".join(problems))
        return [each for each in problems if each not in told]

    def _with_its_key(
        self, school_class: SchoolClass, files: Sequence[ClassFile], *, may_make_keys: bool
    ) -> SchoolClass | None:
        """Returns the class once it is clear which key it is under, or else says why it waits."""
        held, result = self._classes.held_for(school_class), self.result
        passed = {"", school_class.public_key, *school_class.earlier_keys}
        passed.update(held.refused_keys.split())
        new = [each for each in standing_files(files) if each.school_class.public_key not in passed]
        is_retired = any(kinship(e.school_class, school_class) is Kinship.SUCCESSOR for e in new)
        if school_class.public_key and not is_retired:
            # Anyone can claim that the key was lost, so that alone stops nothing.
            claim = _(
                "Someone has started the class {name} again without its key. "
                "Open their class file only if the instructor did that: {file}"
            )
            result.notes += [claim.format(name=school_class.name, file=each.path) for each in new]
            result.started_again += new
            return school_class
        if school_class.public_key or new[1:]:
            result.started_again += new
            why = _(
                "The class {name} has been started again with a new key. "
                "Work waits on this computer until you open the new class file: {file}"
            )
            result.waiting.append(why.format(name=school_class.name, file=new[-1].path))
        elif new and not isinstance(self._database, Scratch):
            result.received += 1
            return rekeying.move_to(self._database, school_class, new[0])
        elif held.is_taught_here and may_make_keys:
            keyed = rekeying.give_first_key(self._database, school_class, files)
            result.keys_made.append((keyed, self._classes.held_for(keyed).class_key))
            return keyed
        else:
            why = _(
                "The class {name} has no key yet, so work cannot be sealed. It waits on this "
                "computer until the instructor has opened the class in this version of the trainer."
            )
            result.waiting.append(why.format(name=school_class.name))
        return None

    def _only_send(self, school_class: SchoolClass, folder: HandInFolder) -> None:
        """Sends work and takes none, so that a computer that cannot save still hands in."""
        receiving.index_folder(self._database, school_class, folder)
        sender = Sender(self._database, school_class, folder)
        sender.send_work(self._report)
        self.result.sent += sender.files
        self.result.answers_sent += sender.answers
        self.result.done.append(school_class)

    def _exchange(
        self,
        before: SchoolClass,
        school_class: SchoolClass,
        folder: HandInFolder,
        files: Sequence[ClassFile],
    ) -> None:
        database, result = self._database, self.result
        held = self._classes.held_for(school_class)
        own = [each for each in files if each.school_class.id == school_class.id]
        if held.class_key and self._may_change_rules:
            TaughtClass(database, school_class).follow_edited_rules()
        keyed = (each for each in own if each.school_class.public_key == school_class.public_key)
        more = [change for file in keyed for change in file.changes]
        got, plain = receiving.receive_changes(database, school_class, folder, more), []
        if held.class_key:
            plain = collect_plain(database, folder, files, got, self._now)
            plain += [each.path for each in own if not each.school_class.public_key]
            got.school_class = rekeying.sign_what_waits(database, got.school_class)
        elif held.is_taught_here:
            why = _("To teach the class {name} from this computer, give its class key.")
            result.notes.append(why.format(name=school_class.name))
        sender = Sender(database, got.school_class, folder)
        try:
            receiving.receive_work(  # first, so that a full stick can still be collected from
                database, folder, got, self._now, lambda s: self._report(s * 0.7)
            )
            receiving.open_held_parcels(database, got, self._now)
            sender.send_changes(own)
            sender.remove_the_deleted(own, got.unread)
            sender.send_work(lambda share: self._report(0.7 + share * 0.3))
            sender.pass_on_held_parcels(got.unread)
        finally:
            result.sent += sender.files
            result.answers_sent += sender.answers
            result.received += got.files
            result.work += got.work
            result.notes += got.notes
            result.problems += got.problems
            result.changed += [got.school_class] if got.school_class != before else []
        folder.require()
        for path in plain:
            folder.remove(path.name)
        result.done.append(got.school_class)
        if self._now:
            self._classes.hold(school_class, synced_ms=stamp(self._now)[0])

    def _finish(self) -> Synced:
        if not isinstance(self._database, Scratch):
            erase_leftovers(self._database, self._now)
        if self.result.work and (warning := own_clock_warning(self._now)):
            self.result.notes.append(warning)
        self.result.notes = list(dict.fromkeys(self.result.notes))
        return self.result
