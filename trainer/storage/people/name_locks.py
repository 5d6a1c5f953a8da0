"""The PIN with which each trainee keeps their name to themselves on this computer."""

from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee, Trainees


class NameLocks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def is_taken(self, trainee: Trainee) -> bool:
        """Says whether they have chosen a PIN here, or have said that the computer is theirs."""
        return self._stored(trainee) is not None

    def has_pin(self, trainee: Trainee) -> bool:
        return bool(self._stored(trainee))

    def opens_with(self, trainee: Trainee, pin: str) -> bool:
        from trainer.storage.pin import is_pin_of  # loads OpenSSL, which few launches need

        stored = self._stored(trainee)
        return not stored or is_pin_of(stored.encode(), pin)

    def take(self, trainee: Trainee, pin: str | None) -> None:
        """Locks a name with a PIN. With none, the computer is theirs and they are never asked."""
        from trainer.storage.pin import hash_of_pin

        row = (trainee.id, "" if pin is None else hash_of_pin(pin).decode())
        with self._database.transaction() as connection:
            connection.execute("REPLACE INTO name_locks VALUES (?, ?)", row)

    def sole_owner(self) -> Trainee | None:
        """Returns whoever has said that this computer is theirs, if nobody else has a name here."""
        match self._database.rows("SELECT trainee, pin FROM name_locks LIMIT 2"):
            case [(owner, "")]:
                return Trainees(self._database).with_any_id([owner])
        return None

    def _stored(self, trainee: Trainee) -> str | None:
        rows = self._database.rows("SELECT pin FROM name_locks WHERE trainee = ?", [trainee.id])
        return str(rows[0][0]) if rows else None
