"""PINs. The instructor's has a file to itself, so that deleting the file resets it."""

import hashlib
import hmac
import os
import unicodedata
from pathlib import Path

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.files import cause, replacing

FILE_NAME = "class-pin.txt"
SHORTEST, LONGEST = 4, 12
_ROUNDS = 100_000
_SALT_DIGITS = 32


def _digits(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).strip()  # a Chinese keyboard types wide digits


def _hashed(pin: str, salt: bytes) -> bytes:
    digest = hashlib.pbkdf2_hmac("sha256", _digits(pin).encode(errors="replace"), salt, _ROUNDS)
    return salt + digest.hex().encode()


def hash_of_pin(pin: str) -> bytes:
    if not (_digits(pin).isdecimal() and SHORTEST <= len(_digits(pin)) <= LONGEST):
        problem = _("a PIN has from {fewest} to {most} digits")
        raise InputError(problem.format(fewest=SHORTEST, most=LONGEST))
    return _hashed(pin, os.urandom(_SALT_DIGITS // 2).hex().encode())


def is_pin_of(stored: bytes, pin: str) -> bool:
    return hmac.compare_digest(stored, _hashed(pin, stored[:_SALT_DIGITS]))


class Pin:
    def __init__(self, data_folder: Path) -> None:
        self.path = data_folder / FILE_NAME

    @property
    def is_set(self) -> bool:
        return self.path.is_file()

    def set(self, pin: str) -> None:
        hashed = hash_of_pin(pin)
        with replacing(self.path) as file:
            file.write(hashed)

    def opens_with(self, pin: str) -> bool:
        """Says whether this is the PIN. With no PIN set, anything opens it."""
        try:
            with self.path.open("rb") as file:
                stored = file.read(1024).strip()
        except OSError:
            return not self.is_set
        return is_pin_of(stored, pin)

    def remove(self) -> None:
        try:
            self.path.unlink(missing_ok=True)
        except OSError as error:
            problem = _("cannot change {path}: {cause}")
            raise InputError(problem.format(path=self.path, cause=cause(error))) from None
