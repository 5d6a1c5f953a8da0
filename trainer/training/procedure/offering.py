"""The steps to choose from at each moment: the right one, and its most tempting rivals."""

from random import Random

from trainer.engine.game import Game
from trainer.training.procedure.moments import (
    Act,
    Moment,
    right_step,
    table_of,
)
from trainer.training.questions.answers import NextStep
from trainer.training.questions.question import Question

_MOST_OPTIONS = 4
_RIVALS = {
    Moment.BETS_DOWN: (Act.CLOSE, Act.CORRECT, Act.RESTACK),
    Moment.CLOSED: (Act.DEAL_OWN, Act.COLLECT),
    Moment.SEAT_DECIDED: (Act.TAKE_ALL, Act.TAKE_ANTE, Act.CORRECT, Act.LEAVE),
    Moment.ALL_DECIDED: (Act.TAKE_FOLD, Act.TURN, Act.START_SETTLING),
    Moment.SETTLING: (Act.CLEAR, Act.PICK_UP, Act.ENVY),
    Moment.TURNED: (Act.CALL_HAND, Act.FLOOR, Act.PICK_UP),
    Moment.WON: (Act.PAY, Act.CUT_AND_WAIT, Act.STOP),
    Moment.CALLED: (Act.WAIT, Act.PROVE, Act.HAND_OVER),
    Moment.PROVED: (Act.HAND_OVER, Act.DROP, Act.TO_TRAY, Act.CLEAR),
    Moment.HANDED: (Act.HAND_OVER, Act.DROP, Act.TO_TRAY, Act.CLEAR),
    Moment.OTHER_DEALT: (Act.NOTHING, Act.TOOK_BAD_BET, Act.LEFT_STACK, Act.LEFT_PROGRESSIVE),
    Moment.OTHER_TURNED: (Act.NOTHING, Act.WRONG_SEAT, Act.LEFT_FOLD, Act.WRONG_WAGER),
}


def steps_to_offer(game: Game, question: Question, rng: Random) -> tuple[NextStep, ...]:
    right = right_step(game, question)
    wrong = [step for step in _rivals(game, question) if step != right]
    options = [right, *wrong[: _MOST_OPTIONS - 1]]
    return tuple(rng.sample(options, len(options)))


def _rivals(game: Game, question: Question) -> list[NextStep]:
    """The most tempting first, and only those that this house could need."""
    table, terms = table_of(question), game.rules.progressive
    could = {
        Act.COLLECT: terms is not None,
        Act.LEFT_PROGRESSIVE: terms is not None,
        Act.ENVY: terms is not None and bool(terms.envy),
        Act.WRONG_WAGER: bool(question.wager),
    }
    steps = [NextStep(act) for act in _RIVALS[Moment(question.moment)] if could.get(act, True)]
    if question.moment == Moment.CLOSED:
        ends = dict.fromkeys((table.seats[0].number, table.seats[-1].number))
        return [NextStep(Act.DEAL_TO, number) for number in ends] + steps
    if question.moment == Moment.SETTLING and len(table.open_seats) > 1:
        return [NextStep(Act.SETTLE, s.number) for s in table.open_seats[::-1]] + steps[:1]
    if question.moment == Moment.SETTLING:
        return [*steps, NextStep(Act.CLOSE)]
    return steps
