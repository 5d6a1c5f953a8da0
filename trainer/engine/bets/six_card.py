"""6 Card Bonus: the best five of the player's and the dealer's cards."""

from collections.abc import Mapping
from fractions import Fraction
from math import comb
from random import Random
from typing import ClassVar

from trainer.engine.bets.side_bet import SideBet
from trainer.engine.cards import Cards, rank_label
from trainer.engine.game import Game
from trainer.engine.hand import Hand
from trainer.engine.poker.five_cards import best_five, six_cards_making
from trainer.engine.poker.wording import KIND_TITLES, kind_title
from trainer.language import Translated, _

# Facts about the deck that no house can change; a test derives them.
SIX_CARD_HANDS = {
    "royal_flush": 188,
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
    short_title = Translated("Six")
    sees_dealer = True
    game = "poker"
    looks_at = Translated("The {bet} looks at the best five of all six cards.")
    lines: ClassVar[Mapping[str, str]] = {line: KIND_TITLES[line] for line in SIX_CARD_HANDS}
    fallbacks: ClassVar[Mapping[str, str]] = {"royal_flush": "straight_flush"}

    def line(self, player: Hand, dealer: Cards) -> str | None:
        kind = best_five(player.cards + dealer)[0]
        return kind if kind in self.lines else None

    def chances(self, game: Game) -> dict[str, Fraction]:
        return {line: Fraction(ways, comb(52, 6)) for line, ways in SIX_CARD_HANDS.items()}

    def example(self, game: Game, line: str | None, rng: Random) -> Cards:
        return six_cards_making(line or rng.choice(("pair", "two_pair")), rng)

    def describe(self, player: Hand, dealer: Cards) -> str:
        kind, five = best_five(player.cards + dealer)
        cards = "-".join(rank_label(card.rank) for card in five)
        return _("{hand} ({cards})").format(hand=kind_title(kind), cards=cards)
