"""The classes that are taught from this computer, and those that its trainees have joined."""

import msgspec
from msgspec import Struct

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.training.classroom.school_class import SchoolClass

_DECODER = msgspec.json.Decoder(SchoolClass)


class HeldHere(Struct, frozen=True):
    """What this computer holds for a class. None of it travels."""

    is_taught_here: bool = False  # or was, and the class key is still to be made or typed
    class_key: str = ""
    folder: str = ""
    rules_file: str = ""  # the id that the class's rules have on this computer
    refused_keys: str = ""  # public keys that it has chosen not to move to, with spaces between
    synced_ms: int = 0


class Classes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[SchoolClass]:
        """Returns the classes that have not been deleted, oldest first."""
        return [each for each in self.known() if not each.is_deleted]

    def known(self) -> list[SchoolClass]:
        return self._select("ORDER BY rowid")

    def taught_here(self) -> list[SchoolClass]:
        """Returns the classes whose key is on this computer."""
        keyed = self._select("WHERE class_key != '' ORDER BY rowid")
        return [each for each in keyed if not each.is_deleted]

    def find(self, class_id: str) -> SchoolClass | None:
        return next(iter(self._select("WHERE id = ?", class_id)), None)

    def held_for(self, school_class: SchoolClass) -> HeldHere:
        query = f"SELECT {', '.join(HeldHere.__struct_fields__)} FROM classes WHERE id = ?"
        rows = self._database.rows(query, [school_class.id])
        return HeldHere(bool(rows[0][0]), *rows[0][1:]) if rows else HeldHere()

    def hold(self, school_class: SchoolClass, **fields: object) -> None:
        """Changes some fields of its `HeldHere`."""
        assert fields.keys() <= set(HeldHere.__struct_fields__)
        columns = ", ".join(f"{name} = ?" for name in fields)
        with self._database.transaction() as connection:
            values = (*fields.values(), school_class.id)
            connection.execute(f"UPDATE classes SET {columns} WHERE id = ?", values)

    def has_key(self, school_class: SchoolClass) -> bool:
        return bool(self.held_for(school_class).class_key)

    def save(self, school_class: SchoolClass) -> None:
        with self._database.transaction() as connection:
            connection.execute(
                "INSERT INTO classes (id, is_taught_here, record) VALUES (?, FALSE, ?) "
                "ON CONFLICT DO UPDATE SET record = excluded.record "
                "WHERE record != excluded.record",
                (school_class.id, msgspec.json.encode(school_class).decode()),
            )

    def instructor_of(self, school_class: SchoolClass) -> Trainee | None:
        """Returns the instructor's own record here, if they have one. It goes by their name."""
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
        """Returns a class's members by name. An id finds its trainee even after a merge."""
        return Trainees(self._database).with_ids(school_class.members)

    def applicants_to(self, school_class: SchoolClass) -> list[Trainee]:
        """Returns those who have asked to join, and have had no answer."""
        query = "SELECT trainee FROM applicants WHERE class = ?"
        asked = [each for (each,) in self._database.rows(query, [school_class.id])]
        return Trainees(self._database).with_ids(asked)

    def note_applicant(self, school_class: SchoolClass, trainee: Trainee) -> None:
        with self._database.transaction() as connection:
            row = (school_class.id, trainee.id)
            connection.execute("INSERT OR IGNORE INTO applicants VALUES (?, ?)", row)

    def everyone_of(self, school_class: SchoolClass) -> list[Trainee]:
        """Returns its members, those who have left it, and those who ask to join."""
        ids = [*school_class.members, *(each.id for each in school_class.roll)]
        return [*Trainees(self._database).with_ids(ids), *self.applicants_to(school_class)]

    def joined_by(self, trainee: Trainee) -> list[SchoolClass]:
        """Returns the classes whose homework they do."""
        ids = set(Trainees(self._database).ids_of(trainee))
        return [
            each
            for each in self.all()
            if not ids.isdisjoint(each.members) or trainee in self.applicants_to(each)
        ]

    def in_any(self) -> set[Trainee]:
        return {trainee for each in self.known() for trainee in self.everyone_of(each)}

    def taught_elsewhere(self) -> set[Trainee]:
        """Returns those whose work is theirs alone to see here, since no key to it is here."""
        ours, others = set[Trainee](), set[Trainee]()
        for each in self.known():
            held = self.held_for(each)
            # A class with no key yet is open on the computer that would make it.
            is_ours = held.class_key or (held.is_taught_here and not each.public_key)
            (ours if is_ours else others).update(self.everyone_of(each))
        return others - ours

    def require_in_our_charge(self, *trainees: Trainee) -> None:
        others = self.taught_elsewhere()
        for trainee in (each for each in trainees if each in others):
            problem = _("{name}'s class is taught from another computer: make the change there")
            raise InputError(problem.format(name=trainee.name))

    def _select(self, clause: str, *values: object) -> list[SchoolClass]:
        rows = self._database.rows(f"SELECT record FROM classes {clause}", values)
        return [_DECODER.decode(record) for (record,) in rows]
