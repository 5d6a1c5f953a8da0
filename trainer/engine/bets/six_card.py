"""6 Card Bonus: the best five of the player's and the dealer's cards."""

from collections.abc import Mapping
from fractions import Fraction
from math import comb
from random import Random
from typing import ClassVar

from trainer.engine.bets.side_bet import SideBet, run_to_the_ace
from trainer.engine.cards import Cards, rank_label
from trainer.engine.game import Game
from trainer.engine.hand import HAND_SIZE, Hand
from trainer.engine.poker.five_cards import best_five, best_kind, six_cards_making
from trainer.engine.poker.wording import KIND_TITLES, kind_title
from trainer.language import N_, Translated, _

_JACKPOT, _SUPER_ROYAL = "jackpot_super_royal", "super_royal"
# Facts about the deck that no house can change; a test derives them.
SIX_CARD_HANDS = {
    _JACKPOT: 1,
    _SUPER_ROYAL: 3,
    "royal_flush": 184,
    "straight_flush": 1_656,
    "four_of_a_kind": 14_664,
    "full_house": 165_984,
    "flush": 205_792,
    "straight": 361_620,
    "three_of_a_kind": 732_160,
}


class SixCardBonus(SideBet):
    id = "six_card"
    title = Translated("6 Card Bonus")
    # Translators: 6 Card Bonus, short enough for a betting spot.
    short_title = Translated("6 Card")
    sees_dealer = True
    game = "poker"
    looks_at = Translated(
        "The {bet} uses the best five of six cards: the player's three and the dealer's three."
    )
    lines: ClassVar[Mapping[str, str]] = {
        _JACKPOT: N_("Jackpot super royal"),
        _SUPER_ROYAL: N_("Super royal"),
        **{line: KIND_TITLES[line] for line in SIX_CARD_HANDS if line in KIND_TITLES},
    }
    glosses: ClassVar[Mapping[str, str]] = {
        _JACKPOT: N_("A jackpot super royal is 9 to ace of {suit}."),
        _SUPER_ROYAL: N_("A super royal is 9 to ace of one suit."),
    }
    meanings: ClassVar[Mapping[str, str]] = {
        **glosses,
        "royal_flush": N_("A royal flush is 10-J-Q-K-A, all of the same suit."),
        "straight_flush": N_("A straight flush is five ranks in a row, all of the same suit."),
        "four_of_a_kind": N_("Four of a kind is four cards of the same rank."),
        "full_house": N_("A full house is three cards of one rank and two of another."),
        "flush": N_("A flush is five cards of the same suit."),
        "straight": N_("A straight is five ranks in a row, such as 5-6-7-8-9."),
        "three_of_a_kind": N_("Three of a kind is three cards of the same rank."),
    }
    fallbacks: ClassVar[Mapping[str, str]] = {
        _JACKPOT: _SUPER_ROYAL,
        _SUPER_ROYAL: "royal_flush",
        "royal_flush": "straight_flush",
    }
    rare_lines = (_JACKPOT, _SUPER_ROYAL)
    jackpot_line = _JACKPOT

    def line(self, player: Hand, dealer: Cards, suit: str = "") -> str | None:
        six = player.cards + dealer
        kind = best_kind(six)
        if kind == "royal_flush" and all(c.suit == six[0].suit and c.rank >= 9 for c in six):
            return _JACKPOT if six[0].suit == suit else _SUPER_ROYAL
        return kind if kind in self.lines else None

    def chances(self, game: Game) -> dict[str, Fraction]:
        return {line: Fraction(ways, comb(52, 6)) for line, ways in SIX_CARD_HANDS.items()}

    def example(self, game: Game, line: str | None, rng: Random, suit: str = "") -> Cards:
        if line in self.rare_lines:
            return run_to_the_ace(2 * HAND_SIZE, rng, suit, in_that_suit=line == _JACKPOT)
        return six_cards_making(line or rng.choice(("pair", "two_pair")), rng)

    def describe(self, player: Hand, dealer: Cards, suit: str = "") -> str:
        if self.line(player, dealer) in self.rare_lines:
            return super().describe(player, dealer, suit)
        kind, five = best_five(player.cards + dealer)
        cards = "-".join(rank_label(card.rank) for card in five)
        return _("{hand} ({cards})").format(hand=kind_title(kind), cards=cards)
