"""Ace Plus: aces, and tens beside them, in the player's three cards."""

from collections.abc import Mapping
from typing import ClassVar

from trainer.engine.bets.side_bet import SideBet
from trainer.engine.blackjack.hands import points
from trainer.engine.cards import Cards
from trainer.engine.hand import Hand
from trainer.language import N_, Translated

_BY_ACES_AND_TENS = {
    (3, 0): "three_aces",
    (2, 1): "two_aces_ten",
    (2, 0): "two_aces",
    (1, 2): "ace_two_tens",
    (1, 1): "ace_ten",
    (1, 0): "ace",
}


class AcePlus(SideBet):
    id = "ace_plus"
    title = Translated("Ace Plus")
    # Translators: Ace Plus, short enough for a betting spot.
    short_title = Translated("Ace+")
    unbeatable_lines = ("two_aces_ten", "ace_two_tens", "ace_ten")
    game = "blackjack"
    no_line = Translated("No ace")
    when_no_line = Translated("The player has no ace.")
    lines: ClassVar[Mapping[str, str]] = {
        "three_aces": N_("Three aces"),
        "two_aces_ten": N_("Two aces, a ten"),
        "two_aces": N_("Two aces"),
        "ace_two_tens": N_("Ace, two tens"),
        "ace_ten": N_("Ace, a ten"),
        "ace": N_("One ace"),
    }
    meanings: ClassVar[Mapping[str, str]] = {
        "three_aces": N_("“Three aces” means that every card is an ace."),
        "two_aces_ten": N_("“Two aces, a ten” is two aces with a 10, J, Q or K."),
        "two_aces": N_("“Two aces” is two aces with a card from 2 to 9."),
        "ace_two_tens": N_(
            "“Ace, two tens” is an ace with two cards that are each a 10, J, Q or K."
        ),
        "ace_ten": N_("“Ace, a ten” is an ace, a 10, J, Q or K, and a card from 2 to 9."),
        "ace": N_("“One ace” is an ace with two cards from 2 to 9."),
    }
    glosses: ClassVar[Mapping[str, str]] = dict.fromkeys(
        ("two_aces_ten", "ace_two_tens", "ace_ten"), N_("A ten is any 10, J, Q or K.")
    )

    def line(self, player: Hand, dealer: Cards, suit: str = "") -> str | None:
        values = [points(card) for card in player.cards]
        return _BY_ACES_AND_TENS.get((values.count(1), values.count(10)))
