"""The words for a stopped table: the question, each option, and the rule behind each answer."""

from msgspec.structs import replace

from trainer.engine.cash import FLOOR_FROM
from trainer.engine.explaining import wager_title
from trainer.engine.game import Game
from trainer.engine.table_words import with_meaning
from trainer.engine.words import listed, sentences
from trainer.language import N_, _
from trainer.training.dealing.table import Errand, Service
from trainer.training.procedure.moments import Act, Moment, due_on, table_of
from trainer.training.questions.answers import NextStep, Paid
from trainer.training.questions.question import Question
from trainer.training.study.calls import closing_call
from trainer.training.study.dealing_guide import settling_direction
from trainer.training.table.faults import bet_fault, card_fault
from trainer.training.table.floor import floor_rule
from trainer.training.table.opening import dealing_direction
from trainer.training.table.serving import when_to_wait

_LABELS: dict[str, str] = {
    Act.CLOSE: N_("Close the betting"),
    Act.CORRECT: N_("Have a bet corrected"),
    Act.RESTACK: N_("Restack a bet"),
    Act.COLLECT: N_("Collect the progressive"),
    Act.DEAL_TO: N_("Deal to seat {seat}"),
    Act.DEAL_OWN: N_("Deal to yourself"),
    Act.TAKE_ALL: N_("Take bets and cards"),
    Act.TAKE_ANTE: N_("Take only the Ante"),
    Act.LEAVE: N_("Leave it"),
    Act.TAKE_FOLD: N_("Take a folded hand"),
    Act.TURN: N_("Turn your cards"),
    Act.START_SETTLING: N_("Settle the first seat"),
    Act.SETTLE: N_("Settle seat {seat}"),
    Act.CALL_HAND: N_("Call the hand"),
    Act.FLOOR: N_("Call the floor"),
    Act.PAY: N_("Count it and pay it"),
    Act.CUT_AND_WAIT: N_("Count it, wait for the floor"),
    Act.STOP: N_("Stop the game for the floor"),
    Act.WAIT: N_("Wait for the floor"),
    Act.PROVE: N_("Cut and prove the chips"),
    Act.HAND_OVER: N_("Hand over the chips"),
    Act.DROP: N_("Drop the cash"),
    Act.TO_TRAY: N_("Put their chip away"),
    Act.PICK_UP: N_("Pick up the cards"),
    Act.ENVY: N_("Pay envy"),
    Act.CLEAR: N_("Clear your hands"),
    Act.NOTHING: N_("Nothing is wrong"),
    Act.TOOK_BAD_BET: N_("A wrong amount"),
    Act.LEFT_STACK: N_("Bad stacking"),
    Act.LEFT_PROGRESSIVE: N_("Progressive not taken"),
    Act.LEFT_FOLD: N_("A fold not taken"),
    Act.WRONG_SEAT: N_("Wrong seat first"),
    Act.WRONG_WAGER: N_("Wrong bet first"),
}

_ASKED: dict[str, str] = {
    Moment.BETS_DOWN: N_(
        "The players have bet, and seat {seat} is the last that you check. What comes next?"
    ),
    Moment.CLOSED: N_("The betting is closed. What comes next?"),
    Moment.SEAT_DECIDED: N_("Seat {seat} has decided. What do you do there?"),
    Moment.ALL_DECIDED: N_("Every player has decided. What comes next?"),
    Moment.SETTLING: N_("You have called your hand, and are settling the seats. What comes next?"),
    Moment.TURNED: N_("You have turned seat {seat}'s cards. What comes next?"),
    Moment.OTHER_DEALT: N_("Another dealer has begun to deal. What is wrong at seat {seat}?"),
    Moment.OTHER_TURNED: N_("Another dealer has turned seat {seat}'s cards. What is wrong?"),
}

_SERVING: dict[tuple[str, Errand], str] = {
    (Moment.CALLED, Errand.BUY_IN): N_("You have called a buy-in of {amount}. What comes next?"),
    (Moment.CALLED, Errand.CHANGE): N_("You have called change for {amount}. What comes next?"),
    (Moment.CALLED, Errand.COLOUR_UP): N_(
        "You have counted a colour-up of {amount}. What comes next?"
    ),
    (Moment.PROVED, Errand.BUY_IN): N_(
        "You have just proved the chips for a buy-in. What comes next?"
    ),
    (Moment.PROVED, Errand.CHANGE): N_(
        "You have just proved the change for a chip. What comes next?"
    ),
    (Moment.HANDED, Errand.BUY_IN): N_(
        "You have just handed over a buy-in's chips. What comes next?"
    ),
    (Moment.HANDED, Errand.CHANGE): N_(
        "You have just handed over change for a chip. What comes next?"
    ),
}

