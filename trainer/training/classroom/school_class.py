"""A named class. It is stored, and travels in a class file, so its fields never change meaning."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from trainer.engine.rules.documents import rules_from_document
from trainer.engine.rules.house import Rules
from trainer.training.classroom.set_work import ClassTest, Homework, PassMark, Standard
from trainer.training.course.activities import Name

MOST_MEMBERS = 2000
MOST_SET = 200  # pieces of homework, or tests


class Thresholds(Struct, frozen=True):
    """In per cent."""

    pass_mark: PassMark = 90  # for tests
    standard: Standard = 80  # for homework; below it, a unit is weak


class SchoolClass(Struct, frozen=True, kw_only=True):
    id: Name
    name: Name
    revision: Annotated[int, Meta(ge=0, lt=2**53)] = 0  # of two copies, the higher is the newer
    instructor: Name = ""
    rules_id: Annotated[str, Meta(min_length=1, max_length=255)]
    rules_document: dict[str, Any]
    members: Annotated[tuple[Name, ...], Meta(max_length=MOST_MEMBERS)] = ()  # trainees' ids
    thresholds: Thresholds = Thresholds()
    homework: Annotated[tuple[Homework, ...], Meta(max_length=MOST_SET)] = ()  # oldest first
    tests: Annotated[tuple[ClassTest, ...], Meta(max_length=MOST_SET)] = ()  # likewise

    @property
    def rules(self) -> Rules:
        return rules_from_document(self.rules_document, self.rules_id)
