"""The rules of Three Card Blackjack."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import Literal

from trainer.engine.blackjack import counting, wording
from trainer.engine.blackjack.hands import NATURAL, TWENTY_ONE, best_selections, points, read_hand
from trainer.engine.cards import Card, Cards
from trainer.engine.game import (
    ANTE_WINS,
    BOTH_LOSE,
    BOTH_PUSH,
    BOTH_WIN,
    Game,
    Hand,
    Result,
    Shape,
    Situation,
    Standing,
    miss_wording,
)
from trainer.engine.rules.house import RuleOption, Rules
from trainer.engine.words import counted

_NAMED_RESULTS = {"both_win": BOTH_WIN, "ante_wins": ANTE_WINS, "push": BOTH_PUSH}


class BlackjackRules(Rules, frozen=True, kw_only=True):
    decks: int
    up_card: bool
    qualifies: int
    unqualified: Literal["ante_wins", "push"]
    natural_unqualified: Literal["both_win", "ante_wins"]


class Blackjack(Game):
    title = "Three Card Blackjack"
    basics = (
        "A hand is the best total, up to 21, of two or all three cards. Court cards count 10, "
        "aces 1 or 11. An ace with a ten-value card is a natural, the best hand."
    )
    kinds = (*map(str, range(6, TWENTY_ONE + 1)), NATURAL)
    rules_type = BlackjackRules
    options = (
        RuleOption("table.decks", "decks", "Decks", {n: str(n) for n in range(1, 9)}),
        RuleOption(
            "dealer.up_card", "up_card", "A dealer's card shows", {True: "Yes", False: "No"}
        ),
        RuleOption(
            "dealer.qualifies",
            "qualifies",
            "The dealer qualifies on",
            {n: str(n) for n in range(16, 21)},
        ),
        RuleOption(
            "dealer.unqualified",
            "unqualified",
            "If not, the Ante",
            {"ante_wins": "Wins", "push": "Pushes"},
        ),
        RuleOption(
            "natural.unqualified",
            "natural_unqualified",
            "And a natural wins",
            {"both_win": "Ante and Play", "ante_wins": "The Ante only"},
        ),
    )
    allows_bets_alone = False

    rules: BlackjackRules

    def __init__(self, rules: BlackjackRules) -> None:
        self.rules = rules
        self.decks = rules.decks
        self.shows_up_card = rules.up_card

    def hand(self, cards: Cards) -> Hand:
        return read_hand(cards)

    def qualifies(self, dealer: Hand) -> bool:
        return dealer.strength[0] >= self.rules.qualifies

    def result(self, player: Hand, standing: Standing) -> Result:
        if standing is Standing.DEALER_MISSES:
            return self._result_of_miss(player)
        if player.kind == NATURAL or standing is Standing.PLAYER_HIGHER:
            return BOTH_WIN
        return BOTH_PUSH if standing is Standing.TIE else BOTH_LOSE

    def _result_of_miss(self, player: Hand | None) -> Result:
        if player and player.kind == NATURAL:
            return _NAMED_RESULTS[self.rules.natural_unqualified]
        return _NAMED_RESULTS[self.rules.unqualified]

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

    def situation_key(self, cards: Cards, up: Card | None) -> Hashable:
        return counting.situation_key(cards, up)

    def name(self, hand: Hand) -> str:
        return "a natural" if hand.kind == NATURAL else hand.kind

    def strength_name(self, hand: Hand) -> str:
        return self.name(hand)

    def shape_name(self, hand: Hand) -> str:
        return f"{hand.kind} from {'-'.join(map(self.up_name, hand.cards))}"

    def caption(self, hand: Hand) -> str:
        working = wording.written_sum(wording.best_cards(hand))
        return f"{working}, a natural" if hand.kind == NATURAL else working

    def explain_hand(self, hand: Hand) -> str:
        return wording.explain_hand(hand)

    def explain_comparison(self, player: Hand, dealer: Hand) -> str:
        if player.kind == dealer.kind == NATURAL:
            return "Both have a natural, and the player's natural wins even then."
        if player.strength == dealer.strength:
            return f"Both have {player.kind}, and a tie pushes."
        sides = [("player", player), ("dealer", dealer)]
        (loser, low), (winner, high) = sorted(sides, key=lambda side: side[1].strength)
        beaten = "three-card 21" if low.strength == (TWENTY_ONE,) else low.kind
        return f"The {winner}'s {high.kind} beats the {loser}'s {beaten}."

    def explain_miss(self, player: Hand | None = None) -> str:
        follows = miss_wording(self._result_of_miss(player))
        if player is None and self.rules.natural_unqualified != self.rules.unqualified:
            return f"{follows}, except for a player's natural"
        return f"for a player's natural {follows}" if player and player.kind == NATURAL else follows

    @property
    def qualifier(self) -> str:
        return str(self.rules.qualifies)

    def house_rules(self) -> tuple[str, ...]:
        showing = "one dealer card face up" if self.shows_up_card else "no dealer card showing"
        natural = miss_wording(_NAMED_RESULTS[self.rules.natural_unqualified])
        return (
            f"The dealer qualifies with {self.qualifier} or better.",
            f"If not, {miss_wording(self._result_of_miss(None))}.",
            "A player's natural beats every hand.",
            f"For a natural against a dealer who does not qualify, {natural}.",
            f"{counted(self.decks, 'deck')}, {showing}.",
        )

    def up_name(self, up: Card) -> str:
        return {1: "ace", 10: "ten"}.get(points(up), str(points(up)))
