"""What a seat has bet, and whether the rules allow it."""

from msgspec import Struct

from trainer.engine.bets import SIDE_BETS
from trainer.engine.errors import InputError, quoted
from trainer.engine.game import Game
from trainer.engine.rules.house import BetRules, Limits
from trainer.engine.words import listed

ANTE, PLAY = "ante", "play"


class Stakes(Struct, frozen=True, omit_defaults=True):
    """Amounts in cents. An Ante with no Play is a fold, unless the round is void."""

    ante: int = 0
    play: int = 0
    bets: dict[str, int] = {}

    def on(self, wager: str) -> int:
        return {ANTE: self.ante, PLAY: self.play, **self.bets}.get(wager, 0)

    @property
    def wagers(self) -> list[str]:
        """Those with money on them."""
        return [wager for wager in (ANTE, PLAY, *self.bets) if self.on(wager)]


NO_STAKES = Stakes()


def wager_title(wager: str) -> str:
    return {ANTE: "Ante", PLAY: "Play"}.get(wager) or SIDE_BETS[wager].title


def limits_on(game: Game, wager: str, ante: int) -> Limits:
    if wager == PLAY:
        return game.play_limits(ante)
    terms = game.rules.bet(wager)
    return terms.limits if terms else game.rules.limits


def is_unstaked(game: Game, wager: str) -> bool:
    return any(terms.id == wager for terms in game.rules.unstaked_bets)


def lost_on_a_fold(game: Game, wager: str) -> bool:
    terms = game.rules.bet(wager)
    return terms is None or terms.forfeit_on_fold


def check_bets(game: Game, stakes: Stakes) -> None:
    """Refuses bets that cannot be made. Those outside the limits stand once they are down."""
    if not stakes.ante and not stakes.bets:
        raise InputError("nothing is staked: give an Ante or a side bet")
    for bet_id in stakes.bets:
        _check_side_bet(game, _offered(game, bet_id), stakes)


def check_play(game: Game, stakes: Stakes) -> None:
    allowed, money = game.play_limits(stakes.ante), game.rules.money
    if not stakes.play or (stakes.ante and stakes.play in allowed):
        return
    if not stakes.ante:
        raise InputError("a Play bet needs an Ante")
    if allowed.low == allowed.high:
        rule = f"equal the Ante of {money(allowed.low)}"
    else:
        rule = f"be from the Ante of {money(allowed.low)} up to {money(allowed.high)}"
    raise InputError(f"the Play must {rule}, not {money(stakes.play)}")


def _offered(game: Game, bet_id: str) -> BetRules:
    if terms := game.rules.bet(bet_id):
        return terms
    offered = listed(bet.id for bet in game.rules.staked_bets) or "no side bets"
    raise InputError(f"unknown bet {quoted(bet_id)}: these rules offer {offered}")


def _check_side_bet(game: Game, terms: BetRules, stakes: Stakes) -> None:
    bet, stake, money = SIDE_BETS[terms.id], stakes.bets[terms.id], game.rules.money
    if not terms.staked:
        raise InputError(f"{bet.id} takes no stake under these rules: it is paid on the Ante")
    if stake <= 0:
        raise InputError(f"the stake on {bet.id} must be more than 0")
    if stakes.ante:
        if bet.rides_on_ante and stake != stakes.ante:
            raise InputError(
                f"{bet.id} must equal the Ante of {money(stakes.ante)}, not {money(stake)}"
            )
        return
    if terms.alone:
        return
    carriers = [
        other.id
        for other in game.rules.bets
        if SIDE_BETS[other.id].carries_others and other.alone and not bet.rides_on_ante
    ]
    if not any(carrier in stakes.bets for carrier in carriers):
        raise InputError(f"{bet.id} needs {listed(['an Ante', *carriers], 'or')} beside it")
