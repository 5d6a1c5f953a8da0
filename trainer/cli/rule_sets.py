"""The `rules` and `analyze` commands."""

from argparse import Namespace

from trainer.cli.output import Output, paragraphs, table
from trainer.engine.bets import SIDE_BETS
from trainer.engine.game import Game
from trainer.engine.games import game_for
from trainer.engine.rules.house import BetRules
from trainer.engine.solver.solver import solve
from trainer.engine.words import percent
from trainer.storage.rules.library import RuleLibrary
from trainer.training.study.advice_wording import chart_sentence
from trainer.training.study.placard import before_cap, bet_notes, limits_text, pay_text


def chosen_game(arguments: Namespace) -> Game:
    return game_for(RuleLibrary(arguments.data_dir).find(arguments.rules))


def list_rules(arguments: Namespace) -> Output:
    found, problems = RuleLibrary(arguments.data_dir).listing()
    edges = [solve(game_for(rules)).house_edge for rules in found]
    rows = [(r.id, r.name, percent(edge, 2)) for r, edge in zip(found, edges, strict=True)]
    text = paragraphs(
        table([("Id", "Name", "House edge"), *rows], "<<>"),
        "A negative edge favours the player.",
        "\n".join(f"Not read: {problem}" for problem in problems),
    )
    listed = [
        {"id": rules.id, "name": rules.name, "game": rules.game, "house_edge": float(edge)}
        for rules, edge in zip(found, edges, strict=True)
    ]
    return Output(text, {"rules": listed, "problems": problems})


def analyze(arguments: Namespace) -> Output:
    game = chosen_game(arguments)
    rules, solver = game.rules, solve(game)
    advantage = " (the player has the advantage)" if solver.house_edge < 0 else ""
    capped = before_cap(*rules.unstaked_bets)
    exactness = "The chart is exact."
    if solver.chart_cost:
        exactness = f"Following the chart costs {percent(solver.chart_cost, 5)} of an Ante."
    text = paragraphs(
        "\n  ".join(
            [rules.name, *game.house_rules(), f"Limits {limits_text(rules, rules.limits)}."]
        ),
        f"House edge: {percent(solver.house_edge, 4)} of the Ante{capped}{advantage}",
        "\n  ".join(["Chart", *map(chart_sentence, solver.chart), exactness]),
        *(_pay_table(game, terms) for terms in rules.bets),
    )
    data = {
        "rules": rules.id,
        "house_edge": float(solver.house_edge),
        "side_bets": {bet: float(edge) for bet, edge in solver.side_bet_edges.items()},
        "chart": [
            {
                "up": game.up_name(line.up) if line.up else None,
                "from": {band.choice: game.strength_name(band.weakest) for band in line.bands},
            }
            for line in solver.chart
        ],
        "chart_cost": float(solver.chart_cost),
        "pays": {terms.id: dict(terms.pays) for terms in rules.bets},
    }
    return Output(text, data)


def _pay_table(game: Game, terms: BetRules) -> str:
    bet = SIDE_BETS[terms.id]
    chances = bet.paid_chances(game, terms)
    rows = [(bet.lines[line], pay_text(pay), percent(chances[line], 4)) for line, pay in terms.pays]
    edge = f": edge {percent(bet.edge(game, terms), 4)}{before_cap(terms)}" if terms.staked else ""
    notes = " ".join(bet_notes(game.rules, terms))
    return f"{bet.title}{edge}\n{table(rows, '<>>')}\n  {notes}"
