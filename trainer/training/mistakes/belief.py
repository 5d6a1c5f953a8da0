"""A way of seeing the game that is true in all but one step."""

from collections.abc import Callable

from msgspec import Struct

from trainer.engine.blackjack.hands import best_selections
from trainer.engine.cards import Cards
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.hand import Hand, Standing, compare
from trainer.engine.settlement import Settlement, settle_as_read
from trainer.engine.stakes import Stakes
from trainer.engine.words import sentences
from trainer.language import _

Picks = tuple[tuple[int, ...], ...]


class Seen(Struct, frozen=True):
    """One wager of a seat, as it has been read."""

    game: Game
    settlement: Settlement
    stakes: Stakes
    wager: str

    @property
    def net(self) -> int:
        return self.settlement.net_on(self.wager)


class Belief(Struct, frozen=True):
    """With nothing replaced, this is the engine's own view."""

    hand: Callable[[Game, Cards], Hand] = lambda game, cards: game.hand(cards)
    call: Callable[[Hand], str] = lambda hand: hand.kind
    picks: Callable[[Cards], Picks] = best_selections
    qualifies: Callable[[Game, Hand], bool] = lambda game, hand: game.qualifies(hand)
    compare: Callable[[Hand, Hand], Standing] = compare
    pays: Callable[[Seen], int | None] = lambda seen: None  # None leaves the wager as it is

    def standing(self, game: Game, player: Hand, dealer: Hand) -> Standing:
        qualifies = self.qualifies(game, dealer)
        return self.compare(player, dealer) if qualifies else Standing.DEALER_MISSES

    def nets(
        self,
        game: Game,
        player: Cards,
        dealer: Cards,
        stakes: Stakes,
        wagers: list[str],
        *,
        called: bool = False,
    ) -> dict[str, int]:
        """The player's gain on each of these wagers."""
        hands = self.hand(game, player), self.hand(game, dealer)
        standing = self.standing(game, *hands)
        if called:
            # A belief about ranking still applies to a hand whose name has been called.
            true = game.hand(dealer)
            hands = hands[0], hands[1] if hands[1].kind == true.kind else true
            standing = self.compare(*hands) if game.qualifies(true) else Standing.DEALER_MISSES
        settlement = settle_as_read(game, *hands, standing, stakes)
        views = (Seen(game, settlement, stakes, wager) for wager in wagers)
        return {seen.wager: seen.net if (net := self.pays(seen)) is None else net for seen in views}


TRUTH = Belief()


class Mistake(Struct, frozen=True):
    """Its words are marked with `N_`."""

    id: str
    title: str
    slip: str  # what the trainee did
    rule: str  # may hold {qualifier}
    beliefs: tuple[Belief, ...]  # the forms that it takes
    game: str = ""  # empty for both games

    @property
    def is_in_settling(self) -> bool:
        return self.beliefs[0].pays is not TRUTH.pays

    def told(self, game: Game, *, certain: bool) -> str:
        guess = _("This fits a common slip: “{slip}”.").format(slip=_(self.title))
        rule = _(self.rule).format(qualifier=words_for(game).qualifier)
        return sentences(_(self.slip) if certain else guess, rule)
