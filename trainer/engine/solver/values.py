"""The exact value of each choice in one situation."""

from functools import cache

from msgspec import Struct

from trainer.engine.bets import SIDE_BETS
from trainer.engine.game import Game
from trainer.engine.hand import Hand, Situation, Standing
from trainer.engine.outcomes import Result


class Valued(Struct, frozen=True, gc=False):
    """A situation with its sums, kept in whole numbers so that nothing is rounded."""

    situation: Situation
    live: int  # the dealer's hands that do not void the round
    nets: tuple[int, ...]  # by `Game.choices`: cents on a minimum Ante, summed over those hands


def bonus_in_antes(game: Game, hand: Hand) -> int:
    """What playing this hand collects whatever the dealer holds."""
    bonus = 0
    for terms in game.rules.unstaked_bets:
        bet = SIDE_BETS[terms.id]
        if paying := bet.paying_line(terms, bet.line(hand, ())):
            bonus += paying[1]
    return bonus


def value_situations(game: Game) -> list[Valued]:
    ante = game.rules.limits.low
    plays = [game.play_stake(choice, ante) for choice in game.choices[1:]]
    standings = tuple(Standing)

    @cache
    def nets_by_standing(results: tuple[Result, ...], bonus: int) -> list[tuple[int, ...]]:
        """One row to count the live hands, then one for each choice."""
        live = tuple(int(not result.void) for result in results)
        played = [
            tuple(0 if r.void else (r.ante + bonus) * ante + r.play * play for r in results)
            for play in plays
        ]
        return [live, tuple(-ante * counts for counts in live), *played]

    valued = []
    strength, rows = None, []
    for situation in game.situations():
        hand = situation.hand
        if hand.strength != strength:  # hands of one strength are paid alike, and come together
            strength = hand.strength
            results = tuple([game.result(hand, standing) for standing in standings])
            rows = nets_by_standing(results, bonus_in_antes(game, hand))
        misses, wins, ties, losses = situation.dealer_hands
        live, *nets = [a * misses + b * wins + c * ties + d * losses for a, b, c, d in rows]
        valued.append(Valued(situation, live, tuple(nets)))
    return valued
