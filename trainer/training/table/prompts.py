"""What the dealer is asked. The guide names the next step; without it, the table just waits."""

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.stakes import in_house_order
from trainer.language import _
from trainer.training.model.paying import rack_for, take_or_push
from trainer.training.model.prompt import Prompt, TableMove
from trainer.training.model.table_state import Table
from trainer.training.table.scenes import Level, table_scene
from trainer.training.table.script import next_step, touches_offered
from trainer.training.table.serving import once_served
from trainer.training.table.settling import still_to_answer
from trainer.training.table.step import RoundStage, Step, floor_button, stage_of


def table_prompt(game: Game, table: Table, level: Level) -> Prompt:
    is_guided = level is Level.GUIDED
    due = next_step(game, table, sees_faults=is_guided)
    assert due is not None
    is_served = table.service is not None and table.service.handed
    if (is_guided and not is_served) or due.asks_when_unguided:
        return due.prompt(game, table, level)
    return _open_prompt(game, table, level, due)


def _open_prompt(game: Game, table: Table, level: Level, due: Step) -> Prompt:
    """Offers all that could be done at this stage, without saying what is next."""
    touches, scene = touches_offered(game, table), table_scene(game, table, level)
    buttons = tuple(each.button(game, table, level) for each in touches)
    things = {thing: move for each in touches for thing, move in each.things(game, table).items()}
    move = TableMove((floor_button(), *buttons), things=things)
    match stage_of(table):
        case RoundStage.BETTING:
            hint = _("Click a seat to look closely.")
            text = touches[-1].prompt(game, table, level).text
            return Prompt(text, scene, replace(move, flags=True), hint)
        case RoundStage.DEALING:
            hint = _("To deal to a seat, click it or press its number.")
            return Prompt(_("Your move."), scene, replace(move, opens_seats=True), hint)
        case RoundStage.DECISIONS:
            move = replace(move, on_wager=take_or_push()[:1], flags=True)
            hint = _("Drag a bet to the tray, or click it and take it.")
            return Prompt(_("Your move."), scene, move, hint)
        case RoundStage.SETTLING if table.in_hand:
            text = _("Seat {seat}").format(seat=table.in_hand)
            return Prompt(text, scene, _at_the_seat(game, table, move))
        case RoundStage.SERVING:
            return once_served(game, table, level, replace(move, options=buttons), due)
    return due.prompt(game, table, level)  # there is nothing else to do


def _at_the_seat(game: Game, table: Table, move: TableMove) -> TableMove:
    seat = table.seat(table.in_hand)
    again = [wager for wager in still_to_answer(game, seat) if wager in seat.first_tries]
    return replace(
        move,
        on_wager=take_or_push(),
        rack=rack_for(game, shows_total=False),
        selected=(seat.number, next(iter(again + in_house_order(game, seat.waiting)), "")),
        opens_seats=True,
    )
