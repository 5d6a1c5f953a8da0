"""Refuses bets that cannot be made. Those outside the limits stand once they are down."""

from trainer.engine.errors import InputError, quoted
from trainer.engine.game import Game
from trainer.engine.rules.house import BetRules
from trainer.engine.stakes import Stakes, bets_made_alone
from trainer.engine.words import listed, one_of
from trainer.language import _


def check_bets(game: Game, stakes: Stakes) -> None:
    if not stakes.ante and not stakes.bets:
        raise InputError(_("there is no bet: give an Ante or a side bet"))
    for bet_id in stakes.bets:
        _check_side_bet(game, _offered(game, bet_id), stakes)


def check_play(game: Game, stakes: Stakes) -> None:
    allowed, money = game.play_limits(stakes.ante), game.rules.money
    if not stakes.play or (stakes.ante and stakes.play in allowed):
        return
    if not stakes.ante:
        raise InputError(_("a Play bet needs an Ante"))
    if allowed.low == allowed.high:
        problem = _("the Play must equal the Ante of {ante}, not {play}")
    else:
        problem = _("the Play must be from the Ante of {ante} up to {most}, not {play}")
    raise InputError(
        problem.format(ante=money(allowed.low), most=money(allowed.high), play=money(stakes.play))
    )


def _offered(game: Game, bet_id: str) -> BetRules:
    if terms := game.rules.bet(bet_id):
        return terms
    if offered := listed(bet.id for bet in game.rules.staked_bets):
        problem = _("unknown bet {bet}: these rules offer {offered}")
    else:
        problem = _("unknown bet {bet}: these rules offer no side bets")
    raise InputError(problem.format(bet=quoted(bet_id), offered=offered))


def _check_side_bet(game: Game, terms: BetRules, stakes: Stakes) -> None:
    stake, money = stakes.bets[terms.id], game.rules.money
    if not terms.staked:
        problem = _("{bet} needs no bet under these rules: it is paid on the Ante")
        raise InputError(problem.format(bet=terms.id))
    if stake <= 0:
        raise InputError(_("the bet on {bet} must be more than 0").format(bet=terms.id))
    if terms.collected and stake not in terms.limits:
        # Translators: {allowed} is an amount, or a range of amounts.
        problem = _("the bet on {bet} must be {allowed}, not {stake}")
        raise InputError(
            problem.format(bet=terms.id, allowed=money(terms.limits.low), stake=money(stake))
        )
    if stakes.ante and terms.follows_ante and stake != stakes.ante:
        problem = _("{bet} must equal the Ante of {ante}, not {stake}")
        raise InputError(problem.format(bet=terms.id, ante=money(stakes.ante), stake=money(stake)))
    if stakes.ante or terms.alone:
        return
    carriers = [] if terms.follows_ante else [each.id for each in bets_made_alone(game)]
    if not any(carrier in stakes.bets for carrier in carriers):
        if carriers:
            problem = _("{bet} needs an Ante beside it, or a bet on {others}")
        else:
            problem = _("{bet} needs an Ante beside it")
        raise InputError(problem.format(bet=terms.id, others=one_of(carriers)))
