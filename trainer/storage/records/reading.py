"""Opens the records for a command that only reads them."""

import os
from pathlib import Path

from trainer.storage.database.connection import (
    FILE_NAME,
    BusyError,
    DamagedError,
    Database,
    StorageError,
)
from trainer.storage.records.rebuilding import bring_up_to_date, open_database


def open_to_read(folder: Path) -> Database:
    """Opens the records, or a copy if the folder is read-only or full.

    Even reading takes a lock file or an upgrade.
    """
    path = folder / FILE_NAME
    if os.access(path, os.W_OK) or not os.access(path, os.F_OK):
        try:
            return open_database(folder)
        except (DamagedError, BusyError):
            raise
        except StorageError:
            if not os.access(path, os.F_OK):
                raise
    from trainer.storage.database.scratch import copy_of_read_only  # seldom needed

    copy = copy_of_read_only(folder)
    bring_up_to_date(copy)
    return copy
