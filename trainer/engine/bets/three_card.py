"""Pair Plus and the Ante Bonus: both pay on the class of the player's poker hand."""

from collections.abc import Mapping
from typing import ClassVar

from trainer.engine.bets.side_bet import SideBet
from trainer.engine.cards import ACE, Cards
from trainer.engine.hand import Hand
from trainer.engine.poker.hands import HIGH_CARD, STRAIGHT_FLUSH
from trainer.language import N_, Translated


class _ThreeCardBet(SideBet):
    unbeatable_lines = ("mini_royal",)
    game = "poker"
    no_line = Translated("High card")
    lines: ClassVar[Mapping[str, str]] = {
        "mini_royal": N_("Mini royal"),
        "straight_flush": N_("Straight flush"),
        "three_of_a_kind": N_("Three of a kind"),
        "straight": N_("Straight"),
        "flush": N_("Flush"),
        "pair": N_("Pair"),
    }
    glosses: ClassVar[Mapping[str, str]] = {"mini_royal": N_("A mini royal is Q-K-A of one suit.")}
    fallbacks: ClassVar[Mapping[str, str]] = {"mini_royal": "straight_flush"}

    def line(self, player: Hand, dealer: Cards) -> str | None:
        if player.kind == STRAIGHT_FLUSH and player.strength[1] == ACE:
            return "mini_royal"
        return None if player.kind == HIGH_CARD else player.kind


class PairPlus(_ThreeCardBet):
    id = "pair_plus"
    title = Translated("Pair Plus")
    short_title = Translated("Pair+")
    carries_others = True


class AnteBonus(_ThreeCardBet):
    id = "ante_bonus"
    title = Translated("Ante Bonus")
    short_title = Translated("Bonus")
    rides_on_ante = True
