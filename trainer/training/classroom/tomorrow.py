"""Tomorrow's lesson: what a class has been getting wrong, and who."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from msgspec import Struct

from trainer.engine.game import Game
from trainer.training.course.credit import skill_id_behind
from trainer.training.course.curriculum import find_skill
from trainer.training.games.mistakes import mistake_title
from trainer.training.model.tally import Tally

RECENT_DAYS = 7
_FEWEST_MISSES = 2  # one miss shows no weak skill
_SKILLS_AMONG_MISTAKES = 3  # the rest follow, or one hard drill would crowd out every mistake


class LessonPoint(Struct, frozen=True):
    """A named mistake, or a weak skill whose misses have no name."""

    id: str  # the mistake's or the skill's
    title: str
    is_mistake: bool
    skills: tuple[str, ...]  # those in which it was seen
    who: dict[str, int]  # how often, by trainee's id, the most often first

    @property
    def times(self) -> int:
        return sum(self.who.values())


def lesson_points(game: Game, lately: Mapping[str, Tally], standard: int) -> list[LessonPoint]:
    """Returns the points to teach, first what touches most trainees. `lately` is by their ids.

    A skill is weak for a trainee who is right less than `standard` per cent of the time.
    """
    makers: defaultdict[str, Counter[str]] = defaultdict(Counter)
    seen_in: defaultdict[str, Counter[str]] = defaultdict(Counter)
    weak: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for trainee, tally in lately.items():
        named = Counter[str]()
        for mistake, logged, times in tally.mistakes_by_skill():
            makers[mistake][trainee] += times
            seen_in[mistake][skill_id_behind(logged)] += times
            named[logged] += times
        for logged, missed, asked in tally.misses_by_skill():
            if missed > named[logged] and 100 * (asked - missed) < standard * asked:
                weak[skill_id_behind(logged)][trainee] += missed - named[logged]
    points = [
        LessonPoint(
            mistake, mistake_title(mistake), True, tuple(seen_in[mistake]), dict(who.most_common())
        )
        for mistake, who in makers.items()
    ]
    skills = sorted(_weak_skills(game, weak), key=_most_trainees_first)
    leading = points + skills[:_SKILLS_AMONG_MISTAKES]
    return sorted(leading, key=_most_trainees_first) + skills[_SKILLS_AMONG_MISTAKES:]


def _most_trainees_first(point: LessonPoint) -> tuple[int, int, str]:
    return -len(point.who), -point.times, point.id


def _weak_skills(game: Game, weak: Mapping[str, Counter[str]]) -> Iterator[LessonPoint]:
    for skill_id, who in weak.items():
        if who.total() >= _FEWEST_MISSES and (skill := find_skill(game, skill_id)):
            yield LessonPoint(skill.id, skill.title, False, (skill.id,), dict(who.most_common()))
