"""The rules of Three Card Blackjack."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from trainer.engine.blackjack import counting
from trainer.engine.blackjack.hands import NATURAL, TWENTY_ONE, best_selections, points, read_hand
from trainer.engine.cards import Card, Cards
from trainer.engine.game import Game
from trainer.engine.hand import Hand, Shape, Situation, Standing
from trainer.engine.outcomes import ANTE_WINS, BOTH_LOSE, BOTH_PUSH, BOTH_WIN, Result
from trainer.engine.rules.house import RuleOption, Rules

_NAMED_RESULTS = {"both_win": BOTH_WIN, "ante_wins": ANTE_WINS, "push": BOTH_PUSH}


class BlackjackRules(Rules, frozen=True, kw_only=True):
    decks: int
    up_card: bool
    qualifies: int
    unqualified: Literal["ante_wins", "push"]
    natural_unqualified: Literal["both_win", "ante_wins"]


class Blackjack(Game):
    kinds = (*map(str, range(6, TWENTY_ONE + 1)), NATURAL)
    rules_type = BlackjackRules
    options = (
        RuleOption("table.decks", "decks", tuple(range(1, 9))),
        RuleOption("dealer.up_card", "up_card", (True, False)),
        RuleOption("dealer.qualifies", "qualifies", tuple(range(16, 21))),
        RuleOption("dealer.unqualified", "unqualified", ("ante_wins", "push")),
        RuleOption("natural.unqualified", "natural_unqualified", ("both_win", "ante_wins")),
    )
    allows_bets_alone = False
    most_chart_lines = 10

    rules: BlackjackRules

    def __init__(self, rules: BlackjackRules) -> None:
        self.rules = rules
        self.decks = rules.decks
        self.qualifier = (rules.qualifies,)
        self.miss = _NAMED_RESULTS[rules.unqualified]
        self.natural_miss = _NAMED_RESULTS[rules.natural_unqualified]
        self.shows_up_card = rules.up_card

    def hand(self, cards: Cards) -> Hand:
        return read_hand(cards)

    def result(self, player: Hand, standing: Standing) -> Result:
        if standing is Standing.DEALER_MISSES:
            return self.natural_miss if player.kind == NATURAL else self.miss
        if player.kind == NATURAL or standing is Standing.PLAYER_HIGHER:
            return BOTH_WIN
        return BOTH_PUSH if standing is Standing.TIE else BOTH_LOSE

    def counting_cards(self, hand: Hand) -> tuple[int, ...]:
        return best_selections(hand.cards)[0]

    def shapes(self) -> Sequence[Shape]:
        return counting.shapes(self.decks)

    def cards_like(self, cards: Cards, rng: Random, taken: Sequence[Card] = ()) -> Cards | None:
        left = self.shoe_without(taken)
        dealt = []
        for value in map(points, rng.sample(cards, len(cards))):
            alike = [card for card in left if points(card) == value]
            if not alike:
                return None
            dealt.append(rng.choice(alike))
            left.remove(dealt[-1])
        return tuple(dealt)

    def situations(self) -> Sequence[Situation]:
        return counting.situations(self.decks, self.rules.qualifies, self.shows_up_card)

    def situation(self, cards: Cards, up: Card | None) -> Situation:
        return counting.situation(cards, up, self.decks, self.rules.qualifies)

    def up_id(self, up: Card) -> str:
        return {1: "ace", 10: "ten"}.get(points(up), str(points(up)))
