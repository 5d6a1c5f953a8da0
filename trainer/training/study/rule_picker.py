"""Rule sets in words that a beginner can choose between."""

from trainer.engine.explaining import bet_title
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.rules.house import Rules
from trainer.engine.solver.solver import house_edge
from trainer.engine.words import listed, percent, sentences
from trainer.language import _
from trainer.training.model.placard import limits_text


def at_a_glance(rules: Rules) -> str:
    """Says what can be seen on walking up to the table. It needs no solving."""
    limits = limits_text(rules, rules.limits)
    if not rules.bets:
        # Translators: {limits} is the smallest and the largest bet.
        return _("{limits}, with no side bets").format(limits=limits)
    bets = listed(map(bet_title, rules.bets))
    return _("{limits}, with {bets}").format(limits=limits, bets=bets)


def edge_warning(game: Game) -> str:
    if (edge := house_edge(game)) >= 0:
        return ""
    return _("The player has an edge of {edge}.").format(edge=percent(-edge, 1))


def detail(game: Game) -> str:
    """Says what sets the rules apart, then the edge, with a warning where it is the player's."""
    edge = house_edge(game)
    if edge >= 0:
        told = _("The house edge is {edge}.")
    else:
        told = _(
            "Guides often give these rules, though the player has an edge of {edge}. "
            "Switch if your casino's manual differs."
        )
    return sentences(words_for(game).explain_miss(), told.format(edge=percent(abs(edge), 2)))


def menu_title(game: Game) -> str:
    if (edge := house_edge(game)) >= 0:
        return game.rules.title
    told = _("{rules}  (the player has an edge of {edge})")
    return told.format(rules=game.rules.title, edge=percent(-edge, 1))
