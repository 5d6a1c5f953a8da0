"""Reading text as people save it, and writing without ever leaving half a file."""

import codecs
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from trainer.engine.errors import InputError

# UTF-32 first: its little-endian mark begins like that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


_LONGEST_STEM = 60
_RESERVED_ON_WINDOWS = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")


def safe_file_name(text: str, suffix: str) -> str:
    """
    >>> safe_file_name('../Ana: "B"', ".pdf"), safe_file_name("NUL", ".csv")
    ('Ana B.pdf', '_NUL.csv')
    """
    stem = " ".join(re.sub(r'[<>:"/\\|?*\x00-\x1f]', " ", text).split()).strip(". ")[:_LONGEST_STEM]
    return ("_" if not stem or _RESERVED_ON_WINDOWS.fullmatch(stem) else "") + stem + suffix


def folder_made(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make the folder {folder}: {cause(error)}") from None
    return folder


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def read_text(path: Path, most_bytes: int) -> str:
    """The file's text, whatever its encoding and line ends. Errors do not name the file."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise InputError(f"cannot be read: {cause(error)}") from None
    if len(data) > most_bytes:
        raise InputError(f"is larger than the limit of {most_bytes // 1024:,} KB")
    text = _decode(data)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"is not plain text: line {line} holds a NUL character")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and data.count(0) * 20 > len(data):  # UTF-16 with no mark
        little_endian = data[1::2].count(0) > data[::2].count(0)
        encodings = ["utf-16-le" if little_endian else "utf-16-be"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise InputError("is not a text file: save it as UTF-8")


@contextmanager
def replacing(target: Path) -> Iterator[BinaryIO]:
    """A file to write that takes the target's place only once it is whole."""
    draft = target.parent / f".{os.urandom(6).hex()}.part"
    try:
        try:
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot write {target}: {cause(error)}") from None