_FOLDS_FIRST = N_("Take the bets and cards of each player who folded, one seat at a time.")
_COLLECT_FIRST = N_("Lock the progressive and collect its chips before any card is dealt.")
_CASH_LAST = N_("Prove the chips and hand them over. Put the player's money away only after that.")
_RULES: dict[str, str] = {
    Act.CLOSE: N_("Every bet is within the limits and stacked correctly, so say “{call}”."),
    Act.COLLECT: _COLLECT_FIRST,
    Act.LEFT_PROGRESSIVE: _COLLECT_FIRST,
    Act.TAKE_ALL: N_("This player folded, and loses every bet. Take the bets, and then the cards."),
    Act.TAKE_ANTE: N_(
        "A side bet here stays in the game after a fold, so leave the cards under it."
    ),
    Act.LEAVE: N_("This player has made the Play bet, and the amount is right."),
    Act.TAKE_FOLD: _FOLDS_FIRST,
    Act.LEFT_FOLD: _FOLDS_FIRST,
    Act.TURN: N_("There is no folded hand left to take, and each Play bet is right."),
    Act.START_SETTLING: N_("You have called your hand, and there is no folded hand left to take."),
    Act.CALL_HAND: N_("Nothing is wrong with the cards or the bets. Call the hand, and settle it."),
    Act.STOP: N_(
        "For a jackpot, or a payout larger than your tray holds, stop and leave the cards out."
    ),
    Act.HAND_OVER: _CASH_LAST,
    Act.DROP: _CASH_LAST,
    Act.TO_TRAY: _CASH_LAST,
    Act.PICK_UP: N_("Every bet at the seat is settled, so pick up its cards."),
    Act.ENVY: N_("A hand that pays envy is still face up. Pay the envy after the last seat."),
    Act.CLEAR: N_("Nothing is left to do. Show both hands, empty, to the camera."),
    Act.NOTHING: N_("The dealer has done every step in the right order."),
}


def label(step: NextStep) -> str:
    return _(_LABELS.get(step.act, step.act)).format(seat=step.seat)


def asked(game: Game, question: Question) -> str:
    table, money = table_of(question), game.rules.money
    if table.service:
        return _serving(question, table.service).format(amount=money(table.service.cents))
    seat, amount = question.seat or table.in_hand, ""
    if question.moment == Moment.WON:
        text = _("Seat {seat} wins a jackpot from the meter. What do you do?")
        if isinstance(due := due_on(game, table, question.wager), Paid):
            text, amount = _("The {bet} wins {amount}. What do you do?"), money(due.cents)
    elif question.wager:
        text = _("Another dealer starts with seat {seat}'s {bet}. What is wrong?")
    elif question.moment == Moment.SETTLING and (table.in_hand or not table.open_seats):
        text = _("You have settled the last seat's bets. What comes next?")
    else:
        text = _(_ASKED[question.moment])
    bet = wager_title(game.rules, question.wager) if question.wager else ""
    return text.format(seat=seat, bet=bet, amount=amount)


def _serving(question: Question, service: Service) -> str:
    if service.dropped:
        return _("You have just dropped a buy-in's cash. What comes next?")
    return _(_SERVING[question.moment, service.errand])


def dealing_lesson(game: Game) -> str:
    if game.rules.deals_from_right:
        start = _("Start on your right, and deal your own hand last.")
    else:
        start = _("Start on your left, and deal your own hand last.")
    return sentences(_("Each seat that has a bet gets three cards."), start)


def settling_lesson(game: Game) -> str:
    if game.rules.deals_from_right:
        start = _("Start with the seat on your left, and finish it before you go to the next.")
    else:
        start = _("Start with the seat on your right, and finish it before you go to the next.")
    return sentences(_("To settle a seat is to take, push or pay each of its bets."), start)


def wager_order_lesson(game: Game) -> str:
    told = _("At this table, you take, push or pay a seat's bets in a fixed order: {bets}.")
    return told.format(bets=_bets_in_order(game))


def floor_lesson(game: Game) -> str:
    told = _(
        "The floor is your supervisor. Wait for the floor before you hand over a payout of "
        "{payout} or more, a buy-in of {buy_in} or more, or any colour-up."
    )
    money = game.rules.money
    return told.format(payout=money(game.rules.approval_from), buy_in=money(FLOOR_FROM))


def _bets_in_order(game: Game) -> str:
    return listed(wager_title(game.rules, each) for each in game.rules.settle_order)


def reason(game: Game, question: Question, right: NextStep) -> str:
    table = replace(table_of(question), betting_closed=False)
    match right.act:
        case Act.CORRECT | Act.RESTACK | Act.TOOK_BAD_BET | Act.LEFT_STACK | Act.FLOOR:
            fault = bet_fault(game, table) or card_fault(game, table)
            assert fault is not None
            return sentences(fault.what, fault.remedy)
        case Act.DEAL_TO | Act.DEAL_OWN:
            return dealing_direction(game)
        case Act.SETTLE | Act.WRONG_SEAT:
            due = _("Seat {seat} is next.").format(seat=table.open_seats[0].number)
            return sentences(settling_direction(game.rules), due)
        case Act.WRONG_WAGER:
            return _("This house settles a seat in this order: {bets}.").format(
                bets=_bets_in_order(game)
            )
        case Act.PAY | Act.CUT_AND_WAIT:
            return floor_rule(game)
        case Act.WAIT | Act.PROVE:
            return when_to_wait(game)
    return _(_RULES[right.act]).format(call=with_meaning(closing_call))
