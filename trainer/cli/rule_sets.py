"""The `rules` and `analyze` commands."""

from argparse import Namespace

from trainer.cli.output import Output, paragraphs, table
from trainer.engine.bets import SIDE_BETS
from trainer.engine.explaining import bet_title
from trainer.engine.game import Game
from trainer.engine.games import game_for, words_for
from trainer.engine.pays import pay_text, written_pay
from trainer.engine.rules.house import BetRules
from trainer.engine.solver.chart import line_id
from trainer.engine.solver.solver import solve
from trainer.engine.tray import tray
from trainer.engine.words import percent, sentences
from trainer.language import ENGLISH, _, catalogue_in_use, pgettext, speaking
from trainer.storage.rules.library import RuleLibrary
from trainer.training.drills.arithmetic import chip_values
from trainer.training.drills.strategy.chart_wording import whole_chart
from trainer.training.model.placard import bet_notes, table_notes
from trainer.training.study.edge_wording import edge_of_bet, edge_of_game
from trainer.training.study.passages import envy_passages


def chosen_game(arguments: Namespace) -> Game:
    return game_for(RuleLibrary(arguments.data_dir).find(arguments.rules))


def list_rules(arguments: Namespace) -> Output:
    with speaking(ENGLISH if arguments.json else catalogue_in_use()):  # `problems` is in the JSON
        found, problems = RuleLibrary(arguments.data_dir).listing()
    edges = [solve(game_for(rules)).house_edge for rules in found]
    rows = [(r.id, r.title, percent(edge, 2)) for r, edge in zip(found, edges, strict=True)]
    text = paragraphs(
        table([(_("Id"), pgettext("of a thing", "Name"), _("House edge")), *rows], "<<>"),
        _("An edge below 0 means that the player wins on average."),
        "\n".join(_("Not read: {problem}").format(problem=problem) for problem in problems),
    )
    listed = [
        {"id": rules.id, "name": rules.name, "game": rules.game, "house_edge": float(edge)}
        for rules, edge in zip(found, edges, strict=True)
    ]
    return Output(text, {"rules": listed, "problems": problems})


def analyze(arguments: Namespace) -> Output:
    game = chosen_game(arguments)
    rules, solver = game.rules, solve(game)
    exactness = _("The chart gives the best choice for every hand.")
    if solver.chart_cost:
        exactness = _("On average, the chart is {cost} of an Ante worse than perfect play.")
        exactness = exactness.format(cost=percent(solver.chart_cost, 5))
    limits = table_notes(rules)
    text = paragraphs(
        "\n  ".join([rules.title, *words_for(game).house_rules(), limits]),
        edge_of_game(game, places=4),
        "\n  ".join([_("Chart"), *whole_chart(game), exactness]),
        *(_pay_table(game, terms) for terms in rules.bets),
        *(
            f"{each.title}\n{table(each.rows, '<>')}\n  {each.paragraphs[0]}"
            for each in envy_passages(game)
        ),
        chip_values(rules, tray(rules).chips),
    )
    data = {
        "rules": rules.id,
        "house_edge": float(solver.house_edge),
        "standard_deviation": solver.standard_deviation,
        "side_bets": {bet: float(edge) for bet, edge in solver.side_bet_edges.items()},
        "chart": _chart_data(game),
        "chart_cost": float(solver.chart_cost),
        "pays": {
            terms.id: {line: written_pay(pay) for line, pay in terms.pays} for terms in rules.bets
        },
    }
    return Output(text, data)


def _chart_data(game: Game) -> list[dict[str, object]]:
    name = words_for(game).strength_name
    with speaking(ENGLISH):  # JSON is the same in every language
        return [
            {
                "up": line_id(game, line) or None,
                "from": {band.choice: name(band.weakest) for band in line.bands},
            }
            for line in solve(game).chart
        ]


def _pay_table(game: Game, terms: BetRules) -> str:
    bet = SIDE_BETS[terms.id]
    chances = bet.paid_chances(game, terms)
    rows = [
        (bet.line_title(line), pay_text(pay, game.rules.currency), percent(chances[line], 4))
        for line, pay in terms.pays
    ]
    notes = sentences(bet_notes(game, terms), edge_of_bet(game, terms, places=4))
    return f"{bet_title(terms)}\n{table(rows, '<>>')}\n  {notes}"
