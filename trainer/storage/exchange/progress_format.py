"""What a progress file holds: gzip of JSON lines, a header and then the attempts."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from trainer.engine.errors import InputError
from trainer.engine.rules.house import Rules
from trainer.language import _
from trainer.storage.people.preferences import Preferences
from trainer.storage.people.trainees import Listing
from trainer.storage.records.snapshots import Snapshot
from trainer.storage.rules.rule_files import LARGEST_FILE
from trainer.training.classroom.edits import Edit
from trainer.training.classroom.watching import Tick
from trainer.training.course.activities import ActivityRecord
from trainer.training.model.attempt import Attempt, Moment
from trainer.training.runs.audition.result import AuditionResult

KIND = "three-card-trainer progress"
SUFFIX = ".3ct"
FORMAT = 3  # adds sealed work and undoing to 2, which added activities to 1
Id = Annotated[str, Meta(min_length=1, max_length=255)]
RunId = Annotated[str, Meta(pattern=r"^[0-9a-f]{24}$")]
AttemptRow = tuple[int, Moment, Attempt]  # the rules' index in the header, and the sequence


class KindAndFormat(Struct):
    kind: str
    format: int


class RuleSet(Struct, frozen=True):
    id: Id
    document: msgspec.Raw  # a snapshot's content, byte for byte, so that its hash stays the same

    @property
    def snapshot(self) -> Snapshot:
        if len(self.document) > LARGEST_FILE:
            problem = _("the file holds rules larger than the limit of {limit} KB")
            raise InputError(problem.format(limit=LARGEST_FILE // 1024))
        return Snapshot.holding(bytes(self.document).decode())

    @property
    def rules(self) -> Rules:
        return self.snapshot.rules(self.id)

    @staticmethod
    def of(rules_id: str, taken: Snapshot) -> "RuleSet":
        return RuleSet(rules_id, msgspec.Raw(taken.content))


class Person(Struct):
    ids: Annotated[list[Id], Meta(min_length=1)]  # all that they have had
    name: str
    preferences: Preferences
    last_opened_ms: Annotated[int, Meta(ge=0, lt=2**53)]
    dealt_under: list[RuleSet]
    house_rules: list[RuleSet]
    auditions: list[AuditionResult] = field(name="sittings")
    moved_here: dict[RunId, Moment]
    attempts: Annotated[int, Meta(ge=0)]
    activities: list[ActivityRecord] = []
    known_as: list[Listing] = []
    ticks: list[Tick] = []
    moved_away: dict[RunId, tuple[list[Id], Moment]] = {}  # with the ids of their real owner


class Undo(Struct, frozen=True):
    """Marks the file that was saved before a deletion or a merge."""

    is_of_a_merge: bool
    edits: dict[str, list[Edit]] = {}  # by class's id: all that it said of them


class Header(KindAndFormat):
    people: list[Person]  # their attempts follow in turn
    sealed: list[bytes] = []  # parcels
    undo: Undo | None = None
