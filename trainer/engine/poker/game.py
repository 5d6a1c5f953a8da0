"""The rules of Three Card Poker."""

from collections.abc import Hashable, Sequence
from itertools import permutations
from random import Random
from typing import Literal

from trainer.engine.cards import CARD_OF, SUITS, Card, Cards
from trainer.engine.game import Game
from trainer.engine.hand import Hand, Shape, Situation, Standing
from trainer.engine.outcomes import ANTE_WINS, BOTH_LOSE, BOTH_PUSH, BOTH_WIN, VOID, Result
from trainer.engine.phases import DEALER_FIRST, DECISIONS_FIRST
from trainer.engine.poker import counting
from trainer.engine.poker.hands import (
    HIGH_CARD,
    KIND_ORDER,
    KINDS,
    read_hand,
)
from trainer.engine.rules.house import RuleOption, Rules

_SUIT_SWAPS = [dict(zip(SUITS, order, strict=True)) for order in permutations(SUITS)]


class PokerRules(Rules, frozen=True, kw_only=True):
    qualifies: Literal["J", "Q", "K", "A"]
    unqualified: Literal["ante_wins", "push", "redeal"]
    compare: Literal["all_cards", "top_card"]
    ties: Literal["push", "player"]
    play_limit: Literal["ante", "table_max"]


class Poker(Game):
    kinds = KINDS
    rules_type = PokerRules
    options = (
        RuleOption("dealer.qualifies", "qualifies", ("J", "Q", "K", "A")),
        RuleOption("dealer.unqualified", "unqualified", ("ante_wins", "push", "redeal")),
        RuleOption("showdown.compare", "compare", ("all_cards", "top_card")),
        RuleOption("showdown.ties", "ties", ("push", "player")),
        RuleOption("play.limit", "play_limit", ("ante", "table_max")),
    )
    allows_bets_alone = True

    rules: PokerRules

    def __init__(self, rules: PokerRules) -> None:
        self.rules = rules
        self.offers_maximum = rules.play_limit == "table_max"
        self.ranks_compared = 3 if rules.compare == "all_cards" else 1
        self.qualifying_rank = Card(f"{rules.qualifies}s").rank
        self.qualifier = (KIND_ORDER[HIGH_CARD], self.qualifying_rank)
        self.miss = {"ante_wins": ANTE_WINS, "push": BOTH_PUSH, "redeal": VOID}[rules.unqualified]
        self.phases = DEALER_FIRST if self.miss.void else DECISIONS_FIRST
        self.tie = BOTH_WIN if rules.ties == "player" else BOTH_PUSH

    def hand(self, cards: Cards) -> Hand:
        return read_hand(cards, self.ranks_compared)

    def result(self, player: Hand, standing: Standing) -> Result:
        if standing is Standing.DEALER_MISSES:
            return self.miss
        if standing is Standing.TIE:
            return self.tie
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
        return counting.situations(self.ranks_compared, self.qualifier)

    def situation_key(self, cards: Cards, up: Card | None) -> Hashable:
        return counting.situation_key(cards)
