"""What a side bet must say about itself. Validation, placard and edges all follow from it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from random import Random
from typing import ClassVar

from trainer.engine.cards import Cards
from trainer.engine.game import Game
from trainer.engine.hand import Hand
from trainer.engine.rules.house import BetRules
from trainer.language import Translated, _


class SideBet(ABC):
    id: ClassVar[str]
    game: ClassVar[str]
    title: ClassVar[Translated]
    short_title: ClassVar[Translated]  # for a small betting circle
    looks_at: ClassVar[Translated] = Translated("The {bet} looks at the player's three cards.")
    no_line: ClassVar[Translated] = Translated("Nothing")  # what cards on no line hold
    lines: ClassVar[Mapping[str, str]]  # line → its words, marked with `N_`, best first
    glosses: ClassVar[Mapping[str, str]] = {}  # likewise, for a line that needs explaining
    fallbacks: ClassVar[Mapping[str, str]] = {}  # the line that pays when this one is unlisted
    unbeatable_lines: ClassVar[tuple[str, ...]] = ()  # no dealer's hand is higher than these
    sees_dealer: ClassVar[bool] = False
    rides_on_ante: ClassVar[bool] = False  # may be unstaked; if staked, it equals the Ante
    carries_others: ClassVar[bool] = False  # lets in bets that may not be made alone

    @abstractmethod
    def line(self, player: Hand, dealer: Cards) -> str | None:
        """The best line that the cards reach, whether or not this house lists it."""

    def chances(self, game: Game) -> dict[str, Fraction]:
        """Each line's exact chance.

        This and `example` go by the game's shapes. A bet that sees the dealer's cards, or what the
        game ignores (colours; in blackjack, which ten-value card), must override both.
        """
        ways: Counter[str | None] = Counter()
        for shape in game.shapes():
            ways[self.line(shape.hand, ())] += shape.ways
        return {line: Fraction(ways[line], ways.total()) for line in self.lines}

    def example(self, game: Game, line: str | None, rng: Random) -> Cards:
        """Fresh cards that reach `line`: the player's, then the dealer's if the bet sees them."""
        shapes = [shape for shape in game.shapes() if self.line(shape.hand, ()) == line]
        [shape] = rng.choices(shapes, [shape.ways for shape in shapes])
        return game.cards_like(shape.hand.cards, rng) or ()

    def line_title(self, line: str) -> str:
        return _(self.lines[line])

    def describe(self, player: Hand, dealer: Cards) -> str:
        """What the cards hold, as this bet sees them."""
        line = self.line(player, dealer)
        return self.line_title(line) if line else self.no_line

    def paying_line(self, terms: BetRules, line: str | None) -> tuple[str, int] | None:
        """The line of this house's table that pays for `line`, and its pay to 1."""
        if line is None:
            return None
        pays = dict(terms.pays)
        listed = line if line in pays else self.fallbacks.get(line, line)
        return (listed, pays[listed]) if listed in pays else None

    def paid_chances(self, game: Game, terms: BetRules) -> dict[str, Fraction]:
        """The chance of each line that this house lists, with those that fall back on it."""
        paid = dict.fromkeys(dict(terms.pays), Fraction(0))
        for line, chance in self.chances(game).items():
            if paying := self.paying_line(terms, line):
                paid[paying[0]] += chance
        return paid

    def edge(self, game: Game, terms: BetRules) -> Fraction:
        """Per unit staked, as if the bet always stayed in action and had no cap."""
        chances = self.paid_chances(game, terms)
        return Fraction(1) - sum(chances[line] * (pay + 1) for line, pay in terms.pays)
