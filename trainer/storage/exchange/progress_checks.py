"""Why a progress file is refused: a limit, a newer version, or something that cannot be."""

from functools import lru_cache

import msgspec
from msgspec import Raw, Struct

from trainer import __version__
from trainer.engine.cards import check_dealt
from trainer.engine.errors import InputError, quoted
from trainer.engine.game import Game
from trainer.engine.hand import HAND_SIZE
from trainer.language import _
from trainer.storage.exchange import progress_format as limits
from trainer.storage.exchange.progress_format import Person
from trainer.training.audition.wording import miss_notes
from trainer.training.course.activities import Activity, DrillQuestions
from trainer.training.drills.drill import Drill
from trainer.training.questions.question import Question, question_from_json
from trainer.training.results.attempt import Attempt
from trainer.training.results.mode import AT_THE_TABLE, Mode
from trainer.training.runs.markers import MARKERS

_ACTIVITY_TAGS = {kind.__struct_config__.tag for kind in Activity.__args__}
# At a table, a bad deck or a misdeal is part of the exercise.
_MAY_BE_IRREGULAR = {*AT_THE_TABLE, Mode.RETRY}
_HAND_SIZES = (0, HAND_SIZE)
_CANNOT_BE_MARKED = (
    *(InputError, ValueError, LookupError, ArithmeticError, msgspec.MsgspecError),
    *(AssertionError, StopIteration, TypeError, AttributeError),
)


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


def explain_header(line: bytes) -> None:
    """For one that could not be read: raises the reason, unless it is only damaged."""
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
        raise InputError(problem.format(count=f"{count:,}", limit=f"{limit:,}"))


def _check_drill(drill: str) -> None:
    if drill not in MARKERS:
        problem = _(
            "the file holds the drill {name}, which version {version} of the trainer "
            "does not have: install a newer version"
        )
        raise InputError(problem.format(name=quoted(drill), version=__version__))


def check_person(person: Person) -> None:
    for rule_set in person.dealt_under + person.house_rules:
        rule_set.snapshot.rules(rule_set.id)
    for record in person.activities:
        if isinstance(record.activity, DrillQuestions):
            _check_drill(record.activity.drill)
    for result in person.auditions:
        for wrong in result.wrong_answers:
            _check_drill(msgspec.json.decode(wrong.question, type=_NamesADrill).drill)
        try:
            miss_notes(result)
        except _CANNOT_BE_MARKED:
            problem = _("the file is damaged: an audition holds an answer that cannot be read")
            raise InputError(problem) from None


def check_attempt(game: Game, attempt: Attempt) -> None:
    """A miss is marked again when it is shown, which is too late to find that it cannot be."""
    _check_drill(attempt.drill)
    try:
        _check_answers(attempt.drill, attempt.answer, attempt.expected)
        question = question_from_json(attempt.question)
        if question.drill != attempt.drill:
            raise ValueError
        if question.table is None and attempt.mode not in _MAY_BE_IRREGULAR:
            _check_cards(game, question)
        if not attempt.grade.is_right and not attempt.retry_of:
            _show_miss(game, question, attempt.answer)
    except _CANNOT_BE_MARKED:
        problem = _("the file is damaged: an attempt holds an impossible hand or answer")
        raise InputError(problem) from None


@lru_cache(maxsize=4096)
def _check_answers(drill: str, given: str, expected: str) -> None:
    MARKERS[drill].stored_answer(given)
    MARKERS[drill].stored_answer(expected)


def _check_cards(game: Game, question: Question) -> None:
    cards = question.player + question.dealer
    if len(set(cards)) < len(cards):
        check_dealt(cards, game.decks)
    if len(question.dealer) not in _HAND_SIZES or len(question.player) not in _HAND_SIZES:
        raise ValueError


def _show_miss(game: Game, question: Question, answer: str) -> None:
    marker = MARKERS[question.drill]
    marker.prompt(game, question)
    # Looking for the misunderstanding behind it is slow, and can go wrong in no other way.
    judge = marker.judge if isinstance(marker, Drill) else marker.mark
    judge(game, question, marker.stored_answer(answer))
