"""Refuses an arriving attempt that no trainer could have logged.

A miss is marked again when it is shown, which is too late to find that it cannot be.
"""

from collections.abc import Hashable, Iterable
from functools import lru_cache

import msgspec

from trainer import __version__
from trainer.engine.cards import check_dealt
from trainer.engine.errors import InputError, quoted
from trainer.engine.game import Game
from trainer.engine.hand import HAND_SIZE
from trainer.engine.outcomes import Choice
from trainer.engine.stake_checks import check_bets, check_play
from trainer.engine.stakes import NO_STAKES, Stakes, limits_on, open_wagers
from trainer.engine.tray import tray
from trainer.language import _
from trainer.storage.exchange.packing import NewerVersionError
from trainer.training.drills import MARKER_CLASSES, marker_for
from trainer.training.drills.drill import Drill
from trainer.training.model.answers import Answer, Paid
from trainer.training.model.attempt import AT_THE_TABLE, Attempt, Mode
from trainer.training.model.question import Question, question_from_json
from trainer.training.skills.strategy.accounts import account_of_a_call, account_of_a_void

CANNOT_BE_MARKED = (
    *(InputError, ValueError, LookupError, ArithmeticError, msgspec.MsgspecError),
    *(AssertionError, StopIteration, TypeError, AttributeError),
)
# At a table, a bad deck or a misdeal is part of the exercise.
_MAY_BE_IRREGULAR = {*AT_THE_TABLE, Mode.RETRY}
_HAND_SIZES = (0, HAND_SIZE)
# These can be marked with any sound cards and ordinary stakes, if they can with some.
_OF_HANDS_AND_STAKES = {"read", "qualify", "showdown", "play-fold", "payout"}


def check_drill(drill: str) -> None:
    if drill not in MARKER_CLASSES:
        problem = _(
            "the file holds the drill {name}, which version {version} of the trainer "
            "does not have: install a newer version"
        )
        raise NewerVersionError(problem.format(name=quoted(drill), version=__version__))


def check_attempts(game: Game, attempts: Iterable[Attempt]) -> None:
    marked = _forms_marked(game)
    for attempt in attempts:
        try:
            answer = _answer_given(attempt.drill, attempt.answer, attempt.expected)
            question = question_from_json(attempt.question)
            player, dealer = question.player, question.dealer
            cards = player + dealer
            if question.drill != attempt.drill:
                raise ValueError
            has_whole_hands = len(player) in _HAND_SIZES and len(dealer) in _HAND_SIZES
            is_sound = has_whole_hands and len(set(cards)) == len(cards)
            if not is_sound and question.table is None and attempt.mode not in _MAY_BE_IRREGULAR:
                check_dealt(cards, game.decks)
                if not has_whole_hands:
                    raise ValueError
            if attempt.mode == Mode.SEAT and isinstance(answer, Choice):  # its money is added up
                account_of_a_call(game, question, answer, answer)
                for deal in question.void_deals:
                    account_of_a_void(game, deal)
            if attempt.grade.is_right or attempt.retry_of:
                continue
            form = _form_of(game, question, answer) if is_sound else None
            if form is None or form not in marked:
                _mark(game, question, answer)
                marked.add(form)
        except CANNOT_BE_MARKED:
            check_drill(attempt.drill)
            problem = _("the file is damaged: an attempt holds an impossible hand or answer")
            raise InputError(problem) from None


@lru_cache(maxsize=4096)
def _answer_given(drill: str, given: str, expected: str) -> Answer:
    marker_for(drill).stored_answer(expected)
    return marker_for(drill).stored_answer(given)


@lru_cache(maxsize=64)
def _forms_marked(game: Game) -> set[Hashable]:
    """Returns the set of forms of miss that have been marked under this game.

    Marking takes several times as long as importing, so one miss stands for all of its form.
    """
    return set()


def _form_of(game: Game, question: Question, answer: Answer) -> Hashable:
    """Returns all of a miss but its cards and amounts, or None if the question has more to it."""
    if question.drill not in _OF_HANDS_AND_STAKES or question.table or question.others:
        return None
    stakes = question.stakes
    staked = _ordinary_wagers(game, stakes.ante, stakes.play, *stakes.bets.items())
    if staked is None:
        return None
    return (
        question.drill,
        question.wager,
        question.showing,
        not question.player,
        not question.dealer,
        staked,
        Paid if isinstance(answer, Paid) else answer,
        *question.earlier,
    )


@lru_cache(maxsize=2**14)
def _ordinary_wagers(game: Game, ante: int, play: int, *bets: tuple[str, int]) -> Hashable:
    """Returns the staked wagers, or None unless each is allowed and can be made with chips."""
    stakes = Stakes(ante, play, dict(bets))
    try:
        if stakes != NO_STAKES:
            check_bets(game, stakes)
            check_play(game, stakes)
    except InputError:
        return None
    wagers = tuple(stakes.wagers)
    amounts = ((stakes.on(wager), limits_on(game, wager, ante)) for wager in wagers)
    can_make = tray(game.rules).can_make
    return wagers if all(stake in limits and can_make(stake) for stake, limits in amounts) else None


def _mark(game: Game, question: Question, answer: Answer) -> None:
    marker = marker_for(question.drill)
    marker.prompt(game, question)
    wagers = set(open_wagers(game, question.stakes))
    # Looking for the misunderstanding is slow, and fails only on a claim about a missing wager.
    if isinstance(marker, Drill) and question.claimed.keys() <= wagers:
        marker.judge(game, question, answer)
    else:
        marker.mark(game, question, answer)
