"""Prime: the player's cards all one colour, and more if the dealer's match."""

from collections.abc import Mapping
from fractions import Fraction
from math import comb
from random import Random
from typing import ClassVar

from trainer.engine.bets.side_bet import SideBet
from trainer.engine.cards import DECK, Cards
from trainer.engine.game import Game
from trainer.engine.hand import Hand
from trainer.language import N_, Translated


def _one_colour(cards: Cards) -> bool:
    return len({card.is_red for card in cards}) == 1


def _chance_of_one_colour(cards: int) -> Fraction:
    return Fraction(2 * comb(26, cards), comb(52, cards))


class Prime(SideBet):
    id = "prime"
    # Translators: the name of a side bet on red and black cards.
    title = Translated("Prime")
    short_title = Translated("Prime")
    sees_dealer = True
    game = "poker"
    looks_at = Translated(
        "The {bet} uses the colours of the cards: first the player's three, then the dealer's."
    )
    no_line = Translated("Mixed colours")
    when_no_line = Translated("The player's cards are not all one colour.")
    lines: ClassVar[Mapping[str, str]] = {
        # Translators: red or black, not a suit. It must not read as a flush.
        "six_same_colour": N_("Six of a colour"),
        "three_same_colour": N_("Three of a colour"),
    }
    meanings: ClassVar[Mapping[str, str]] = {
        "six_same_colour": N_("Six of a colour means that all six cards are red, or all black."),
        "three_same_colour": N_(
            "Three of a colour means that the player's cards are all red, or all black."
        ),
    }
    fallbacks: ClassVar[Mapping[str, str]] = {"six_same_colour": "three_same_colour"}

    def line(self, player: Hand, dealer: Cards, suit: str = "") -> str | None:
        if not _one_colour(player.cards):
            return None
        return "six_same_colour" if _one_colour(player.cards + dealer) else "three_same_colour"

    def chances(self, game: Game) -> dict[str, Fraction]:
        six = _chance_of_one_colour(6)
        return {"six_same_colour": six, "three_same_colour": _chance_of_one_colour(3) - six}

    def example(self, game: Game, line: str | None, rng: Random, suit: str = "") -> Cards:
        red = rng.choice((True, False))
        alike = rng.sample([card for card in DECK if card.is_red == red], 6)
        if line != "six_same_colour":
            # One card of the other colour: among the dealer's, or the player's for a loser.
            spoiler = rng.choice([card for card in DECK if card.is_red != red])
            alike[rng.randrange(3) + (3 if line else 0)] = spoiler
        return tuple(alike)
