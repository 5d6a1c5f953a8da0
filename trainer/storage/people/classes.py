"""The classes that are taught from this computer, and those that its trainees have joined."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from trainer.engine.errors import InputError
from trainer.engine.figures import number_text
from trainer.engine.rules.house import Rules
from trainer.engine.rules.writing import rules_to_document
from trainer.language import _
from trainer.storage.database.connection import Database
from trainer.storage.database.settings import save_setting, setting
from trainer.storage.ids import new_id
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.training.classroom.school_class import MOST_MEMBERS, SchoolClass

_DECODER = msgspec.json.Decoder(SchoolClass)
_HANDED_OUT = "class file of "


class Classes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[SchoolClass]:
        """Oldest first."""
        return self._select("ORDER BY rowid")

    def taught_here(self) -> list[SchoolClass]:
        return self._select("WHERE is_taught_here ORDER BY rowid")

    def find(self, class_id: str) -> SchoolClass | None:
        return next(iter(self._select("WHERE id = ?", class_id)), None)

    def is_taught_here(self, school_class: SchoolClass) -> bool:
        query = "SELECT 1 FROM classes WHERE id = ? AND is_taught_here"
        return bool(self._database.rows(query, [school_class.id]))

    def revision_handed_out(self, school_class: SchoolClass) -> int | None:
        """The latest for which trainees need no new class file. None if none was saved here."""
        saved = setting(self._database, _HANDED_OUT + school_class.id)
        return int(saved) if saved else None

    def note_handed_out(self, school_class: SchoolClass) -> None:
        save_setting(self._database, _HANDED_OUT + school_class.id, str(school_class.revision))

    def add(self, name: str, rules: Rules, instructor: str = "") -> SchoolClass:
        school_class = SchoolClass(
            id=new_id(),
            name=name,
            instructor=instructor,
            rules_id=rules.id,
            rules_document=rules_to_document(rules),
        )
        with self._database.transaction() as connection:
            values = (school_class.id, _text(school_class))
            connection.execute("INSERT INTO classes VALUES (?, TRUE, ?)", values)
        return school_class

    def change(self, school_class: SchoolClass, **fields: object) -> SchoolClass:
        """Changes the stored copy, whatever has happened to it since this one was read."""
        with self._database.transaction() as connection:
            stored = self.find(school_class.id) or school_class
            changed = replace(stored, **fields, revision=stored.revision + 1)
            values = (_text(changed), changed.id)
            connection.execute("UPDATE classes SET record = ? WHERE id = ?", values)
        return changed

    def enrol(self, school_class: SchoolClass, trainees: Iterable[Trainee]) -> SchoolClass:
        stored = self.find(school_class.id) or school_class
        already = {*self.members_of(stored), self.instructor_of(stored)}
        new = dict.fromkeys(each.id for each in trainees if each not in already)
        if len(stored.members) + len(new) > MOST_MEMBERS:
            problem = _("a class can have at most {most} trainees")
            raise InputError(problem.format(most=number_text(MOST_MEMBERS)))
        return self.change(stored, members=(*stored.members, *new)) if new else stored

    def withdraw(self, school_class: SchoolClass, trainees: Iterable[Trainee]) -> SchoolClass:
        """They leave the class, and their records stay."""
        stored, people = self.find(school_class.id) or school_class, Trainees(self._database)
        leaving = {each for trainee in trainees for each in people.ids_of(trainee)}
        staying = tuple(each for each in stored.members if each not in leaving)
        return self.change(stored, members=staying) if staying != stored.members else stored

    def delete(self, school_class: SchoolClass) -> None:
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM classes WHERE id = ?", [school_class.id])

    def save_copy(self, school_class: SchoolClass, *, is_taught_here: bool = False) -> None:
        """Stores it exactly as it is. A class that was taught here still is."""
        with self._database.transaction() as connection:
            connection.execute(
                "INSERT INTO classes VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
                " record = excluded.record,"
                " is_taught_here = is_taught_here OR excluded.is_taught_here",
                (school_class.id, is_taught_here, _text(school_class)),
            )

    def instructor_of(self, school_class: SchoolClass) -> Trainee | None:
        """The instructor's own record here, if they have one. It goes by their name."""
        people = Trainees(self._database)
        named = people.named(school_class.instructor) if school_class.instructor else None
        is_member = named and not set(people.ids_of(named)).isdisjoint(school_class.members)
        return None if is_member else named

    def instructors(self) -> list[Trainee]:
        return list(dict.fromkeys(filter(None, map(self.instructor_of, self.all()))))

    def all_but_instructors(self) -> list[Trainee]:
        instructors = self.instructors()
        return [each for each in Trainees(self._database).all() if each not in instructors]

    def members_of(self, school_class: SchoolClass) -> list[Trainee]:
        """By name. An id finds its trainee even after they were merged with another."""
        listed, ids = frozenset(school_class.members), set(school_class.members)
        others = self._database.rows("SELECT id, trainee FROM trainee_ids")
        ids.update(trainee for other, trainee in others if other in listed)
        return [trainee for trainee in Trainees(self._database).all() if trainee.id in ids]

    def joined_by(self, trainee: Trainee) -> list[SchoolClass]:
        ids = set(Trainees(self._database).ids_of(trainee))
        return [each for each in self.all() if not ids.isdisjoint(each.members)]

    def _select(self, clause: str, *values: object) -> list[SchoolClass]:
        rows = self._database.rows(f"SELECT record FROM classes {clause}", values)
        return [_DECODER.decode(record) for (record,) in rows]


def _text(school_class: SchoolClass) -> str:
    return msgspec.json.encode(school_class).decode()
