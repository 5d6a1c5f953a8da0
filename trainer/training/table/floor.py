"""When a pay needs the floor: to approve a large one, or to make one that the tray cannot."""

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.words import sentences
from trainer.language import _
from trainer.training.model.answers import Answer, Gesture, Paid, SettleWager, Unpaid, as_money
from trainer.training.model.table_state import Table
from trainer.training.model.verdict import Judgement, praise
from trainer.training.skills.mistakes.procedure import PAID_WITHOUT_THE_FLOOR
from trainer.training.table.chips import total
from trainer.training.table.judgement import named, procedure_step


def floor_rule(game: Game) -> str:
    rule = _(
        "Count out a payout of {amount} or more, but wait for the floor before you hand it over."
    )
    return rule.format(amount=game.rules.money(game.rules.approval_from))


def is_large(game: Game, action: Unpaid | Paid) -> bool:
    return isinstance(action, Paid) and action.cents >= game.rules.approval_from


def is_beyond_the_tray(table: Table, action: Unpaid | Paid) -> bool:
    return isinstance(action, Paid) and action.cents > total(table.tray)


def approval(game: Game, table: Table, move: SettleWager) -> tuple[Judgement, ...]:
    """Marks whether the floor was rightly called, or not, for a pay that has been handed over."""
    pay, at = as_money(move.action), (move.seat, move.wager)
    if is_beyond_the_tray(table, pay):
        why = _("Stop the game, leave the cards out and call the floor, as for a jackpot.")
        headline = _("Your tray does not hold enough for that payout.")
        mark = procedure_step(table, move, "floor", Gesture.CALL_FLOOR, headline, why, at)
        return (named(mark, PAID_WITHOUT_THE_FLOOR),)
    if move.approved and is_large(game, pay):
        headline = praise(_("The floor checks the payout, and approves it."))
        return (procedure_step(table, move, "floor", None, headline, floor_rule(game), at),)
    if move.approved:
        headline, expected = _("That payout did not need the floor."), replace(move, approved=False)
        return (procedure_step(table, move, "floor", expected, headline, floor_rule(game), at),)
    if is_large(game, pay):
        headline, expected = (
            _("You handed over a large payout without the floor."),
            replace(move, approved=True),
        )
        why = sentences(
            floor_rule(game),
            _("Count the chips out, then call the floor instead of pressing Pay."),
        )
        return (
            named(
                procedure_step(table, move, "floor", expected, headline, why, at),
                PAID_WITHOUT_THE_FLOOR,
            ),
        )
    return ()


def stopped_for(table: Table, move: Answer, wager: str) -> Judgement:
    headline = praise(_("The game stops."))
    why = _("Leave the cards out for the floor to check. The floor pays this one.")
    return procedure_step(table, move, "floor", None, headline, why, (table.in_hand, wager))
