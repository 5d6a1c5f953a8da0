"""All that the reports say of a class, and of each trainee in it."""

from datetime import date

from msgspec import Struct

from trainer.engine.game import Game
from trainer.language import _
from trainer.training.classroom.marks import ClassTestStanding, HomeworkStanding, Progress
from trainer.training.classroom.school_class import SchoolClass, Thresholds
from trainer.training.classroom.set_work import ClassTest, Homework
from trainer.training.classroom.unit_scores import UnitScore
from trainer.training.course.class_report import TraineeReport


class TraineeResults(Struct, frozen=True):
    report: TraineeReport
    is_ready: bool
    units: dict[str, UnitScore]
    homework: list[HomeworkStanding]  # in the order of the class's
    tests: list[ClassTestStanding]  # likewise
    ticks: frozenset[str]  # the points that the instructor has watched them do well
    notes: dict[str, str] = {}  # the instructor's, by id

    @property
    def name(self) -> str:
        return self.report.name

    @property
    def answers(self) -> int:
        return sum(tally.attempts for tally in self.report.drills.values())

    @property
    def homework_done(self) -> int:
        return sum(each.progress is Progress.DONE for each in self.homework)

    @property
    def tests_passed(self) -> int:
        return sum(each.result.passed for each in self.tests if each.result)

    def weak_units(self, standard: int) -> list[str]:
        return [unit for unit, score in self.units.items() if score.is_weak(standard)]


class ClassResults(Struct, frozen=True):
    game: Game
    school_class: SchoolClass | None  # None for trainees who are in no class
    day: date
    trainees: list[TraineeResults]

    @property
    def name(self) -> str:
        return self.school_class.name if self.school_class else _("Trainees on this computer")

    @property
    def instructor(self) -> str:
        return self.school_class.instructor if self.school_class else ""

    @property
    def standard(self) -> int:
        return standard_of(self.school_class)

    @property
    def homework(self) -> tuple[Homework, ...]:
        return self.school_class.homework if self.school_class else ()

    @property
    def tests(self) -> tuple[ClassTest, ...]:
        return self.school_class.tests if self.school_class else ()


def standard_of(school_class: SchoolClass | None) -> int:
    return (school_class.thresholds if school_class else Thresholds()).standard


def self_reported() -> str:
    return _(
        "Scores are self-reported: they come from the trainees' own practice, "
        "and the trainer cannot check who answered or whether they had help."
    )
