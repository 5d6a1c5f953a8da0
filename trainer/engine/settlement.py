"""Settles a seat, wager by wager, with the reason for each result."""

from collections.abc import Iterator

from msgspec import Struct

from trainer.engine.bets import SIDE_BETS
from trainer.engine.cards import Cards, check_dealt
from trainer.engine.errors import InputError
from trainer.engine.game import HAND_SIZE, Game, Hand, Outcome, Standing
from trainer.engine.rules.house import BetRules
from trainer.engine.stakes import ANTE, PLAY, Stakes, check_bets, check_play, wager_title


class Wager(Struct, frozen=True):
    """One settled wager. An unstaked bonus has the Ante as its stake, and appears only if won."""

    id: str
    stake: int
    net: int  # the player's gain in cents
    reason: str
    line: str = ""  # the line of the pay table that paid
    pays: int = 1

    @property
    def title(self) -> str:
        return wager_title(self.id)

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


def check_hand_size(cards: Cards, whose: str) -> None:
    if len(cards) != HAND_SIZE:
        raise InputError(f"the {whose} needs three cards, not {len(cards)}")


def settle(game: Game, player: Cards, dealer: Cards, stakes: Stakes) -> Settlement:
    check_hand_size(player, "player")
    check_hand_size(dealer, "dealer")
    check_dealt(player + dealer, game.decks)
    check_bets(game, stakes)
    player_hand, dealer_hand = game.hand(player), game.hand(dealer)
    if not game.voids_round(dealer_hand):
        check_play(game, stakes)
    standing = game.standing(player_hand, dealer_hand)
    why = explain_showdown(game, player_hand, dealer_hand)
    return settle_as_read(game, player_hand, dealer_hand, standing, stakes, why)


def settle_as_read(
    game: Game, player: Hand, dealer: Hand, standing: Standing, stakes: Stakes, why: str = ""
) -> Settlement:
    """Settles on a given reading of the cards, which need not be the true one.

    The showdown is explained by the caller, since a misread hand has no true words.
    """
    void = game.result(player, standing).void
    folded = bool(stakes.ante) and not stakes.play and not void
    wagers = list(_main_wagers(game, player, standing, stakes, why))
    for terms in game.rules.bets:
        if terms.id in stakes.bets:
            wagers.append(_side_bet(game, terms, stakes.on(terms.id), player, dealer, folded))
        elif not terms.staked and stakes.play and not void:
            bonus = _side_bet(game, terms, stakes.ante, player, dealer, folded)
            if bonus.outcome is Outcome.WIN:
                wagers.append(bonus)
    return Settlement(player, dealer, standing, void, folded, tuple(wagers))


def explain_showdown(game: Game, player: Hand, dealer: Hand) -> str:
    if game.qualifies(dealer):
        return game.explain_comparison(player, dealer)
    return (
        f"The dealer has {game.name(dealer)} and does not qualify, so {game.explain_miss(player)}."
    )


def explain_wager(game: Game, settlement: Settlement, wager_id: str) -> str:
    """The reason for a wager's result, or for an unstaked bonus not being due."""
    if wager := settlement.wager(wager_id):
        return wager.reason
    bet = SIDE_BETS[wager_id]
    if settlement.void or settlement.folded:
        return f"The {bet.title} is paid only on a hand that is played."
    held = bet.describe(settlement.player, settlement.dealer.cards)
    return f"{held} is not on the {bet.title} pay table."


def _main_wagers(
    game: Game, player: Hand, standing: Standing, stakes: Stakes, reason: str
) -> Iterator[Wager]:
    if not stakes.ante:
        return
    result = game.result(player, standing)
    if not stakes.play and not result.void:
        yield Wager(ANTE, stakes.ante, -stakes.ante, "The player folded, so the Ante is lost.")
        return
    yield Wager(ANTE, stakes.ante, stakes.ante * result.ante, reason)
    if not result.void:
        yield Wager(PLAY, stakes.play, stakes.play * result.play, reason)


def pay_on(terms: BetRules, stake: int, pays: int) -> int:
    return min(stake * pays, terms.max_pay or stake * pays)


def _side_bet(
    game: Game, terms: BetRules, stake: int, player: Hand, dealer: Hand, folded: bool
) -> Wager:
    bet = SIDE_BETS[terms.id]
    if folded and terms.forfeit_on_fold:
        return Wager(bet.id, stake, -stake, f"The player folded, which forfeits the {bet.title}.")
    reached = bet.line(player, dealer.cards)
    held = bet.describe(player, dealer.cards)
    paying = bet.paying_line(terms, reached)
    if paying is None:
        return Wager(bet.id, stake, -stake, f"{held} is not on the {bet.title} pay table.")
    line, pays = paying
    counted_as = "" if line == reached else f", paid as {bet.lines[line].lower()},"
    reason = f"{held}{counted_as} pays {pays:,} to 1 on the {bet.title}"
    won = pay_on(terms, stake, pays)
    if won < stake * pays:
        reason += f", capped at {game.rules.money(won)}"
    return Wager(bet.id, stake, won, f"{reason}.", line, pays)
