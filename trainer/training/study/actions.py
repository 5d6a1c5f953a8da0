"""A settled seat, told as what the dealer does: take, push or pay."""

from msgspec import Struct
from msgspec.structs import replace

from trainer.engine.explaining import explain_wager, wager_title
from trainer.engine.game import Game
from trainer.engine.outcomes import Outcome
from trainer.engine.settlement import Settlement, Wager
from trainer.engine.stakes import ANTE, ENVY, PLAY, has_no_chips, in_house_order
from trainer.language import _, pgettext
from trainer.training.model.scene import Scene, Spot, settled_scene, settled_spot


class SettledLine(Struct, frozen=True):
    about: str  # names the wager, once
    action: str
    outcome: Outcome


def action_text(game: Game, wager: Wager) -> str:
    money = game.rules.money
    if wager.is_for_the_floor:
        # Translators: the floor is the dealer's supervisor.
        return _("Call the floor")
    if wager.handed_over:
        return _("Pay {amount}").format(amount=money(wager.handed_over))
    if has_no_chips(game, wager.id):
        return _("Nothing due")
    if wager.outcome is Outcome.LOSE:
        return _("Take {amount}").format(amount=money(wager.stake))
    return pgettext("to push a bet", "Push")


def action_spot(game: Game, wager: Wager) -> Spot:
    return replace(settled_spot(game, wager), note=action_text(game, wager))


def action_scene(game: Game, settlement: Settlement) -> Scene:
    spots = tuple(action_spot(game, wager) for wager in settlement.wagers)
    return replace(settled_scene(game, settlement, "", _("Player")), spots=spots)


def main_reason(game: Game, settlement: Settlement) -> str:
    """Explains how the Ante and the Play went. They share one reason, so it is given once."""
    return explain_wager(game, settlement, ANTE) if settlement.wager(ANTE) else ""


def settled_lines(game: Game, settlement: Settlement) -> list[SettledLine]:
    """Returns a line for each wager in the house's order, with envy last even if none is due."""
    wagers = {wager.id: wager for wager in settlement.wagers}
    if settlement.others:
        wagers.setdefault(ENVY, Wager(ENVY, 0, 0))
    return [
        SettledLine(
            wager_title(game.rules, each)
            if each in (ANTE, PLAY)
            else explain_wager(game, settlement, each),
            action_text(game, wagers[each]),
            wagers[each].outcome,
        )
        for each in in_house_order(game, wagers)
    ]
