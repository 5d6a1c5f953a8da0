"""The folder, on a stick or a shared drive, where trainees leave work for their instructor."""

import os
from pathlib import Path

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.database.connection import Database
from trainer.storage.database.settings import save_setting, setting
from trainer.storage.files import cause, replacing

# An unplugged stick can leave an empty folder behind, and another stick can take its letter.
MARKER = ".three-card-trainer-hand-in"
_SETTING = "hand-in folder"


def _is_marked(folder: Path) -> bool:
    return os.path.isfile(folder / MARKER)  # noqa: PTH113 (Path.is_file raises for a lost drive)


class HandInFolder:
    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def path(self) -> Path | None:
        """None until one has been chosen."""
        chosen = setting(self._database, _SETTING)
        return Path(chosen) if chosen else None

    @property
    def is_within_reach(self) -> bool:
        return self.path is not None and _is_marked(self.path)

    def choose(self, folder: Path) -> None:
        if not _is_marked(folder):
            with replacing(folder / MARKER):
                pass
        save_setting(self._database, _SETTING, str(folder.resolve()))

    def notice(self, folder: Path) -> None:
        """A class file that is opened from a hand-in folder shows where to hand in."""
        if _is_marked(folder):
            self.choose(folder)

    def require(self) -> Path:
        if self.path is None or not self.is_within_reach:
            problem = _("the hand-in folder is not there: plug in the stick, or connect the drive")
            raise InputError(problem)
        return self.path

    def files(self, suffix: str) -> list[Path]:
        """Without the hidden companions that macOS leaves on a stick."""
        folder = self.require()
        try:
            found = sorted(folder.iterdir())
        except OSError as error:
            problem = _("cannot read the folder {folder}: {cause}")
            raise InputError(problem.format(folder=folder, cause=cause(error))) from None
        return [each for each in found if each.suffix.lower() == suffix and each.name[0] != "."]
