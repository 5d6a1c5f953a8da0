"""The moments at which a table is stopped, what can be answered, and which answer is right."""

from enum import StrEnum

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.phases import Phase
from trainer.engine.stakes import has_folded, in_house_order, lost_on_a_fold
from trainer.training.dealing.table import Errand, Table
from trainer.training.mistakes.belief import TRUTH
from trainer.training.questions.answers import NextStep, Paid, Unpaid
from trainer.training.questions.question import Question
from trainer.training.table.envy import envy_questions
from trainer.training.table.faults import Irregularity, bet_fault, card_fault
from trainer.training.table.floor import is_beyond_the_tray, is_large
from trainer.training.table.folds import to_clear
from trainer.training.table.opening import next_to_deal_to, to_collect
from trainer.training.table.restoring import with_chips
from trainer.training.table.serving import waits_for_the_floor


class Moment(StrEnum):
    """None gives its answer away: that lies on the felt. The values are stored."""

    BETS_DOWN = "bets-down"
    CLOSED = "closed"
    SEAT_DECIDED = "seat-decided"
    ALL_DECIDED = "all-decided"
    SETTLING = "settling"
    TURNED = "turned"
    WON = "won"
    CALLED = "called"  # a buy-in, change or a colour-up
    PROVED = "proved"
    HANDED = "handed"
    # Another dealer has just done these, rightly or not.
    OTHER_DEALT = "other-dealt"
    OTHER_TURNED = "other-turned"


class Act(StrEnum):
    """The values are stored."""

    CLOSE = "close"
    CORRECT = "correct"
    RESTACK = "restack"
    COLLECT = "collect"
    DEAL_TO = "deal-to"
    DEAL_OWN = "deal-own"
    TAKE_ALL = "take-all"
    TAKE_ANTE = "take-ante"
    LEAVE = "leave"
    TAKE_FOLD = "take-fold"
    TURN = "turn"
    START_SETTLING = "start-settling"
    SETTLE = "settle"
    CALL_HAND = "call-hand"
    FLOOR = "floor"
    PAY = "pay"
    CUT_AND_WAIT = "cut-and-wait"
    STOP = "stop"
    WAIT = "wait"
    PROVE = "prove"
    HAND_OVER = "hand-over"
    DROP = "drop"
    TO_TRAY = "to-tray"
    PICK_UP = "pick-up"
    ENVY = "envy"
    CLEAR = "clear"
    # What another dealer did wrong.
    NOTHING = "nothing"
    TOOK_BAD_BET = "took-bad-bet"
    LEFT_STACK = "left-stack"
    LEFT_PROGRESSIVE = "left-progressive"
    LEFT_FOLD = "left-fold"
    WRONG_SEAT = "wrong-seat"
    WRONG_WAGER = "wrong-wager"


def table_of(question: Question) -> Table:
    assert question.table is not None
    return question.table


def due_on(game: Game, table: Table, wager: str) -> Unpaid | Paid:
    seat = table.seat(table.in_hand)
    return TRUTH.action(
        game, Question("payout", seat.cards, table.dealer, len(table.dealer), seat.stakes, wager)
    )


def right_step(game: Game, question: Question) -> NextStep:
    table = table_of(question)
    if question.moment == Moment.CLOSED and not to_collect(game, table):
        seat = next_to_deal_to(table)
        return NextStep(Act.DEAL_TO, seat) if seat else NextStep(Act.DEAL_OWN)
    if question.moment == Moment.SETTLING and table.open_seats and not table.in_hand:
        return NextStep(Act.SETTLE, table.open_seats[0].number)
    return NextStep(_right_act(game, question, table))


def _right_act(game: Game, question: Question, table: Table) -> Act:
    match Moment(question.moment):
        case Moment.BETS_DOWN:
            return _for_the_bets(game, table, Act.RESTACK, Act.CORRECT) or Act.CLOSE
        case Moment.CLOSED:
            return Act.COLLECT
        case Moment.SEAT_DECIDED:
            return _after_a_decision(game, table, question.seat)
        case Moment.ALL_DECIDED:
            return Act.TAKE_FOLD if to_clear(game, table) else _after_the_folds(game)
        case Moment.SETTLING if table.in_hand:
            return Act.PICK_UP
        case Moment.SETTLING:
            dues = (TRUTH.action(game, each) for _seat, each in envy_questions(game, table))
            return Act.ENVY if any(isinstance(due, Paid) for due in dues) else Act.CLEAR
        case Moment.TURNED:
            return Act.FLOOR if card_fault(game, table) else Act.CALL_HAND
        case Moment.WON:
            due = due_on(game, table, question.wager)
            if due is Unpaid.CALL_FLOOR or is_beyond_the_tray(with_chips(game, table), due):
                return Act.STOP
            return Act.CUT_AND_WAIT if is_large(game, due) else Act.PAY
        case Moment.CALLED | Moment.PROVED | Moment.HANDED:
            return _in_a_service(question, table)
        case Moment.OTHER_DEALT:
            left = Act.LEFT_PROGRESSIVE if to_collect(game, table) else Act.NOTHING
            return _for_the_bets(game, table, Act.LEFT_STACK, Act.TOOK_BAD_BET) or left
        case Moment.OTHER_TURNED:
            return _wrong_in_settling(game, table, question.wager)


def _after_the_folds(game: Game) -> Act:
    return Act.TURN if game.precedes(Phase.FOLDS, Phase.CALL) else Act.START_SETTLING


def _for_the_bets(game: Game, table: Table, top_heavy: Act, outside: Act) -> Act | None:
    if fault := bet_fault(game, replace(table, betting_closed=False)):
        return top_heavy if fault.kind is Irregularity.TOP_HEAVY else outside
    return None


def _after_a_decision(game: Game, table: Table, number: int) -> Act:
    seat = table.seat(number)
    if not has_folded(game, table.phase, table.dealer, seat.stakes):
        return Act.CORRECT if bet_fault(game, table) else Act.LEAVE
    is_all_lost = all(lost_on_a_fold(game, wager) for wager in seat.stakes.wagers)
    return Act.TAKE_ALL if is_all_lost else Act.TAKE_ANTE


def _in_a_service(question: Question, table: Table) -> Act:
    service = table.service
    assert service is not None
    if question.moment == Moment.CALLED:
        return Act.WAIT if waits_for_the_floor(service) else Act.PROVE
    if question.moment == Moment.PROVED:
        return Act.HAND_OVER
    if service.errand is Errand.CHANGE:
        return Act.TO_TRAY
    return Act.CLEAR if service.dropped else Act.DROP


def _wrong_in_settling(game: Game, table: Table, wager: str) -> Act:
    if to_clear(game, table):
        return Act.LEFT_FOLD
    if table.in_hand != table.open_seats[0].number:
        return Act.WRONG_SEAT
    first = in_house_order(game, table.seat(table.in_hand).waiting)[0]
    return Act.WRONG_WAGER if wager and wager != first else Act.NOTHING
