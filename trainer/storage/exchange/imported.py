"""What an import did."""

from pathlib import Path

from msgspec import Struct

from trainer.engine.rules.house import Rules
from trainer.storage.people.trainees import Trainee
from trainer.training.classroom.school_class import SchoolClass


class Work(Struct, frozen=True):
    """What one progress file held for one person."""

    trainee: Trainee
    new_attempts: int
    new_auditions: int
    is_new: bool  # to this computer


class Imported(Struct):
    done: list[str] = []  # a line for each file that was taken
    refused: list[str] = []
    taken: list[Path] = []
    work: list[Work] = []
    notes: list[str] = []  # all that `done` says and `work` does not
    rules: list[Rules] = []
    classes: list[SchoolClass] = []  # as they now stand here
    trainees: list[Trainee] = []  # from progress files
    on_rosters: list[Trainee] = []
