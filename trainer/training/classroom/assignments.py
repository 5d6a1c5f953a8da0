"""The homework and tests that one trainee has been set."""

from collections.abc import Sequence

from msgspec import Struct

from trainer.engine.game import Game
from trainer.engine.rules.documents import plays_alike
from trainer.training.classroom.choices import can_be_played
from trainer.training.classroom.marks import ClassTestStanding, HomeworkStanding
from trainer.training.classroom.papers import spec_of
from trainer.training.classroom.set_work import ClassTest, Homework
from trainer.training.course.activities import Activity
from trainer.training.course.durations import typical_seconds
from trainer.training.course.plan import PlanItem
from trainer.training.runs.audition.spec import ClassTestSpec


class SetHomework(Struct, frozen=True):
    game: Game  # under the class's rules
    standing: HomeworkStanding

    @property
    def homework(self) -> Homework:
        return self.standing.homework

    @property
    def left(self) -> list[Activity]:
        return [each for each in self.standing.left if can_be_played(self.game, each)]

    @property
    def weakest(self) -> Activity | None:
        """Returns what to do again, for work that is done but below the standard."""
        if self.left or not self.standing.is_below_standard:
            return None
        goes = [go for go in self.standing.best if go and can_be_played(self.game, go.activity)]
        return max(goes, key=lambda go: go.asked - go.right).activity if goes else None

    def item(self, activity: Activity) -> PlanItem:
        return PlanItem(activity, typical_seconds(self.game, activity), self.homework.id)


class SetTest(Struct, frozen=True):
    game: Game  # under the test's own rules
    test: ClassTest
    standing: ClassTestStanding
    trainee_ids: Sequence[str]  # first the one that the class knows them by

    def spec(self, paper: int = 0, code: str = "") -> ClassTestSpec:
        return spec_of(self.game, self.test, paper, code, self.trainee_ids)


class Assignments(Struct, frozen=True):
    homework: list[SetHomework]
    tests: list[SetTest]

    def find(self, homework_id: str) -> SetHomework | None:
        return next((each for each in self.homework if each.homework.id == homework_id), None)

    def asking_for(self, game: Game, activity: Activity) -> SetHomework | None:
        """Returns the homework that an activity counts for, wherever the trainee starts it."""
        for each in sorted(self.homework, key=lambda each: each.homework.due):
            if activity in (*each.left, each.weakest) and plays_alike(each.game.rules, game.rules):
                return each
        return None

    def for_the_day(self, today: int, seconds_free: float) -> list[PlanItem]:
        """Returns what is due today or tomorrow, then later or late work while there is time."""
        items: list[PlanItem] = []
        for each in sorted(self.homework, key=lambda e: (e.homework.due < today, e.homework.due)):
            is_pressing = today <= each.homework.due <= today + 1
            for item in map(each.item, each.left):
                if is_pressing or seconds_free > 0:
                    items.append(item)
                    seconds_free -= item.seconds
        return items

    @property
    def tests_to_sit(self) -> list[SetTest]:
        waiting = (
            each for each in self.tests if not (each.standing.result or each.standing.rivals)
        )
        return sorted(waiting, key=lambda each: each.test.day)
