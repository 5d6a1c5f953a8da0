"""Misjudging whether the dealer qualifies."""

from trainer.engine.game import Game
from trainer.engine.hand import Hand
from trainer.engine.poker.hands import FLUSH, PAIR, STRAIGHT
from trainer.language import N_
from trainer.training.games.poker.topics import under_the_qualifier
from trainer.training.skills.mistakes.belief import Belief, Mistake


def _needs_a_high_card(game: Game, hand: Hand) -> bool:
    looks_low = hand.kind in (PAIR, FLUSH, STRAIGHT) and under_the_qualifier(game, hand)
    return game.qualifies(hand) and not looks_low


MISTAKES = (
    Mistake(
        "low-hand-fails",
        N_("Thinking that a low pair, flush or straight does not qualify"),
        N_("You looked only at the dealer's highest card."),
        N_("Any pair, flush or straight qualifies."),
        (Belief(qualifies=_needs_a_high_card),),
        "poker",
    ),
    Mistake(
        "threshold-off-by-one",
        N_("Misjudging the lowest hand that qualifies"),
        N_("You misjudged the lowest hand that qualifies."),
        N_("The dealer qualifies with {qualifier} or better."),
        (
            Belief(qualifies=lambda game, hand: game.qualifies(hand) or game.just_misses(hand)),
            Belief(
                qualifies=lambda game, hand: game.qualifies(hand) and not game.just_qualifies(hand)
            ),
        ),
    ),
)
