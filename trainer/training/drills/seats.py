"""One seat on the felt, before and after it is settled."""

from trainer.engine.bets import SIDE_BETS
from trainer.engine.explaining import wager_title
from trainer.engine.game import Game
from trainer.engine.settlement import Settlement, settle
from trainer.language import _
from trainer.training.questions.question import Question
from trainer.training.questions.scene import CardRow, Scene, Spot, read_row, settled_spot


def settlement_of(game: Game, question: Question) -> Settlement:
    return settle(game, question.player, question.dealer, question.stakes)


def _player_label(settlement: Settlement) -> str:
    return _("Player, folded") if settlement.folded else _("Player")


def seat_scene(game: Game, question: Question, spots: tuple[Spot, ...]) -> Scene:
    """Both hands face up, unread. Only a fold is told, since no card shows it."""
    settlement, stakes = settlement_of(game, question), question.stakes
    label = _player_label(settlement) if stakes.ante else _("Player, no Ante")
    return Scene(
        CardRow(_("Player, played") if stakes.play else label, question.player),
        CardRow(_("Dealer"), question.dealer),
        _("The player folded") if settlement.folded else "",
        spots,
    )


def hands_as_read(game: Game, settlement: Settlement, wager: str) -> tuple[CardRow, CardRow]:
    """A side bet reads the cards in its own way, and no card is left out of it."""
    player, dealer, label = settlement.player, settlement.dealer, _player_label(settlement)
    if wager not in SIDE_BETS:
        return read_row(game, label, player), read_row(game, _("Dealer"), dealer)
    bet = SIDE_BETS[wager]
    caption = "" if bet.sees_dealer else bet.describe(player, dealer.cards)
    return CardRow(label, player.cards, caption), read_row(game, _("Dealer"), dealer)


def true_spot(game: Game, settlement: Settlement, wager_id: str) -> Spot:
    if wager := settlement.wager(wager_id):
        return settled_spot(game, wager)
    return Spot(wager_id, wager_title(game.rules, wager_id), note=_("None due"))
