"""What the dealer is asked at each moment of a round. The guide never leads to an error."""

from trainer.engine.explaining import wager_title
from trainer.engine.game import Game
from trainer.engine.phases import Phase
from trainer.engine.stakes import has_no_chips, in_house_order
from trainer.engine.words import sentences
from trainer.language import _
from trainer.training.dealing.table import Table
from trainer.training.questions.answers import Answer, Gesture, OpenSeat, SettleWager, Unpaid
from trainer.training.questions.paying import instead_of_paying, rack_for, take_or_push
from trainer.training.questions.prompt import AnswerOption, Prompt, TableMove
from trainer.training.questions.scene import TableScene, Thing, spot_title
from trainer.training.study.calls import closing_call
from trainer.training.table.calling import call_prompt, hand_to_call
from trainer.training.table.faults import bet_fault, card_fault
from trainer.training.table.folds import to_clear
from trainer.training.table.opening import dealing_direction, next_to_deal_to, to_collect
from trainer.training.table.scenes import Level, table_scene
from trainer.training.table.serving import clearing_hands, service_prompt
from trainer.training.table.settling import SeatReferee, still_to_answer

_TURNING: dict[Thing, Answer] = {Thing.DEALERS_CARDS: Gesture.TURN_CARDS}
_PICKING_UP: dict[Thing, Answer] = {Thing.SEATS_CARDS: Gesture.FINISH_SEAT}


def table_prompt(game: Game, table: Table, level: Level) -> Prompt:
    if table.service:
        return service_prompt(game, table, level)
    scene, guided = table_scene(game, table, level), level is Level.GUIDED
    is_live = table.phase is not Phase.OVER
    if guided and is_live and (fault := bet_fault(game, table) or card_fault(game, table)):
        at = (fault.seat, fault.wager)
        move = TableMove(
            (_floor(),), flags=bool(fault.wager), selected=at, is_led=True, guide=fault.answer
        )
        return Prompt(fault.what, scene, move, fault.remedy)
    if table.phase is Phase.QUALIFY or hand_to_call(table) is not None:
        return call_prompt(game, table, scene, _floor(), level)
    match table.phase:
        case Phase.BETS if table.betting_closed:
            return _guided_deal(game, table, scene) if guided else _deal(game, table, scene)
        case Phase.BETS:
            return _bets(table, scene, level)
        case Phase.FOLDS:
            return _guided_folds(game, table, scene) if guided else _folds(scene)
        case Phase.OVER:
            clear = AnswerOption(Gesture.CLEAR_HANDS, _("Clear your hands"), "Space")
            move = TableMove((clear,), things={Thing.CLOTH: clear.answer}, guide=clear.answer)
            return Prompt(_("The round is settled."), scene, move, clearing_hands())
    if not table.in_hand:
        move = TableMove((_floor(),), opens_seats=True)
        return Prompt(
            _("Go to the seat that you will settle next."),
            scene,
            move,
            _("Click it, or press its number."),
        )
    return _guided_seat(game, table, scene) if guided else _seat(game, table, scene)


def _floor() -> AnswerOption:
    return AnswerOption(Gesture.CALL_FLOOR, _("Call the floor"), "C")


def _turn() -> AnswerOption:
    return AnswerOption(Gesture.TURN_CARDS, _("Turn your cards"), "Space")


def _finish() -> AnswerOption:
    return AnswerOption(Gesture.FINISH_SEAT, _("Pick up the cards"), "Space")


def _bets(table: Table, scene: TableScene, level: Level) -> Prompt:
    call, guided = level.worded(closing_call), level is Level.GUIDED
    if table.is_full_round:
        text, thing = _("Check the bets, then close the betting."), Thing.CLOTH
        onward = AnswerOption(Gesture.CLOSE_BETS, call, "Space")
    else:
        text, thing = _("Check the bets, then deal."), Thing.SHUFFLER
        # Translators: a button. {call} is "No more bets".
        onward = AnswerOption(Gesture.DEAL, _("{call}: deal").format(call=call), "Space")
    hint = _("Every bet is within the limits.") if guided else _("Click a seat to look closely.")
    guide = onward.answer if guided else None
    move = TableMove(
        (_floor(), onward), flags=not guided, things={thing: onward.answer}, guide=guide
    )
    return Prompt(text, scene, move, hint)


def _collect() -> AnswerOption:
    return AnswerOption(Gesture.COLLECT, _("Lock and collect the progressive"), "Enter")


