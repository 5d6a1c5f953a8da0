"""The unit that most needs practice, once the lessons are over."""

from trainer.training.course.course import Course
from trainer.training.course.units import CASH, HANDS, STRATEGY, TABLE, WAGERS, Unit
from trainer.training.runs.audition.result import CALLS, CHIP_WORK, PAYOUTS, PROCEDURE

_UNIT_FOR_SECTION = {PROCEDURE: TABLE, PAYOUTS: WAGERS, CALLS: HANDS, CHIP_WORK: CASH}
_WEAK_BELOW = 0.93  # so a section that only just passed counts too


def unit_to_work_on(course: Course, *, is_near: bool) -> str:
    """`is_near` the audition, where procedure has the fewest marks to spare."""

    def unsure_skills(unit: Unit) -> int:
        return sum(not course.learning.is_solid(skill) for skill in unit.skills)

    least_solid = max((unit for unit in course.units if unit.id != STRATEGY), key=unsure_skills)
    otherwise = least_solid.id if unsure_skills(least_solid) and not is_near else TABLE
    return _weak_in_the_latest_mock(course) or otherwise


def _weak_in_the_latest_mock(course: Course) -> str | None:
    sat = [mock for mock in course.mocks if mock.is_complete]
    shares = {
        _UNIT_FOR_SECTION[section.id]: section.right / answered
        for section in (sat[-1].sections if sat else ())
        if section.id in _UNIT_FOR_SECTION and (answered := section.asked - section.unanswered)
    }
    weak = [unit for unit, share in shares.items() if share < _WEAK_BELOW]
    return min(weak, key=lambda unit: shares[unit], default=None)
