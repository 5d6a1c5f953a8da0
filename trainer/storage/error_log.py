"""Where an unexpected error is written down."""

import sys
from datetime import datetime
from pathlib import Path
from traceback import format_exception

from trainer import __version__
from trainer.engine.words import sentences
from trainer.language import _

_LARGEST = 1024 * 1024


def log_error(folder: Path, error: BaseException) -> str:
    """Writes an error to the log, and returns what to tell the user."""
    path = folder / "errors.log"
    told = _("Something went wrong in the trainer ({error}).").format(error=type(error).__name__)
    try:
        if path.exists() and path.stat().st_size > _LARGEST:
            path.replace(folder / "errors.old.log")
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(
                f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S%z} {__version__} {sys.platform}\n"
            )
            log.writelines([*format_exception(error), "\n"])
    except OSError:
        details = _("The details could not be saved in {folder}: {error}")
        return sentences(told, details.format(folder=folder, error=error))
    details = _("The details are in {path}")
    return sentences(told, details.format(path=path))
