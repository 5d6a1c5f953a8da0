"""Why a progress file's header is refused: a newer version, or what cannot be."""

import msgspec
from msgspec import Raw, Struct

from trainer import __version__
from trainer.engine.errors import InputError, quoted
from trainer.language import _
from trainer.storage.exchange.attempt_checks import CANNOT_BE_MARKED, check_drill
from trainer.storage.exchange.packing import NewerVersionError
from trainer.storage.exchange.progress_format import Person
from trainer.training.course.activities import Activity, DrillQuestions
from trainer.training.runs.audition.wording import miss_notes

_ACTIVITY_TAGS = {kind.__struct_config__.tag for kind in Activity.__args__}


class _Tagged(Struct):
    type: str


class _ActivityOutline(Struct):
    activity: _Tagged


class _PersonOutline(Struct):
    activities: list[_ActivityOutline] = []


class _Outline(Struct):
    people: list[Raw]


class _NamesADrill(Struct):
    drill: str


def raise_if_too_new(line: bytes) -> None:
    """For a header that could not be read, so that it is not just called damaged."""
    people = msgspec.json.decode(line, type=_Outline).people
    for person in (msgspec.json.decode(each, type=_PersonOutline) for each in people):
        for tag in (record.activity.type for record in person.activities):
            if tag not in _ACTIVITY_TAGS:
                problem = _(
                    "the file holds the activity {name}, which version {version} of the trainer "
                    "does not have: install a newer version"
                )
                raise NewerVersionError(problem.format(name=quoted(tag), version=__version__))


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
