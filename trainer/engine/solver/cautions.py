"""What looks wrong in rules that are nonetheless valid."""

from itertools import combinations

from trainer.engine.bets import SIDE_BETS
from trainer.engine.game import Game
from trainer.engine.rules.house import BetRules
from trainer.engine.solver.solver import solve
from trainer.engine.words import percent


def cautions(game: Game) -> list[str]:
    solver = solve(game)
    edges = {"the main game": solver.house_edge}
    edges |= {f"the {SIDE_BETS[bet].title}": edge for bet, edge in solver.side_bet_edges.items()}
    found = [
        f"The player has an advantage of {percent(-edge, 2)} on {what}."
        for what, edge in edges.items()
        if edge < 0
    ]
    return found + [caution for terms in game.rules.bets for caution in _out_of_order(game, terms)]


def _out_of_order(game: Game, terms: BetRules) -> list[str]:
    bet = SIDE_BETS[terms.id]
    chances = bet.chances(game)
    pays = {line: (bet.paying_line(terms, line) or ("", 0))[1] for line in bet.lines}
    found = {}
    # Only a better hand is compared: a lone ace is a shade rarer than one with a ten.
    for better, lesser in combinations(bet.lines, 2):
        if chances[better] < chances[lesser] and pays[better] < pays[lesser]:
            found[better] = (
                f"{bet.title}: {bet.lines[better].lower()} is rarer than "
                f"{bet.lines[lesser].lower()} but pays {'less' if pays[better] else 'nothing'}."
            )
    return list(found.values())
