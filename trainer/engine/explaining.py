"""Why a wager was settled as it was."""

from trainer.engine.bets import SIDE_BETS
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.rules.house import BetRules, Rules
from trainer.engine.settlement import Settlement, Wager
from trainer.engine.stakes import ANTE, PLAY
from trainer.engine.words import sentences
from trainer.language import _, pgettext


def bet_title(terms: BetRules) -> str:
    return SIDE_BETS[terms.id].title


def wager_title(rules: Rules, wager: str) -> str:
    if terms := rules.bet(wager):
        return bet_title(terms)
    return {ANTE: _("Ante"), PLAY: pgettext("the bet", "Play")}[wager]


def pay_text(pay: int) -> str:
    return _("{odds} to 1").format(odds=f"{pay:,}")


def explain_wager(game: Game, settlement: Settlement, wager_id: str) -> str:
    """The reason for a wager's result, or for an unstaked bonus not being due."""
    wager, terms = settlement.wager(wager_id), game.rules.bet(wager_id)
    title = wager_title(game.rules, wager_id)
    if wager and wager.forfeited:
        return _("The player folded, so the {bet} is lost.").format(bet=title)
    if terms is None:
        return words_for(game).explain_showdown(settlement.player, settlement.dealer)
    if wager and wager.line:
        return _explain_win(game, terms, settlement, wager)
    if wager is None and (settlement.void or settlement.folded):
        return _("The {bet} is paid only on a hand that is played.").format(bet=title)
    if wager:
        told = _("The {bet} loses: “{hand}” is not on its pay table.")
    else:
        told = _("No {bet} is due: “{hand}” is not on its pay table.")
    held = SIDE_BETS[wager_id].describe(settlement.player, settlement.dealer.cards)
    return told.format(bet=title, hand=held)


def _explain_win(game: Game, terms: BetRules, settlement: Settlement, wager: Wager) -> str:
    bet, cards = SIDE_BETS[terms.id], (settlement.player, settlement.dealer.cards)
    if wager.line == bet.line(*cards):
        told = _("{hand} pays {pay} on the {bet}.")
    else:
        told = _("{hand} counts as “{line}” here, and pays {pay} on the {bet}.")
    told = told.format(
        hand=bet.describe(*cards),
        line=bet.line_title(wager.line),
        pay=pay_text(wager.pays),
        bet=bet_title(terms),
    )
    if not wager.capped:
        return told
    return sentences(
        told, _("The pay is capped at {most}.").format(most=game.rules.money(wager.net))
    )
