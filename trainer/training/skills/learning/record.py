"""What a trainee has learnt. It is the log, folded in order."""

from collections.abc import Iterable, Sequence
from itertools import chain
from operator import attrgetter

from msgspec import Struct, field

from trainer.engine.stakes import PLAY
from trainer.training.model.attempt import Attempt
from trainer.training.model.question import question_from_json
from trainer.training.skills.learning.skill_record import STRONG, SkillRecord, Status
from trainer.training.skills.skill import Skill

LATEST_TRIES = 50
LATEST_TABLES = 3


class Try(Struct, frozen=True, order=True, array_like=True, gc=False):
    sequence: int  # its position in the trainee's log
    right: bool
    taken_ms: int


def _settles_a_play(attempt: Attempt) -> bool:
    return attempt.drill == "payout" and question_from_json(attempt.question).wager == PLAY


class UnguidedRounds(Struct):
    """The latest unguided rounds. One that nobody played in can break a run but not add to it."""

    clean: list[bool] = []  # whether each of the latest was free of money errors
    spoilt_round: str = ""
    played_round: str = ""  # the latest in which a Play bet was settled

    def note(self, attempt: Attempt) -> None:
        this_round = f"{attempt.run}/{attempt.round}"
        if this_round == self.spoilt_round:
            return
        if this_round != self.played_round and _settles_a_play(attempt):
            self.played_round = this_round
        if attempt.cost:  # at once, so that walking away from the round does not undo it
            self.clean.append(False)
            self.spoilt_round = this_round
        elif attempt.ends_round and this_round == self.played_round:
            self.clean.append(True)
        del self.clean[:-LATEST_TABLES]

    @property
    def clean_running(self) -> int:
        return [*reversed(self.clean), False].index(False)


class Learning(Struct):
    """A trainee's records, held by `Skill.key` to serve all rules that agree on a skill."""

    skills: dict[str, SkillRecord] = {}
    tries: dict[str, list[Try]] = {}
    rounds: UnguidedRounds = field(default_factory=UnguidedRounds)

    def note_skill(self, skill: Skill, attempts: Sequence[Attempt]) -> None:
        for key in skill.keys_credited:
            self.skills.setdefault(key, SkillRecord()).note(skill, attempts)

    def note_tries(self, key: str, new: Iterable[Try]) -> None:
        self.tries[key] = [*self.tries.get(key, ()), *new][-LATEST_TRIES:]

    def latest_tries(self, keys: Iterable[str]) -> list[Try]:
        tries = chain.from_iterable(self.tries.get(key, ()) for key in keys)
        return sorted(tries, key=attrgetter("sequence"))[-LATEST_TRIES:]

    def record_of(self, skill: Skill) -> SkillRecord | None:
        return self.skills.get(skill.key)

    def answers(self, skill: Skill) -> int:
        record = self.record_of(skill)
        return record.answers if record else 0

    def status(self, skill: Skill, today: int, audition_day: int = 0) -> Status:
        record = self.record_of(skill)
        return record.status(today, audition_day) if record else Status.NEW

    def has_met(self, skill: Skill) -> bool:
        """Says whether a skill was taught, or the trainee has shown that they know it."""
        record = self.record_of(skill)
        return record is not None and (record.practised or record.score >= STRONG)

    def is_solid(self, skill: Skill) -> bool:
        record = self.record_of(skill)
        return record is not None and record.is_solid