def _own_hand() -> AnswerOption:
    return AnswerOption(Gesture.DEAL, _("Deal to yourself"), "Space")


def _deal(game: Game, table: Table, scene: TableScene) -> Prompt:
    collecting = (_collect(),) if to_collect(game, table) else ()
    things: dict[Thing, Answer] = {Thing.CLOTH: Gesture.DEAL}
    if collecting:
        things[Thing.SENSORS] = Gesture.COLLECT
    move = TableMove((_floor(), *collecting, _own_hand()), opens_seats=True, things=things)
    return Prompt(
        _("Your move."), scene, move, _("To deal to a seat, click it or press its number.")
    )


def _guided_deal(game: Game, table: Table, scene: TableScene) -> Prompt:
    if to_collect(game, table):
        move = TableMove(
            (_floor(), _collect()), things={Thing.SENSORS: Gesture.COLLECT}, guide=Gesture.COLLECT
        )
        return Prompt(_("Collect the progressive."), scene, move, _("Click a progressive chip."))
    if seat := next_to_deal_to(table):
        move = TableMove((_floor(),), opens_seats=True, guide=OpenSeat(seat))
        hint = sentences(_("Click it, or press its number."), dealing_direction(game))
        return Prompt(_("Deal to seat {seat}.").format(seat=seat), scene, move, hint)
    move = TableMove(
        (_floor(), _own_hand()), things={Thing.CLOTH: Gesture.DEAL}, guide=Gesture.DEAL
    )
    return Prompt(
        _("Deal to yourself."), scene, move, _("The other cards go to the discard holder.")
    )


def _folds(scene: TableScene) -> Prompt:
    move = TableMove((_floor(), _turn()), take_or_push()[:1], flags=True, things=_TURNING)
    return Prompt(
        _("Your move."), scene, move, _("Drag a bet to the tray, or click it and take it.")
    )


def _guided_folds(game: Game, table: Table, scene: TableScene) -> Prompt:
    if not (left := to_clear(game, table)):
        move = TableMove((_floor(), _turn()), things=_TURNING, guide=Gesture.TURN_CARDS)
        return Prompt(
            _("Turn your cards."),
            scene,
            move,
            _("There is no folded hand left to take, and each Play bet is right."),
        )
    seat, wager = left[0]
    text = _("Seat {seat} folded: take the {bet}.").format(seat=seat, bet=spot_title(game, wager))
    move = TableMove(
        (_floor(),),
        take_or_push()[:1],
        selected=left[0],
        is_led=True,
        guide=SettleWager(seat, wager, Unpaid.TAKE),
    )
    return Prompt(text, scene, move, _("Drag it to the tray, or press Take."))


def _seat(game: Game, table: Table, scene: TableScene) -> Prompt:
    seat = table.seat(table.in_hand)
    again = [wager for wager in still_to_answer(game, seat) if wager in seat.first_tries]
    move = TableMove(
        (_floor(),) if seat.waiting else (_floor(), _finish()),
        take_or_push(),
        rack=rack_for(game, shows_total=False),
        selected=(seat.number, next(iter(again + in_house_order(game, seat.waiting)), "")),
        opens_seats=True,
        things={} if seat.waiting else _PICKING_UP,
    )
    return Prompt(_("Seat {seat}").format(seat=seat.number), scene, move)


def _guided_seat(game: Game, table: Table, scene: TableScene) -> Prompt:
    seat = table.seat(table.in_hand)
    if not (left := still_to_answer(game, seat)):
        move = TableMove(
            (_floor(), _finish()),
            selected=(seat.number, ""),
            things=_PICKING_UP,
            guide=Gesture.FINISH_SEAT,
        )
        return Prompt(
            _("Seat {seat} is settled.").format(seat=seat.number),
            scene,
            move,
            _("Pick up its cards."),
        )
    wager = next((each for each in left if each in seat.first_tries), left[0])
    unpaid = (o for o in instead_of_paying(game, wager) if o.answer is not Unpaid.CALL_FLOOR)
    move = TableMove(
        (_floor(),),
        tuple(unpaid),
        rack=rack_for(game),
        selected=(seat.number, wager),
        is_led=True,
        caution=SeatReferee(game, table, Gesture.CARRY_ON, corrects=True).caution(wager),
    )
    if has_no_chips(game, wager):
        hint = _("{bet}: pay it if it wins.").format(bet=wager_title(game.rules, wager))
    else:
        hint = _("Take it, push it, or pay it with chips from the tray.")
    return Prompt(_("Seat {seat}").format(seat=seat.number), scene, move, hint)
