"""What each choice is worth to one seat, with all that it has staked."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from trainer.engine.bets import SIDE_BETS
from trainer.engine.cards import Card, Cards
from trainer.engine.game import Game
from trainer.engine.hand import Hand
from trainer.engine.outcomes import Choice
from trainer.engine.rules.house import BetRules
from trainer.engine.solver.solver import Advice
from trainer.engine.stakes import Stakes


def seat_values(game: Game, advice: Advice, stakes: Stakes) -> dict[Choice, Fraction]:
    """Returns each choice's value in cents, before any rounding or cap, and leaving envy out."""
    values = {choice: value * stakes.ante for choice, value in advice.values.items()}
    if game.offers_maximum:  # a fixed sum, so its value is not in proportion to the Ante
        on_the_play = sum(outcome * chance for outcome, chance in advice.showdown.items())
        raised = game.play_stake(Choice.PLAY_MAX, stakes.ante) - stakes.ante
        values[Choice.PLAY_MAX] = values[Choice.PLAY] + on_the_play * raised
    for terms in game.rules.staked_bets:
        if stake := stakes.on(terms.id):
            chances = _line_chances(game, terms, advice.hand, advice.up)
            in_action = SIDE_BETS[terms.id].mean_net(terms, chances, stake)
            for choice in values:
                lost = choice is Choice.FOLD and terms.forfeit_on_fold
                values[choice] += -stake if lost else in_action
    return values


@lru_cache(maxsize=32)
def _line_chances(game: Game, terms: BetRules, hand: Hand, up: Card | None) -> dict[str, Fraction]:
    bet = SIDE_BETS[terms.id]
    dealers: Iterable[Cards] = [()]
    if bet.sees_dealer:
        dealers = filter(game.has_decisions, game.dealer_hands(hand.cards, up))
    lines = Counter(bet.line(hand, dealer, terms.suit) for dealer in dealers)
    return {line: Fraction(ways, lines.total()) for line, ways in lines.items() if line}
