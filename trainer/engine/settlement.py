"""Settles a seat, wager by wager. It builds no words: `explaining` has those."""

from collections.abc import Iterator

from msgspec import Struct

from trainer.engine.bets import SIDE_BETS
from trainer.engine.cards import Cards, check_dealt
from trainer.engine.errors import InputError
from trainer.engine.game import Game
from trainer.engine.hand import HAND_SIZE, Hand, Standing
from trainer.engine.outcomes import Outcome
from trainer.engine.rules.house import BetRules
from trainer.engine.stake_checks import check_bets, check_play
from trainer.engine.stakes import ANTE, PLAY, Stakes
from trainer.language import _


class Wager(Struct, frozen=True):
    """One settled wager. An unstaked bonus has the Ante as its stake, and appears only if won."""

    id: str
    stake: int
    net: int  # the player's gain in cents
    line: str = ""  # the line of the pay table that paid
    pays: int = 1
    capped: bool = False
    forfeited: bool = False  # lost by a fold, whatever the cards

    @property
    def outcome(self) -> Outcome:
        return Outcome((self.net > 0) - (self.net < 0))


class Settlement(Struct, frozen=True):
    player: Hand
    dealer: Hand
    standing: Standing
    void: bool
    folded: bool
    wagers: tuple[Wager, ...]

    @property
    def net(self) -> int:
        return sum(wager.net for wager in self.wagers)

    def wager(self, wager_id: str) -> Wager | None:
        return next((wager for wager in self.wagers if wager.id == wager_id), None)

    def net_on(self, wager_id: str) -> int:
        return sum(wager.net for wager in self.wagers if wager.id == wager_id)


def check_hand_size(cards: Cards, problem: str) -> None:
    if len(cards) != HAND_SIZE:
        raise InputError(problem.format(count=len(cards)))


def settle(game: Game, player: Cards, dealer: Cards, stakes: Stakes) -> Settlement:
    check_hand_size(player, _("the player needs three cards, not {count}"))
    check_hand_size(dealer, _("the dealer needs three cards, not {count}"))
    check_dealt(player + dealer, game.decks)
    check_bets(game, stakes)
    player_hand, dealer_hand = game.hand(player), game.hand(dealer)
    if not game.voids_round(dealer_hand):
        check_play(game, stakes)
    standing = game.standing(player_hand, dealer_hand)
    return settle_as_read(game, player_hand, dealer_hand, standing, stakes)


def settle_as_read(
    game: Game, player: Hand, dealer: Hand, standing: Standing, stakes: Stakes
) -> Settlement:
    """Settles on a given reading of the cards, which need not be the true one."""
    void = game.result(player, standing).void
    folded = bool(stakes.ante) and not stakes.play and not void
    wagers = list(_main_wagers(game, player, standing, stakes))
    for terms in game.rules.bets:
        if terms.id in stakes.bets:
            wagers.append(_side_bet(game, terms, stakes.on(terms.id), player, dealer, folded))
        elif not terms.staked and stakes.play and not void:
            bonus = _side_bet(game, terms, stakes.ante, player, dealer, folded)
            if bonus.outcome is Outcome.WIN:
                wagers.append(bonus)
    return Settlement(player, dealer, standing, void, folded, tuple(wagers))


def _main_wagers(game: Game, player: Hand, standing: Standing, stakes: Stakes) -> Iterator[Wager]:
    if not stakes.ante:
        return
    result = game.result(player, standing)
    if not stakes.play and not result.void:
        yield Wager(ANTE, stakes.ante, -stakes.ante, forfeited=True)
        return
    yield Wager(ANTE, stakes.ante, stakes.ante * result.ante)
    if not result.void:
        yield Wager(PLAY, stakes.play, stakes.play * result.play)


def pay_on(terms: BetRules, stake: int, pays: int) -> int:
    return min(stake * pays, terms.max_pay or stake * pays)


def _side_bet(
    game: Game, terms: BetRules, stake: int, player: Hand, dealer: Hand, folded: bool
) -> Wager:
    bet = SIDE_BETS[terms.id]
    if folded and terms.forfeit_on_fold:
        return Wager(bet.id, stake, -stake, forfeited=True)
    paying = bet.paying_line(terms, bet.line(player, dealer.cards))
    if paying is None:
        return Wager(bet.id, stake, -stake)
    line, pays = paying
    won = pay_on(terms, stake, pays)
    return Wager(bet.id, stake, won, line, pays, capped=won < stake * pays)
