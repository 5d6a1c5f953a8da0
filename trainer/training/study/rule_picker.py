"""Rule sets in words that a beginner can choose between."""

from collections.abc import Callable

from msgspec import Struct

from trainer.engine.bets import SIDE_BETS
from trainer.engine.game import Game
from trainer.engine.solver.solver import house_edge
from trainer.engine.words import listed, percent


class GameIntro(Struct, frozen=True):
    blurb: str
    question: str
    answer: Callable[[Game], str]  # how a built-in rule set answers that question


def _poker_answer(game: Game) -> str:
    if game.redeals:
        return "A home game, with a redeal"
    return (
        f"The casino game with {listed(SIDE_BETS[bet.id].title for bet in game.rules.staked_bets)}"
    )


INTROS = {
    "blackjack": GameIntro(
        "Nearest to 21, with two or three cards",
        "Does your dealer qualify on 17 or 18?",
        lambda game: f"On {game.qualifier}",
    ),
    "poker": GameIntro("Pairs, flushes and straights", "Which table will you deal?", _poker_answer),
}


def detail(game: Game) -> str:
    """What sets the rules apart, then the edge, with a warning where it is the player's."""
    edge = house_edge(game)
    miss = f"If the dealer does not qualify, {game.explain_miss()}."
    if edge >= 0:
        return f"{miss} House edge {percent(edge, 2)}."
    return (
        f"{miss} Guides often give these rules, though the player has an edge of "
        f"{percent(-edge, 2)}. Switch if your casino's manual differs."
    )


def menu_title(game: Game) -> str:
    edge = house_edge(game)
    return game.rules.name + (
        f"  (the player has an edge of {percent(-edge, 1)})" if edge < 0 else ""
    )
