"""The interface that both games stand behind."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from enum import IntEnum, StrEnum
from random import Random
from typing import ClassVar

from msgspec import Struct

from trainer.engine.cards import DECK, Card, Cards
from trainer.engine.rules.house import Limits, RuleOption, Rules

HAND_SIZE = 3

Strength = tuple[int, ...]


class Hand(Struct, frozen=True, gc=False):
    """Three cards, read."""

    cards: Cards
    kind: str  # what a dealer calls it: "18", "natural", "flush"
    strength: Strength  # the greater wins; equal strengths tie


class Outcome(IntEnum):
    """What happens to a wager, as the player's gain on an even-money stake."""

    LOSE = -1
    PUSH = 0
    WIN = 1


class Standing(IntEnum):
    """How two hands stand before any rule about paying is applied."""

    DEALER_MISSES = 0
    PLAYER_HIGHER = 1
    TIE = 2
    DEALER_HIGHER = 3


def compare(player: Hand, dealer: Hand) -> Standing:
    if player.strength == dealer.strength:
        return Standing.TIE
    return Standing.PLAYER_HIGHER if player.strength > dealer.strength else Standing.DEALER_HIGHER


class Result(Struct, frozen=True):
    """What a showdown does to the Ante and the Play."""

    ante: Outcome
    play: Outcome
    void: bool = False


BOTH_WIN = Result(Outcome.WIN, Outcome.WIN)
BOTH_PUSH = Result(Outcome.PUSH, Outcome.PUSH)
BOTH_LOSE = Result(Outcome.LOSE, Outcome.LOSE)
ANTE_WINS = Result(Outcome.WIN, Outcome.PUSH)
VOID = Result(Outcome.PUSH, Outcome.PUSH, void=True)


class Call(StrEnum):
    """What a dealer announces at a showdown."""

    PLAYER = "player"
    DEALER = "dealer"
    PUSH = "push"
    NO_QUALIFY = "no_qualify"


class Choice(StrEnum):
    FOLD = "fold"
    PLAY = "play"
    PLAY_MAX = "play_max"


class Shape(Struct, frozen=True, gc=False):
    """One hand standing for all those that the game cannot tell from it."""

    hand: Hand
    ways: int


class Situation(Struct, frozen=True, gc=False):
    """All that a player knows when choosing, and what the dealer can still hold."""

    hand: Hand
    up: Card | None
    ways: int
    dealer_hands: tuple[int, int, int, int]  # how many leave each `Standing`


class Game(ABC):
    """One game under one house's rules."""

    title: ClassVar[str]
    basics: ClassVar[str]  # how hands are valued, for someone who has never played
    kinds: ClassVar[tuple[str, ...]]  # every `Hand.kind`, lowest first
    rules_type: ClassVar[type[Rules]]
    options: ClassVar[tuple[RuleOption, ...]]
    allows_bets_alone: ClassVar[bool]

    rules: Rules
    decks = 1
    shows_up_card = False
    offers_maximum = False
    redeals = False

    @abstractmethod
    def __init__(self, rules: Rules) -> None: ...

    # The rules

    @abstractmethod
    def hand(self, cards: Cards) -> Hand: ...

    @abstractmethod
    def qualifies(self, dealer: Hand) -> bool: ...

    @abstractmethod
    def result(self, player: Hand, standing: Standing) -> Result:
        """How a hand that plays is settled."""

    def standing(self, player: Hand, dealer: Hand) -> Standing:
        return compare(player, dealer) if self.qualifies(dealer) else Standing.DEALER_MISSES

    def calls(self, player: Hand, standing: Standing) -> tuple[Call, ...]:
        """Every true call. A natural wins in its own right, even when the dealer misses."""
        by_outcome = {Outcome.WIN: Call.PLAYER, Outcome.PUSH: Call.PUSH, Outcome.LOSE: Call.DEALER}
        if standing is not Standing.DEALER_MISSES:
            return (by_outcome[self.result(player, standing).play],)
        unbeatable = self.result(player, Standing.DEALER_HIGHER) == BOTH_WIN
        return (Call.NO_QUALIFY, Call.PLAYER) if unbeatable else (Call.NO_QUALIFY,)

    def voids_round(self, dealer: Hand) -> bool:
        return self.redeals and not self.qualifies(dealer)

    def play_limits(self, ante: int) -> Limits:
        return Limits(ante, max(ante, self.rules.limits.high) if self.offers_maximum else ante)

    @property
    def choices(self) -> tuple[Choice, ...]:
        return tuple(Choice) if self.offers_maximum else (Choice.FOLD, Choice.PLAY)

    def play_stake(self, choice: Choice, ante: int) -> int:
        if choice is Choice.FOLD:
            return 0
        return self.play_limits(ante).high if choice is Choice.PLAY_MAX else ante

    def counting_cards(self, hand: Hand) -> tuple[int, ...]:
        """The positions of the cards that make the hand."""
        return tuple(range(len(hand.cards)))

    # Dealing and counting

    @property
    def shoe(self) -> Cards:
        return DECK * self.decks

    def shoe_without(self, taken: Sequence[Card]) -> list[Card]:
        left = list(self.shoe)
        for card in taken:
            left.remove(card)
        return left

    @abstractmethod
    def shapes(self) -> Sequence[Shape]: ...

    @abstractmethod
    def cards_like(self, cards: Cards, rng: Random, taken: Sequence[Card] = ()) -> Cards | None:
        """Fresh cards of the same shape in a random order, or None if `taken` leaves none."""

    @abstractmethod
    def situations(self) -> Sequence[Situation]: ...

    @abstractmethod
    def situation_key(self, cards: Cards, up: Card | None) -> Hashable:
        """Equal for situations that the solver need not tell apart."""

    # The game's own words

    @abstractmethod
    def name(self, hand: Hand) -> str:
        """As in "the dealer has …": "18", "a natural", "a pair of nines"."""

    @abstractmethod
    def strength_name(self, hand: Hand) -> str:
        """Just enough to place the hand on a chart: "18", "Q-6-4", "king high"."""

    @abstractmethod
    def shape_name(self, hand: Hand) -> str:
        """Everything about the cards that can change their value."""

    @abstractmethod
    def caption(self, hand: Hand) -> str:
        """A few words to set under the cards: "9 + 9 = 18"."""

    @abstractmethod
    def explain_hand(self, hand: Hand) -> str: ...

    @abstractmethod
    def explain_comparison(self, player: Hand, dealer: Hand) -> str:
        """Who wins against a dealer who qualifies, and why."""

    @abstractmethod
    def explain_miss(self, player: Hand | None = None) -> str:
        """What follows when the dealer does not qualify, for this hand or in general."""

    @property
    @abstractmethod
    def qualifier(self) -> str:
        """The weakest hand that qualifies: "18", "queen high"."""

    @abstractmethod
    def house_rules(self) -> tuple[str, ...]:
        """The options that this house chose, a sentence each."""

    def up_name(self, up: Card) -> str:
        """What the chart calls this up card."""
        return up.spoken


def miss_wording(result: Result) -> str:
    """Finishes the sentence "When the dealer does not qualify, …"."""
    return {
        ANTE_WINS: "the Ante wins and the Play pushes",
        BOTH_PUSH: "the Ante and the Play both push",
        BOTH_WIN: "the Ante and the Play both win",
        VOID: "the round is void and the Ante goes back",
    }[result]
