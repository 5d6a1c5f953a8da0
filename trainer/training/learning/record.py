"""What a trainee has learnt under one rule set. It is the log, folded in order."""

from msgspec import Struct

from trainer.engine.game import Game
from trainer.training.course.curriculum import find_skill
from trainer.training.learning.skill_record import SkillRecord, Status
from trainer.training.results.attempt import Attempt
from trainer.training.results.mode import Mode
from trainer.training.skills.skill import Skill

LATEST_TRIES = 50
LATEST_TABLES = 3
TIMED_DRILLS = ("read", "payout")


class Learning(Struct):
    skills: dict[str, SkillRecord] = {}
    latest: dict[str, list[tuple[bool, int]]] = {}  # by drill: (right, milliseconds)
    tables: list[bool] = []  # whether each unguided round was free of money errors
    spoilt_round: str = ""

    def note(self, game: Game, attempt: Attempt) -> None:
        """For a first try."""
        if skill := find_skill(game, attempt.skill):
            if skill.id not in self.skills:
                self.skills[skill.id] = SkillRecord(skill.facts)
            self.skills[skill.id].note(skill, attempt)
        if attempt.drill in TIMED_DRILLS:
            tries = self.latest.setdefault(attempt.drill, [])
            tries.append((attempt.grade.is_right, attempt.taken_ms))
            del tries[:-LATEST_TRIES]
        if attempt.mode in (Mode.UNGUIDED_TABLE, Mode.AUDITION_TABLE):
            self._note_table(attempt)

    def _note_table(self, attempt: Attempt) -> None:
        this_round = f"{attempt.run}/{attempt.round}"
        if this_round == self.spoilt_round:
            return
        if attempt.cost:  # at once, so that walking away from the round does not undo it
            self.tables.append(False)
            self.spoilt_round = this_round
        elif attempt.ends_round:
            self.tables.append(True)
        del self.tables[:-LATEST_TABLES]

    def status(self, skill: Skill, today: int, audition_day: int = 0) -> Status:
        record = self.skills.get(skill.id)
        return record.status(skill, today, audition_day) if record else Status.NEW

    def is_solid(self, skill: Skill) -> bool:
        return skill.id in self.skills and self.skills[skill.id].is_solid(skill)
