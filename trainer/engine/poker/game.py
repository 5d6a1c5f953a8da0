"""The rules of Three Card Poker."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import permutations
from random import Random
from typing import Literal

from trainer.engine.cards import CARD_OF, RANK_WORDS, SUITS, Card, Cards, rank_label
from trainer.engine.game import (
    ANTE_WINS,
    BOTH_LOSE,
    BOTH_PUSH,
    BOTH_WIN,
    VOID,
    Game,
    Hand,
    Result,
    Shape,
    Situation,
    Standing,
    miss_wording,
)
from trainer.engine.poker import counting, wording
from trainer.engine.poker.hands import (
    HIGH_CARD,
    KIND_ORDER,
    KINDS,
    PAIR,
    THREE_OF_A_KIND,
    read_hand,
)
from trainer.engine.rules.house import RuleOption, Rules
from trainer.engine.words import capitalised, listed, with_article

_SUIT_SWAPS = [dict(zip(SUITS, order, strict=True)) for order in permutations(SUITS)]


class PokerRules(Rules, frozen=True, kw_only=True):
    qualifies: Literal["J", "Q", "K", "A"]
    unqualified: Literal["ante_wins", "push", "redeal"]
    compare: Literal["all_cards", "top_card"]
    ties: Literal["push", "player"]
    play_limit: Literal["ante", "table_max"]


class Poker(Game):
    title = "Three Card Poker"
    basics = "From the top: straight flush, three of a kind, straight, flush, pair, high card."
    kinds = KINDS
    rules_type = PokerRules
    options = (
        RuleOption(
            "dealer.qualifies",
            "qualifies",
            "The dealer's qualifying high card",
            {"J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"},
        ),
        RuleOption(
            "dealer.unqualified",
            "unqualified",
            "If the dealer does not qualify",
            {"ante_wins": "Ante wins", "push": "Ante pushes", "redeal": "Redeal"},
        ),
        RuleOption(
            "showdown.compare",
            "compare",
            "Hands of one class go by",
            {"all_cards": "Every card", "top_card": "The top rank only"},
        ),
        RuleOption(
            "showdown.ties", "ties", "A tie", {"push": "Pushes", "player": "Goes to the player"}
        ),
        RuleOption(
            "play.limit",
            "play_limit",
            "The Play bet",
            {"ante": "Equals the Ante", "table_max": "Up to the maximum"},
        ),
    )
    allows_bets_alone = True

    rules: PokerRules

    def __init__(self, rules: PokerRules) -> None:
        self.rules = rules
        self.offers_maximum = rules.play_limit == "table_max"
        self.redeals = rules.unqualified == "redeal"
        self.ranks_compared = 3 if rules.compare == "all_cards" else 1
        self.qualifying_rank = Card(f"{rules.qualifies}s").rank
        self._weakest_qualifier = (KIND_ORDER[HIGH_CARD], self.qualifying_rank)
        self._miss = {"ante_wins": ANTE_WINS, "push": BOTH_PUSH, "redeal": VOID}[rules.unqualified]
        self._tie = BOTH_WIN if rules.ties == "player" else BOTH_PUSH

    def hand(self, cards: Cards) -> Hand:
        return read_hand(cards, self.ranks_compared)

    def qualifies(self, dealer: Hand) -> bool:
        return dealer.strength >= self._weakest_qualifier

    def result(self, player: Hand, standing: Standing) -> Result:
        if standing is Standing.DEALER_MISSES:
            return self._miss
        if standing is Standing.TIE:
            return self._tie
        return BOTH_WIN if standing is Standing.PLAYER_HIGHER else BOTH_LOSE

    def shapes(self) -> Sequence[Shape]:
        return counting.shapes(self.ranks_compared)

    def cards_like(self, cards: Cards, rng: Random, taken: Sequence[Card] = ()) -> Cards | None:
        for swap in rng.sample(_SUIT_SWAPS, len(_SUIT_SWAPS)):
            dealt = [CARD_OF[card.rank, swap[card.suit]] for card in cards]
            if not any(card in taken for card in dealt):
                return tuple(rng.sample(dealt, len(dealt)))
        return None

    def situations(self) -> Sequence[Situation]:
        return counting.situations(self.ranks_compared, self._weakest_qualifier)

    def situation_key(self, cards: Cards, up: Card | None) -> Hashable:
        return counting.situation_key(cards)

    def name(self, hand: Hand) -> str:
        return wording.name(hand)

    def strength_name(self, hand: Hand) -> str:
        if self.ranks_compared > 1:
            spelt = wording.spelt(hand.cards)
            plain = hand.kind in (HIGH_CARD, PAIR, THREE_OF_A_KIND)
            return spelt if plain else f"the {spelt} {wording.kind_name(hand.kind)}"
        if hand.kind in (HIGH_CARD, PAIR, THREE_OF_A_KIND):
            return self.name(hand)
        return with_article(f"{RANK_WORDS[hand.strength[1]]}-high {wording.kind_name(hand.kind)}")

    def shape_name(self, hand: Hand) -> str:
        suits = Counter(card.suit for card in hand.cards)
        suited = [rank_label(card.rank) for card in hand.cards if suits[card.suit] > 1]
        return f"{wording.spelt(hand.cards)}, {listed(suited[::-1]) or 'none'} suited"

    def caption(self, hand: Hand) -> str:
        return f"{capitalised(self.name(hand).removeprefix('a '))}: {wording.spelt(hand.cards)}"

    def explain_hand(self, hand: Hand) -> str:
        return wording.explain_hand(hand)

    def explain_comparison(self, player: Hand, dealer: Hand) -> str:
        if player.strength > dealer.strength:
            return wording.explain_win("player", player, "dealer", dealer)
        if player.strength < dealer.strength:
            return wording.explain_win("dealer", dealer, "player", player)
        why = "suits never break a tie" if self.ranks_compared > 1 else "only one rank counts here"
        follows = "The player wins ties." if self._tie == BOTH_WIN else "A tie pushes."
        return f"Both have {self.strength_name(player)}, and {why}. {follows}"

    def explain_miss(self, player: Hand | None = None) -> str:
        return miss_wording(self._miss)

    @property
    def qualifier(self) -> str:
        return f"{RANK_WORDS[self.qualifying_rank]} high"

    def house_rules(self) -> tuple[str, ...]:
        compared = "card by card" if self.ranks_compared > 1 else "by one rank only"
        tie = "the player wins ties" if self._tie == BOTH_WIN else "a tie pushes"
        play = (
            "runs from the Ante to the table maximum" if self.offers_maximum else "equals the Ante"
        )
        return (
            f"The dealer qualifies with {self.qualifier} or better.",
            f"If not, {self.explain_miss()}.",
            f"Hands of one class are compared {compared}, and {tie}.",
            f"The Play bet {play}.",
        )
