"""Where an unexpected error is written down."""

import sys
from datetime import datetime
from pathlib import Path

from trainer import __version__

_LARGEST = 1024 * 1024


def log_error(folder: Path, error: BaseException) -> str:
    """Returns what to tell the user."""
    from traceback import format_exception

    path = folder / "errors.log"
    told = f"Something went wrong that should not have ({type(error).__name__})."
    try:
        if path.exists() and path.stat().st_size > _LARGEST:
            path.replace(folder / "errors.old.log")
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(
                f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S%z} {__version__} {sys.platform}\n"
            )
            log.writelines([*format_exception(error), "\n"])
    except OSError:
        return f"{told} The details could not be saved in {folder}: {error}"
    return f"{told} The details are in {path}"
