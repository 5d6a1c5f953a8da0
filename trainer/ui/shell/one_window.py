"""One window to a data folder. A later launch leaves its request in a file, for that window."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from zlib import crc32

import msgspec
from PySide6.QtCore import QLockFile, QSysInfo

from trainer.engine.errors import InputError
from trainer.storage.files import replacing
from trainer.ui.shell.launch import Request

PATIENCE_SECONDS = 10.0  # the other window may be starting, on a slow computer
_A_MOMENT_MS = 100


class NotAnsweringError(Exception):
    """Another window has the folder, but it did not take the request."""


def _computer_and_account() -> str:
    """Returns a tag for this computer and account, since only their windows can be raised."""
    account = os.environ.get("USERNAME", "") if sys.platform == "win32" else os.getuid()
    return f"{crc32(f'{QSysInfo.machineHostName()}/{account}'.encode()):08x}"


def _let_another_program_come_forward() -> None:
    """Lets another program come forward. Windows would otherwise only flash its button."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(-1)  # any process


class WindowLock:
    def __init__(self, folder: Path) -> None:
        with suppress(OSError):  # opening the database says what is wrong with the folder
            folder.mkdir(parents=True, exist_ok=True)
        self._request_file = folder / f"window-{_computer_and_account()}.request"
        self._lock_file = self._request_file.with_suffix(".lock")
        self._lock = QLockFile(str(self._lock_file))
        self._lock.setStaleLockTime(0)  # its age says nothing, least of all by a wrong clock

    def acquire(self) -> bool:
        """Takes the lock, and returns False only while a running window has it.

        A full or read-only folder goes unlocked.
        """
        if self._lock.isLocked():
            return True
        is_free = self._try_to_lock(_A_MOMENT_MS)
        if is_free:
            self._withdraw_request()  # which was meant for a window that has gone
        return is_free

    def _try_to_lock(self, wait_ms: int) -> bool:
        lock = self._lock
        # Qt can remove a lock file only if no running program is holding it open.
        if lock.tryLock(wait_ms) or (lock.removeStaleLockFile() and lock.tryLock(0)):
            return True
        return lock.error() != QLockFile.LockError.LockFailedError

    def _renew_lock(self) -> bool:
        """Returns whether the lock is held, retaking it if a stick was pulled out and put back."""
        if not self._lock_file.exists():
            self._lock.unlock()
        if self._lock.isLocked():
            return True
        return self._lock_file.parent.is_dir() and self._try_to_lock(0)

    def close(self) -> None:
        self._lock.unlock()

    def hand_over(self, request: Request) -> bool:
        """Leaves a request for the other window, and returns True once that has it.

        It returns False if that window closed instead, and the lock is now ours.
        """
        _let_another_program_come_forward()
        try:
            self._leave_request(request)
        except OSError:
            raise NotAnsweringError from None
        give_up = time.monotonic() + PATIENCE_SECONDS
        while self._request_file.exists():
            if self.acquire():
                return False
            if time.monotonic() > give_up:
                self._withdraw_request()
                raise NotAnsweringError
        return True

    def _leave_request(self, request: Request) -> None:
        try:
            with replacing(self._request_file) as file:
                file.write(msgspec.json.encode(request))
        except InputError:
            self._request_file.touch()  # fits on a full disk, and asks only to come forward

    def take_request(self) -> Request | None:
        try:
            if not self._renew_lock():
                return None
            content = self._request_file.read_bytes()
            self._request_file.unlink()
            return msgspec.json.decode(content, type=Request)
        except OSError:
            return None
        except msgspec.DecodeError:
            return Request()

    def _withdraw_request(self) -> None:
        with suppress(OSError):
            self._request_file.unlink()
