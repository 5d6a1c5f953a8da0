"""What looks wrong in rules that are nonetheless valid."""

from itertools import combinations

from trainer.engine.bets import SIDE_BETS
from trainer.engine.explaining import bet_title
from trainer.engine.game import Game
from trainer.engine.rules.house import BetRules
from trainer.engine.solver.solver import solve
from trainer.engine.words import percent
from trainer.language import _


def cautions(game: Game) -> list[str]:
    solver, found = solve(game), []
    if solver.house_edge < 0:
        told = _("The player has an advantage of {edge} on the main game.")
        found.append(told.format(edge=percent(-solver.house_edge, 2)))
    for terms in game.rules.staked_bets:
        if (edge := solver.side_bet_edges[terms.id]) < 0:
            told = _("The player has an advantage of {edge} on the {bet}.")
            found.append(told.format(edge=percent(-edge, 2), bet=bet_title(terms)))
    return found + [caution for terms in game.rules.bets for caution in _out_of_order(game, terms)]


def _out_of_order(game: Game, terms: BetRules) -> list[str]:
    bet = SIDE_BETS[terms.id]
    chances = bet.chances(game)
    paying = {line: bet.paying_line(terms, line) for line in bet.lines_at(terms)}
    pays = {line: terms.net(p[1], terms.limits.low) if p else 0 for line, p in paying.items()}
    found = {}
    # Only a better hand is compared: a lone ace is a shade rarer than one with a ten.
    for better, lesser in combinations(pays, 2):
        if chances[better] < chances[lesser] and pays[better] < pays[lesser]:
            if pays[better]:
                told = _("{bet}: “{better}” is rarer than “{lesser}” but pays less.")
            else:
                told = _("{bet}: “{better}” is rarer than “{lesser}” but pays nothing.")
            found[better] = told.format(
                bet=bet_title(terms), better=bet.line_title(better), lesser=bet.line_title(lesser)
            )
    return list(found.values())
