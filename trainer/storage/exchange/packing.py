"""Gzip that cannot expand without end. What is packed here always passes the check made here."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

import msgspec
from nacl.exceptions import CryptoError

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.database.connection import StorageError
from trainer.storage.files import cause

MOST_EXPANSION = 100  # real files grow about tenfold
_ROOM_FOR_ANY = 1024 * 1024
_CHUNK = 256 * 1024
_DAMAGE = (
    *(gzip.BadGzipFile, EOFError, zlib.error),
    *(ValueError, RecursionError, msgspec.MsgspecError, CryptoError),
)


class NewerVersionError(InputError):
    """The file may be sound, but this version of the trainer cannot read it."""


class UnreadableError(InputError):
    """The file could not be got from its disk."""


def packed(content: bytes) -> bytes:
    """Returns gzip that can be joined to more. What would shrink too far is stored as it is."""
    parts = []
    for start in range(0, len(content), _CHUNK):
        chunk = content[start : start + _CHUNK]
        small = gzip.compress(chunk, compresslevel=4, mtime=0)
        is_believable = len(chunk) <= len(small) * MOST_EXPANSION
        parts.append(small if is_believable else gzip.compress(chunk, compresslevel=0, mtime=0))
    return b"".join(parts)


class Unpacker:
    def __init__(self, file: BinaryIO) -> None:
        self._file, self._gzip = file, gzip.GzipFile(fileobj=file)

    def read(self, size: int) -> bytes:
        return self._checked(self._gzip.read(size))

    def rest_of_line(self, longest: int) -> bytes:
        return self._checked(self._gzip.readline(longest))

    def whole_line(self) -> bytes:
        """Returns a line of any length."""
        parts = [self.rest_of_line(_CHUNK)]
        while parts[-1] and not parts[-1].endswith(b"\n"):
            parts.append(self.rest_of_line(_CHUNK))
        return b"".join(parts)

    def everything(self) -> bytes:
        return b"".join(iter(lambda: self.read(_CHUNK), b""))

    def _checked(self, content: bytes) -> bytes:
        if self._gzip.tell() > _ROOM_FOR_ANY + MOST_EXPANSION * self._file.tell():
            problem = _("the file expands to more than the limit of {limit} times its size")
            raise InputError(problem.format(limit=MOST_EXPANSION))
        return content


@contextmanager
def errors_naming(path: Path, damaged: str) -> Iterator[None]:
    """Turns whatever is wrong with a file into an error that names it. `damaged` words that."""
    try:
        yield
    except StorageError:
        raise
    except InputError as error:
        raise type(error)(f"{path}: {error}") from None
    except _DAMAGE:
        raise InputError(f"{path}: {damaged}") from None
    except OSError as error:
        problem = _("the file cannot be read: {cause}").format(cause=cause(error))
        raise UnreadableError(f"{path}: {problem}") from None


@contextmanager
def unpacking(path: Path, content: bytes | None = None) -> Iterator[Unpacker]:
    """Opens the file, or its `content` if that has been read already."""
    with path.open("rb") if content is None else BytesIO(content) as file:
        yield Unpacker(file)
