"""Pair Plus and the Ante Bonus: both pay on the class of the player's poker hand."""

from collections.abc import Mapping
from typing import ClassVar

from trainer.engine.bets.side_bet import SideBet
from trainer.engine.cards import ACE, Cards
from trainer.engine.game import Hand
from trainer.engine.poker.hands import HIGH_CARD, STRAIGHT_FLUSH


class _ThreeCardBet(SideBet):
    unbeatable_lines = ("mini_royal",)
    game = "poker"
    lines: ClassVar[Mapping[str, str]] = {
        "mini_royal": "Mini royal",
        "straight_flush": "Straight flush",
        "three_of_a_kind": "Three of a kind",
        "straight": "Straight",
        "flush": "Flush",
        "pair": "Pair",
    }
    glosses: ClassVar[Mapping[str, str]] = {"mini_royal": "A mini royal is Q-K-A of one suit."}
    fallbacks: ClassVar[Mapping[str, str]] = {"mini_royal": "straight_flush"}

    def line(self, player: Hand, dealer: Cards) -> str | None:
        if player.kind == STRAIGHT_FLUSH and player.strength[1] == ACE:
            return "mini_royal"
        return None if player.kind == HIGH_CARD else player.kind

    def describe(self, player: Hand, dealer: Cards) -> str:
        line = self.line(player, dealer)
        return self.lines[line] if line else "High card"


class PairPlus(_ThreeCardBet):
    id = "pair_plus"
    title = "Pair Plus"
    short_title = "Pair+"
    carries_others = True


class AnteBonus(_ThreeCardBet):
    id = "ante_bonus"
    title = "Ante Bonus"
    short_title = "Bonus"
    rides_on_ante = True
