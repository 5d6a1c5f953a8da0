"""Why a progress file's header is refused: a limit, a newer version, or what cannot be."""

import msgspec
from msgspec import Raw, Struct

from trainer import __version__
from trainer.engine.errors import InputError, quoted
from trainer.engine.figures import number_text
from trainer.language import _
from trainer.storage.exchange import progress_format as limits
from trainer.storage.exchange.attempt_checks import CANNOT_BE_MARKED, check_drill
from trainer.storage.exchange.progress_format import Person
from trainer.training.audition.wording import miss_notes
from trainer.training.course.activities import Activity, DrillQuestions

_ACTIVITY_TAGS = {kind.__struct_config__.tag for kind in Activity.__args__}


class _Tagged(Struct):
    type: str


class _ActivityOutline(Struct):
    activity: _Tagged


class _PersonOutline(Struct):
    ids: list[Raw] = []
    dealt_under: list[Raw] = []
    house_rules: list[Raw] = []
    ticks: list[Raw] = []
    attempts: int = 0
    activities: list[_ActivityOutline] = []


class _Outline(Struct):
    people: list[Raw]


class _NamesADrill(Struct):
    drill: str


def raise_if_too_large_or_new(line: bytes) -> None:
    """For a header that could not be read, so that it is not just called damaged."""
    people = msgspec.json.decode(line, type=_Outline).people
    too_many = _("the file holds {count} people, and the limit is {limit}: export fewer at a time")
    _check_limit(len(people), limits.MOST_PEOPLE, too_many)
    for person in (msgspec.json.decode(each, type=_PersonOutline) for each in people):
        too_many = _("the file holds {count} attempts for one person, and the limit is {limit}")
        _check_limit(person.attempts, limits.MOST_ATTEMPTS, too_many)
        too_many = _("the file holds {count} rule sets for one person, and the limit is {limit}")
        for rule_sets in (person.dealt_under, person.house_rules):
            _check_limit(len(rule_sets), limits.MOST_RULE_SETS, too_many)
        too_many = _("the file holds {count} ids for one person, and the limit is {limit}")
        _check_limit(len(person.ids), limits.MOST_IDS, too_many)
        too_many = _("the file holds {count} ticks for one person, and the limit is {limit}")
        _check_limit(len(person.ticks), limits.MOST_TICKS, too_many)
        for tag in (record.activity.type for record in person.activities):
            if tag not in _ACTIVITY_TAGS:
                problem = _(
                    "the file holds the activity {name}, which version {version} of the trainer "
                    "does not have: install a newer version"
                )
                raise InputError(problem.format(name=quoted(tag), version=__version__))


def _check_limit(count: int, limit: int, problem: str) -> None:
    if count > limit:
        raise InputError(problem.format(count=number_text(count), limit=number_text(limit)))


def check_person(person: Person) -> None:
    for rule_set in person.dealt_under + person.house_rules:
        rule_set.snapshot.rules(rule_set.id)
    for record in person.activities:
        if isinstance(record.activity, DrillQuestions):
            check_drill(record.activity.drill)
    for result in person.auditions:
        for wrong in result.wrong_answers:
            check_drill(msgspec.json.decode(wrong.question, type=_NamesADrill).drill)
        try:
            miss_notes(result)
        except CANNOT_BE_MARKED:
            problem = _("the file is damaged: an audition holds an answer that cannot be read")
            raise InputError(problem) from None
