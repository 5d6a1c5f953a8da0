"""The log of a class's changes, which is only added to until someone is deleted.

A change is an edit with a logical stamp, signed with the class key. Its id is its hash. Changes are
in order of stamp and then id, so every computer that has the same ones has the same class.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from itertools import dropwhile

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from trainer.storage.classroom.keys import ClassKey, verified
from trainer.storage.database.connection import Database
from trainer.training.classroom.edits import Edit, Enrolled, Upgraded
from trainer.training.classroom.school_class import Presence
from trainer.training.model.attempt import Count

_EDIT = msgspec.json.Decoder(Edit)


class _Change(Struct, frozen=True):
    stamp: Count
    about: str  # in the clear, so that any computer can remove it when they are deleted
    edit: bytes
    is_sealed: bool


def content_id(content: bytes) -> str:
    return sha256(content).hexdigest()[:24]


def _checked(public_key: str, signed: bytes) -> _Change:
    """Decodes a signed change. Raises `CryptoError` unless the class key signed it."""
    return msgspec.msgpack.decode(verified(public_key, signed), type=_Change)


def opened_publicly(public_key: str, changes: Iterable[bytes]) -> list[Edit]:
    """Returns the edits that anyone can read, oldest first."""
    checked = {content_id(signed): _checked(public_key, signed) for signed in changes}
    in_order = (checked[each] for each in sorted(checked, key=lambda e: (checked[e].stamp, e)))
    return [_EDIT.decode(change.edit) for change in in_order if not change.is_sealed]


def about_whom(public_key: str, changes: Iterable[bytes]) -> str:
    """Checks the changes of one file, and returns the id of the trainee whom they are all about."""
    [about] = {_checked(public_key, signed).about for signed in changes}
    return about


def _revision_of(edits: Iterable[Edit]) -> int:
    return max((edit.revision for edit in edits if isinstance(edit, Upgraded)), default=-1)


class ChangeLog:
    """One class's changes. An edit with no signature waits for the class key to be typed here."""

    def __init__(
        self, database: Database, class_id: str, public_key: str, key: ClassKey | None
    ) -> None:
        self._database, self._class_id = database, class_id
        self._public_key, self._key = public_key, key

    def edits(self) -> list[Edit]:
        """Returns the signed edits that this computer can read, oldest first."""
        return self._edits("signed NOTNULL AND edit NOTNULL ORDER BY stamp, id")

    def signed(self) -> list[tuple[str, str, bytes]]:
        """Returns each change's id, whom it is about, and the change as it travels."""
        query = "SELECT id, about, signed FROM class_changes WHERE class = ? AND signed NOTNULL"
        return self._database.rows(f"{query} ORDER BY stamp, id", [self._class_id])

    def add(self, edits: Iterable[Edit]) -> None:
        key = self._key
        assert key is not None
        query = (
            "SELECT coalesce(max(stamp), 0) FROM class_changes WHERE class = ? AND signed NOTNULL"
        )
        [(last,)] = self._database.rows(query, [self._class_id])
        for stamp, edit in enumerate(edits, start=last + 1):
            if isinstance(edit, Enrolled):
                edit = replace(edit, public_key=key.code_for(edit.member).public_key)
            plain = msgspec.json.encode(edit)
            content = key.seal(plain) if edit.is_private else plain
            change = _Change(stamp, edit.about, content, edit.is_private)
            self._insert(change, key.sign(msgspec.msgpack.encode(change)), plain)

    def take_in(self, arriving: Iterable[bytes]) -> int:
        """Stores changes and counts the new ones. Raises `CryptoError` for a wrong signature."""
        query = "SELECT id FROM class_changes WHERE class = ?"
        known = {each for (each,) in self._database.rows(query, [self._class_id])}
        new = {signed for signed in arriving if content_id(signed) not in known}
        for signed in new:
            change = _checked(self._public_key, signed)
            plain: bytes | None = change.edit
            if change.is_sealed:
                plain = self._key.unseal(change.edit) if self._key else None
            if plain is not None:
                _EDIT.decode(plain)
            self._insert(change, signed, plain)
        return len(new)

    def forget_what_was_set_aside(self) -> None:
        self._database.rows("DELETE FROM changes_set_aside WHERE class = ?", [self._class_id])

    def read_again(self) -> None:
        """Opens the sealed changes once the key is here, or shuts them once it has gone."""
        signed = [each for _id, _about, each in self.signed()]
        self.drop_signed()
        self.take_in(signed)

    def keep_unsigned(self, edits: Iterable[Edit]) -> None:
        for place, edit in enumerate(edits):
            plain = msgspec.json.encode(edit)
            self._insert(_Change(place, edit.about, plain, edit.is_private), None, plain)

    def sign_what_waits(self) -> None:
        if waiting := self._edits("signed ISNULL ORDER BY stamp"):
            self.add_where_unset(waiting)
            self.drop_unsigned()

    def add_where_unset(self, wanted: Sequence[Edit]) -> None:
        """Adds each edit that sets something which the class has not set.

        What the class only inherited from an older copy with no key does not count as set.
        """
        edits = self.edits()
        if _revision_of(wanted) > _revision_of(edits) >= 0:
            edits = list(dropwhile(lambda edit: not isinstance(edit, Upgraded), edits))[1:]
        taken = {edit.slot for edit in edits if not isinstance(edit, Upgraded)}
        self.add(edit for edit in wanted if edit.slot not in taken)

    def drop_signed(self) -> None:
        self._drop("signed NOTNULL")

    def drop_unsigned(self) -> None:
        self._drop("signed ISNULL")

    def set_aside(self, gone: Mapping[str, Presence]) -> bool:
        """Takes out the changes about those who are deleted, and puts back those of anyone else.

        Their names are not kept, and what was sealed is kept sealed. Returns whether any moved.
        """
        deleted = [member for member, state in gone.items() if state is Presence.DELETED]
        whose, among = "class = ? AND about", "IN (SELECT value FROM json_each(?))"
        all_gone, undoable = ((self._class_id, json.dumps(list(e))) for e in (gone, deleted))
        with self._database.transaction() as connection:
            query = f"SELECT signed FROM changes_set_aside WHERE {whose} NOT {among}"
            returned = self.take_in(each for (each,) in self._database.rows(query, all_gone))
            connection.execute(f"DELETE FROM changes_set_aside WHERE {whose} NOT {among}", undoable)
            connection.execute(
                "INSERT OR IGNORE INTO changes_set_aside SELECT id, class, about, signed "
                f"FROM class_changes WHERE {whose} {among} AND signed NOTNULL "
                "AND json_extract(CAST(edit AS TEXT), '$.type') IS NOT 'enrol'",
                undoable,
            )
            return bool(returned + self._drop(f"about {among}", all_gone[1]))

    def _edits(self, clauses: str) -> list[Edit]:
        query = f"SELECT edit FROM class_changes WHERE class = ? AND {clauses}"
        return [_EDIT.decode(edit) for (edit,) in self._database.rows(query, [self._class_id])]

    def _insert(self, change: _Change, signed: bytes | None, plain: bytes | None) -> None:
        row = (self._class_id, content_id(signed or change.edit), change.about, change.stamp)
        with self._database.transaction() as connection:
            statement = "INSERT OR IGNORE INTO class_changes VALUES (?, ?, ?, ?, ?, ?)"
            connection.execute(statement, (*row, signed, plain))

    def _drop(self, condition: str, *values: str) -> int:
        with self._database.transaction() as connection:
            statement = f"DELETE FROM class_changes WHERE class = ? AND {condition}"
            return connection.execute(statement, (self._class_id, *values)).rowcount
