"""The people who practise on this computer, and how each likes the trainer set."""

from collections.abc import Iterable, Sequence
from itertools import chain, count

import msgspec
from msgspec import Struct

from trainer.engine.errors import InputError, quoted
from trainer.language import _
from trainer.storage.database.connection import Database
from trainer.storage.ids import new_id
from trainer.storage.people.names import LONGEST_NAME, likeness, name_key, tidy_name
from trainer.storage.people.preferences import Preferences

Listing = tuple[str, str]  # the key of a name, and the badge that went with it, if any

# Someone opened while the clock was days ahead must not stay the latest for ever.
_LATEST_FIRST = "last_opened_ms > 1000 * strftime('%s', 'now', '+1 day'), last_opened_ms DESC"


class Trainee(Struct, frozen=True):
    id: str
    name: str


class Trainees:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Trainee]:
        return self._select("ORDER BY name_key")

    def latest_first(self) -> list[Trainee]:
        return self._select(f"ORDER BY {_LATEST_FIRST}, name_key")

    def last_opened(self) -> Trainee | None:
        return next(iter(self._select(f"ORDER BY {_LATEST_FIRST}, rowid LIMIT 1")), None)

    def named(self, name: str) -> Trainee | None:
        return next(iter(self._select("WHERE name_key = ?", name_key(tidy_name(name)))), None)

    def answering_to(self, name: str) -> Trainee | None:
        """Returns whoever has this name, or else had it before being renamed or merged."""
        clause = "WHERE id = (SELECT trainee FROM known_as WHERE name_key = ? ORDER BY badge)"
        return self.named(name) or next(iter(self._select(clause, name_key(name))), None)

    def like(self, name: str) -> Trainee | None:
        """Returns someone whose name differs from this at most by accents or word order."""
        wanted = likeness(name)
        return next((each for each in self.all() if likeness(each.name) == wanted), None)

    def known_as(self, trainee: Trainee) -> list[Listing]:
        query = "SELECT name_key, badge FROM known_as WHERE trainee = ? ORDER BY 1, 2"
        return self._database.rows(query, [trainee.id])

    def add_known_as(self, trainee: Trainee, listings: Sequence[Listing]) -> None:
        with self._database.transaction() as connection:
            rows = [(*each, trainee.id) for each in listings]
            connection.executemany("INSERT OR IGNORE INTO known_as VALUES (?, ?, ?)", rows)

    def require(self, name: str) -> Trainee:
        if trainee := self.named(name):
            return trainee
        problem = _("there is no trainee named {name} in {folder}")
        raise InputError(problem.format(name=quoted(name), folder=self._database.folder))

    def find_or_restore(self, trainee: Trainee) -> Trainee:
        """Finds a trainee, or puts back one whom a restored backup or an empty copy lacks."""
        if found := self.with_any_id([trainee.id]):
            return found
        with self._database.transaction():
            found = self.named(trainee.name) or self.add(trainee.name, trainee.id)
            self.add_ids(found, [trainee.id])
        return found

    def find_or_add(self, name: str) -> Trainee:
        with self._database.transaction():
            return self.named(name) or self.add(name)

    def add(self, name: str, trainee_id: str = "") -> Trainee:
        with self._database.transaction() as connection:
            self._check_unused(name)
            connection.execute(
                "INSERT INTO trainees (id, name, name_key) VALUES (?, ?, ?)",
                (trainee_id or new_id(), tidy_name(name), name_key(name)),
            )
            return self.require(name)

    def rename(self, trainee: Trainee, name: str) -> None:
        with self._database.transaction() as connection:
            if name_key(name) != name_key(trainee.name):
                self._check_unused(name)
            connection.execute(
                "UPDATE trainees SET name = ?, name_key = ? WHERE id = ?",
                (tidy_name(name), name_key(name), trainee.id),
            )

    def _check_unused(self, name: str) -> None:
        if namesake := self.named(name):
            problem = _("{name} is already here: add an initial or a number")
            raise InputError(problem.format(name=namesake.name))

    def unused_name(self, name: str) -> str:
        numbered = (f"{name[: LONGEST_NAME - 8]} ({number})" for number in count(2))
        return next(each for each in chain([name], numbered) if not self.named(each))

    def with_any_id(self, ids: Sequence[str]) -> Trainee | None:
        clause = "WHERE id = ? OR id = (SELECT trainee FROM trainee_ids WHERE id = ?)"
        return next((found for each in ids for found in self._select(clause, each, each)), None)

    def with_ids(self, ids: Iterable[str]) -> list[Trainee]:
        """Returns everyone who has one of these ids, or had it before a merge, by name."""
        wanted = "SELECT value FROM json_each(?1)"
        others = f"SELECT trainee FROM trainee_ids WHERE id IN ({wanted})"
        clause = f"WHERE id IN ({wanted} UNION {others}) ORDER BY name_key"
        return self._select(clause, msgspec.json.encode(list(ids)).decode())

    def by_every_id(self) -> dict[str, Trainee]:
        by_id = {each.id: each for each in self.all()}
        others = self._database.rows("SELECT id, trainee FROM trainee_ids")
        return {other: by_id[trainee] for other, trainee in others} | by_id

    def ids_of(self, trainee: Trainee) -> list[str]:
        rows = self._database.rows(
            "SELECT id FROM trainee_ids WHERE trainee = ? ORDER BY id", [trainee.id]
        )
        return [trainee.id, *(other for (other,) in rows)]

    def add_ids(self, trainee: Trainee, ids: Sequence[str]) -> None:
        with self._database.transaction() as connection:
            rows = [(each, trainee.id) for each in ids if not self.with_any_id([each])]
            connection.executemany("INSERT OR IGNORE INTO trainee_ids VALUES (?, ?)", rows)

    def is_in_a_class(self, trainee: Trainee) -> bool:
        """Says whether any class lists them or has their application, quickly enough for launch."""
        query = (
            "SELECT 1 FROM classes WHERE instr(record, ?1) "
            "UNION SELECT 1 FROM applicants WHERE trainee = ?1"
        )
        return any(self._database.rows(query, [each]) for each in self.ids_of(trainee))

    def last_opened_ms(self, trainee: Trainee) -> int:
        query = "SELECT last_opened_ms FROM trainees WHERE id = ?"
        [(opened_ms,)] = self._database.rows(query, [trainee.id])
        return int(opened_ms)

    def preferences(self, trainee: Trainee) -> Preferences:
        rows = self._database.rows("SELECT preferences FROM trainees WHERE id = ?", [trainee.id])
        return msgspec.json.decode(rows[0][0], type=Preferences) if rows else Preferences()

    def save_preferences(self, trainee: Trainee, preferences: Preferences, utc_ms: int) -> None:
        with self._database.transaction() as connection:
            connection.execute(
                "UPDATE trainees SET preferences = ?, last_opened_ms = ? WHERE id = ?",
                (msgspec.json.encode(preferences).decode(), utc_ms, trainee.id),
            )

    def _select(self, clause: str, *values: object) -> list[Trainee]:
        rows = self._database.rows(f"SELECT id, name FROM trainees {clause}", values)
        return [Trainee(*row) for row in rows]
