"""House edges, with what they leave out."""

from trainer.engine.bets import SIDE_BETS
from trainer.engine.explaining import bet_title
from trainer.engine.game import Game
from trainer.engine.pays import FixedAmount
from trainer.engine.rules.house import BetRules
from trainer.engine.solver.solver import solve
from trainer.engine.words import percent, sentences
from trainer.language import _
from trainer.training.model.placard import cap_note


def edge_of_game(game: Game, places: int = 2) -> str:
    edge = solve(game).house_edge
    told = _("With perfect play the house edge is {edge} of the Ante.")
    return sentences(
        told.format(edge=percent(edge, places)),
        cap_note(game.rules, *game.rules.unstaked_bets),
        _("The player has the advantage.") if edge < 0 else "",
    )


def edge_of_bet(game: Game, terms: BetRules, places: int = 2) -> str:
    if not terms.staked:
        return ""
    edge = percent(SIDE_BETS[terms.id].edge(game, terms), places)
    told = _("The edge on the {bet} is {edge}, if the bet is never lost to a fold.")
    fixed = not terms.collected and any(
        isinstance(p, FixedAmount) for p in dict(terms.pays).values()
    )
    return sentences(
        told.format(bet=bet_title(terms), edge=edge),
        _("That is for the smallest bet.") if fixed else "",
        _("That leaves envy out.") if terms.envy else "",
        cap_note(game.rules, terms),
    )
