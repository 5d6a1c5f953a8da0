"""What the dealer is asked at each moment of a round. The guide never leads to an error."""

from msgspec.structs import replace

from trainer.engine.explaining import wager_title
from trainer.engine.game import Game
from trainer.engine.phases import Phase
from trainer.engine.stakes import has_decided, has_no_chips, in_house_order
from trainer.language import _
from trainer.training.dealing.table import Table
from trainer.training.drills.qualify import ask_if_it_qualifies
from trainer.training.drills.read import ask_for_kind
from trainer.training.questions.answers import Gesture, SettleWager, Unpaid
from trainer.training.questions.paying import instead_of_paying, rack_for, take_or_push
from trainer.training.questions.prompt import AnswerOption, Prompt, TableMove
from trainer.training.questions.scene import TableScene
from trainer.training.table.faults import bet_fault, card_fault
from trainer.training.table.folds import to_clear
from trainer.training.table.scenes import Level, table_scene
from trainer.training.table.settling import still_to_answer


def table_prompt(game: Game, table: Table, level: Level) -> Prompt:
    scene, guided = table_scene(game, table, level), level is Level.GUIDED
    if guided and (fault := bet_fault(game, table) or card_fault(game, table)):
        at = (fault.seat, fault.wager)
        move = TableMove(
            (_floor(),), flags=bool(fault.wager), selected=at, is_led=True, guide=fault.answer
        )
        return Prompt(fault.what, scene, move, fault.remedy)
    match table.phase:
        case Phase.CALL | Phase.QUALIFY:
            return _calling(game, table, scene)
        case Phase.BETS:
            deal = AnswerOption(Gesture.DEAL, _("No more bets: deal"), "Space")
            hint = (
                _("Every bet is within the limits.")
                if guided
                else _("Click a seat to look closely.")
            )
            move = TableMove(
                (_floor(), deal), flags=not guided, guide=Gesture.DEAL if guided else None
            )
            return Prompt(_("Check the bets, then deal."), scene, move, hint)
        case Phase.FOLDS:
            return _guided_folds(game, table, scene) if guided else _folds(scene)
    if not table.in_hand:
        move = TableMove((_floor(),), opens_seats=True)
        return Prompt(
            _("Pick up the seat that you will settle next."),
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


def _calling(game: Game, table: Table, scene: TableScene) -> Prompt:
    ask = ask_for_kind(game) if table.phase is Phase.CALL else ask_if_it_qualifies()
    text = _("Call your hand.") if table.phase is Phase.CALL else _("Do you qualify?")
    hint = "" if has_decided(game, table.phase) else _("You look before anyone decides.")
    return Prompt(text, scene, replace(ask, options=(*ask.options, _floor())), hint)


def _folds(scene: TableScene) -> Prompt:
    move = TableMove((_floor(), _turn()), take_or_push()[:1], flags=True)
    return Prompt(
        _("Your move."), scene, move, _("Drag a bet to the tray, or click it and take it.")
    )


def _guided_folds(game: Game, table: Table, scene: TableScene) -> Prompt:
    if not (left := to_clear(game, table)):
        move = TableMove((_floor(), _turn()), guide=Gesture.TURN_CARDS)
        return Prompt(
            _("Turn your cards."),
            scene,
            move,
            _("No fold is left to take, and each Play bet is right."),
        )
    seat, wager = left[0]
    text = _("Seat {seat} folded: take the {bet}.").format(
        seat=seat, bet=wager_title(game.rules, wager)
    )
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
    )
    return Prompt(_("Seat {seat}").format(seat=seat.number), scene, move)


def _guided_seat(game: Game, table: Table, scene: TableScene) -> Prompt:
    seat = table.seat(table.in_hand)
    if not (left := still_to_answer(game, seat)):
        move = TableMove(
            (_floor(), _finish()), selected=(seat.number, ""), guide=Gesture.FINISH_SEAT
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
        (_floor(),), tuple(unpaid), rack=rack_for(game), selected=(seat.number, wager), is_led=True
    )
    if has_no_chips(game, wager):
        hint = _("{bet}: pay it if any is due.").format(bet=wager_title(game.rules, wager))
    else:
        hint = _("Take it, push it, or pay it with chips from the tray.")
    return Prompt(_("Seat {seat}").format(seat=seat.number), scene, move, hint)
