"""Who is practising, under which rules, and how their answers reach the database."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime
from random import Random
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from trainer.engine.errors import InputError
from trainer.engine.games import game_for
from trainer.engine.rules.house import Rules
from trainer.storage.database.connection import DamagedError, Database, StorageError
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.records import attempts as log
from trainer.storage.rules.library import RuleLibrary
from trainer.training.results.attempt import Attempt, day_of, stamp

_RETRY_MS = 3000
_REMEMBER_MS = 250


Write = Callable[[Database], object]


def now() -> datetime:
    return datetime.now().astimezone()


def today() -> int:
    return day_of(now())


class State(QObject):
    changed = Signal()  # other rules or another trainee: every page starts afresh
    trouble = Signal(str)  # something the trainee should know; empty once it has passed

    def __init__(
        self,
        database: Database,
        trainee: Trainee,
        rules: str,
        seed: int | None,
        unsaved: list[Write],
    ) -> None:
        super().__init__()
        self.database = database
        self.trainees = Trainees(database)
        self.library = RuleLibrary(database.folder)
        self.trainee = trainee
        self.preferences = replace(self.trainees.preferences(trainee), rules=rules)
        self.game = game_for(self.library.find(rules))
        self.unsaved = unsaved
        self._in_trouble = False
        self._seed = seed
        self._runs_started: Counter[str] = Counter()
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self.save)
        # A moment later, so that no question waits for the disk.
        self._remember_soon = QTimer(self, singleShot=True)
        self._remember_soon.timeout.connect(self.remember)

    def prefer(self, **changes: Any) -> None:
        self.preferences = replace(self.preferences, **changes)
        self._remember_soon.start(_REMEMBER_MS)

    def remember(self) -> None:
        self._remember_soon.stop()
        try:
            self.trainees.remember(self.trainee, self.preferences, stamp(now())[0])
        except StorageError:
            self._remember_soon.start(_RETRY_MS)  # an unsaved answer is what raises the alarm

    def choose_rules(self, id_or_path: str) -> None:
        self.game = game_for(self.library.find(id_or_path))
        self.prefer(rules=id_or_path)
        self.changed.emit()

    def switch_to(self, trainee: Trainee) -> None:
        """Someone with no rules of their own, or none that can be read, takes those in use."""
        self.remember()
        self._sit(trainee)

    def reload(self) -> None:
        """After trainees or rules may have been imported, renamed or deleted."""
        self.remember()
        trainees = self.trainees
        still_here = trainees.with_any_id([self.trainee.id]) or trainees.last_opened()
        self._sit(still_here or trainees.find_or_add(self.trainee.name))

    def _sit(self, trainee: Trainee) -> None:
        own = self.trainees.preferences(trainee)
        for rules in (own.rules, self.preferences.rules, self.game.rules.game):
            try:
                self.game = game_for(self.library.find(rules))
            except InputError:
                continue
            self.trainee, self.preferences = trainee, own
            self.prefer(rules=rules)
            break
        self.changed.emit()

    def shuffler(self, purpose: str) -> Random:
        """With a seed, everyone's nth run of a drill gets the same deals, whatever came between."""
        if self._seed is None:
            return Random()
        name = f"{self._seed}/{self.game.rules.game}/{purpose}"
        self._runs_started[name] += 1
        return Random(f"{name}/{self._runs_started[name]}")

    def record(self, rules: Rules, attempts: Sequence[Attempt]) -> None:
        if attempts:
            self.keep(lambda database, trainee: log.record(database, trainee, rules, attempts))

    def keep(self, write: Callable[[Database, Trainee], object]) -> None:
        owner = self.trainee

        def for_its_owner(database: Database) -> None:
            # By now they may have been deleted in another window, or lost to a restored backup.
            trainees = Trainees(database)
            write(database, trainees.with_any_id([owner.id]) or trainees.find_or_add(owner.name))

        self.unsaved.append(for_its_owner)
        self.save()

    def save(self) -> bool:
        """Saves what is waiting. What cannot be saved is kept, and tried again shortly."""
        try:
            while self.unsaved:
                self.unsaved[0](self.database)
                del self.unsaved[0]
        except DamagedError:
            raise
        except StorageError as error:
            self._in_trouble = True
            self.trouble.emit(f"Your answers are not saved yet, so keep the trainer open: {error}.")
            self._retry.start()
            return False
        if self._in_trouble:
            self._in_trouble = False
            self.trouble.emit("")
        return True

    def stop(self) -> None:
        self._retry.stop()
        self._remember_soon.stop()
