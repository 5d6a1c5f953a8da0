"""Misjudging whether the dealer qualifies."""

from trainer.engine.game import Game, Hand
from trainer.engine.poker.hands import FLUSH, PAIR, STRAIGHT
from trainer.training.mistakes.belief import Belief, Mistake
from trainer.training.skills.dealers import just_misses, just_qualifies
from trainer.training.skills.poker import under_the_qualifier


def _needs_a_high_card(game: Game, hand: Hand) -> bool:
    looks_low = hand.kind in (PAIR, FLUSH, STRAIGHT) and under_the_qualifier(game, hand)
    return game.qualifies(hand) and not looks_low


MISTAKES = (
    Mistake(
        "low-hand-fails",
        "Thinking that a low pair, flush or straight does not qualify",
        "You went by the dealer's highest card alone.",
        "Any pair, flush or straight qualifies.",
        (Belief(qualifies=_needs_a_high_card),),
        "poker",
    ),
    Mistake(
        "threshold-off-by-one",
        "Having the qualifier one step out",
        "You had the qualifier one step out.",
        "The dealer qualifies with {qualifier} or better.",
        (
            Belief(qualifies=lambda game, hand: game.qualifies(hand) or just_misses(game, hand)),
            Belief(
                qualifies=lambda game, hand: game.qualifies(hand) and not just_qualifies(game, hand)
            ),
        ),
    ),
)
