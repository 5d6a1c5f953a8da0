"""The player's chart, and the hands on which exact play departs from it."""

from collections.abc import Iterator
from fractions import Fraction
from operator import itemgetter

from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.outcomes import Choice
from trainer.engine.solver.solver import solve
from trainer.engine.solver.values import Valued, unit_stake
from trainer.engine.words import percent, sentences
from trainer.language import _
from trainer.training.study.chart_wording import choice_label, whole_chart
from trainer.training.study.edge_wording import edge_of_game
from trainer.training.study.passages import Passage

_MOST_EXCEPTIONS = 40


def strategy(game: Game) -> list[Passage]:
    chart, cost = (
        Passage(_("The chart"), (*whole_chart(game), edge_of_game(game))),
        solve(game).chart_cost,
    )
    if not cost:
        exact = _("There are none: under these rules the chart is perfect play.")
        return [chart, Passage(_("Exceptions"), (exact,))]
    told = _(
        "Ignoring every exception costs {cost} of an Ante a hand, so the "
        "trainer accepts the chart's answer as well."
    ).format(cost=percent(cost, 5))
    exceptions = sorted(_exceptions(game), key=itemgetter(0), reverse=True)
    if exceptions[_MOST_EXCEPTIONS:]:
        more = _("These are the {count} that gain most; the Analyser has the rest.")
        told = sentences(told, more.format(count=_MOST_EXCEPTIONS))
    header = (_("Hand"), _("Chart"), _("Exact"), _("Gain, of an Ante"))
    rows = tuple(_row(game, *each) for each in exceptions[:_MOST_EXCEPTIONS])
    return [chart, Passage(_("Exceptions"), (told,), header, rows)]


def _exceptions(game: Game) -> Iterator[tuple[Fraction, Choice, Valued]]:
    """Each with its gain, and what the chart says."""
    solver, stake = solve(game), unit_stake(game)
    for line in solver.chart:
        for entry in solver.valued_on(line):
            charted = line.band(entry.situation.hand).choice
            if gain := max(entry.nets) - entry.nets[game.choices.index(charted)]:
                yield Fraction(gain, entry.live * stake), charted, entry


def _row(game: Game, gain: Fraction, charted: Choice, entry: Valued) -> tuple[str, ...]:
    exact = game.choices[entry.nets.index(max(entry.nets))]
    cards = words_for(game).situation_name(entry.situation.hand, entry.situation.up)
    return cards, choice_label(charted), choice_label(exact), percent(gain, 2)
