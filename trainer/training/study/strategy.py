"""The player's chart as cards, and the few kinds of hand on which exact play departs from it."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice, pairwise
from random import Random

from msgspec import Struct

from trainer.engine.cards import Card
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.hand import HAND_SIZE, Hand
from trainer.engine.outcomes import Choice, Outcome
from trainer.engine.solver.chart import ChartLine
from trainer.engine.solver.solver import solve
from trainer.engine.solver.values import unit_stake
from trainer.engine.words import labelled, percent, sentences
from trainer.language import _, ngettext
from trainer.training.drills.chart_wording import choice_label, line_title
from trainer.training.model.figures import Figure, Group, Section, hand_group, high_first
from trainer.training.model.placard import cap_note
from trainer.training.skills.dealing.hands import hands_from, shapes_where
from trainer.training.study.edge_wording import edge_of_bet, edge_of_game

_MOST_EXCEPTIONS = _MORE_HANDS = 6


class _Exception(Struct, frozen=True):
    gain: Fraction  # in Antes
    hand: Hand
    up: Card | None


def strategy_chapter(game: Game) -> list[Section]:
    chart, title = solve(game).chart, _("Where the choice changes")
    if game.shows_up_card:
        sections = [Section(title, "", tuple(f for line in chart for f in _against(game, line)))]
    else:
        [line] = chart
        edges = [
            _everyday(game, hand, None)
            for lower, higher in pairwise(line.bands)
            for hand in (lower.strongest, higher.weakest)
        ]
        ante = _("The figures are the player's average result, on an Ante of {amount}.")
        sections = [
            Section(
                title,
                sentences(
                    ante.format(amount=game.rules.money(game.rules.limits.low)),
                    words_for(game).values_assume(),
                    cap_note(game.rules, *game.rules.unstaked_bets),
                ),
                _valued(game, [*dict.fromkeys(edges)]),
                across=4,
            ),
            Section(_("More hands"), "", _valued(game, _typical_hands(game, line))),
        ]
    return [*(s for s in sections if s.figures), _exceptions(game), _edges(game)]


def _edges(game: Game) -> Section:
    meaning = _("The edge is what the house wins on average, as a share of the bet.")
    side_bets = (edge_of_bet(game, terms) for terms in game.rules.staked_bets)
    return Section(_("The house edge"), "\n".join((meaning, edge_of_game(game), *side_bets)), ())


def _beside(game: Game, hand: Hand, up: Card | None) -> Hand:
    """Returns the same hand, in cards that can be dealt with this up card."""
    cards = hand.cards
    if len({*cards, up}) <= HAND_SIZE:
        cards = game.cards_like(cards, Random(1), [up] if up else []) or cards
    return game.hand(high_first(cards))


def _everyday(game: Game, like: Hand, up: Card | None) -> Hand:
    """Returns the commonest hand of that strength: a rare one may be an exception to the chart."""
    shapes = shapes_where(game, lambda hand: hand.strength == like.strength)
    return _beside(game, max(shapes, key=lambda shape: shape.ways).hand, up)


def _chosen(game: Game, hand: Hand, choice: Choice) -> Group:
    outcome = Outcome.LOSE if choice is Choice.FOLD else Outcome.WIN
    return hand_group(game, hand, choice_label(choice), outcome)


def _up_card(up: Card | None) -> tuple[Group, ...]:
    return (Group(_("Dealer"), (up,)),) if up else ()


def _against(game: Game, line: ChartLine) -> Iterator[Figure]:
    up, name = line.ups[0], words_for(game).strength_name
    for lower, higher in pairwise(line.bands):
        below, above = (_everyday(game, hand, up) for hand in (lower.strongest, higher.weakest))
        told = _("The choice changes between {low} and {high}.")
        yield Figure(
            line_title(line),
            told.format(low=name(below), high=name(above)),
            ((_chosen(game, below, lower.choice), _chosen(game, above, higher.choice)),),
        )


def _typical_hands(game: Game, line: ChartLine) -> list[Hand]:
    rng, each = Random(2), _MORE_HANDS // len(line.bands)
    shapes = ([s for s in game.shapes() if line.band(s.hand) is band] for band in line.bands)
    hands = (h for some in shapes for h in islice(hands_from(game, rng, some, evenly=False), each))
    return sorted(hands, key=lambda hand: hand.strength)


def _valued(game: Game, hands: list[Hand]) -> tuple[Figure, ...]:
    rules, figures = game.rules, []
    for hand in (_beside(game, like, None) for like in hands):
        advice = solve(game).advise(hand.cards)
        values = (
            labelled(
                choice_label(choice),
                rules.money(value * rules.limits.low, signed=True),
            )
            for choice, value in advice.values.items()
        )
        picture = ((_chosen(game, hand, advice.band.choice),),)
        figures.append(Figure(words_for(game).caption(hand), "\n".join(values), picture))
    return tuple(figures)


def _exceptions(game: Game) -> Section:
    cost, title = solve(game).chart_cost, _("Exceptions")
    if not cost:
        return Section(title, _("There are none. Under these rules the chart is always right."), ())
    kinds = sorted(_by_kind(game).items(), key=lambda kind: -max(e.gain for e in kind[1]))
    told = _(
        "You do not need to learn these. Ignoring them all costs {cost} of the Ante, "
        "so the trainer accepts the chart's answer too."
    ).format(cost=percent(cost, 4))
    if kinds[_MOST_EXCEPTIONS:]:
        told = sentences(told, _("These gain the most. The Analyser works out any other hand."))
    figures = (_exception(game, *kind, found) for kind, found in kinds[:_MOST_EXCEPTIONS])
    return Section(title, told, tuple(figures))


def _by_kind(game: Game) -> dict[tuple[int, Choice, Choice], list[_Exception]]:
    """Groups the exceptions by the line of the chart, what it says, and what is better."""
    solver, stake, found = solve(game), unit_stake(game), defaultdict(list)
    for index, line in enumerate(solver.chart):
        for entry in solver.valued_on(line):
            hand, best = entry.situation.hand, max(entry.nets)
            charted = line.band(hand).choice
            if gain := best - entry.nets[game.choices.index(charted)]:
                found[index, charted, game.choices[entry.nets.index(best)]].append(
                    _Exception(Fraction(gain, entry.live * stake), hand, entry.situation.up)
                )
    return found


def _exception(
    game: Game, index: int, charted: Choice, exact: Choice, found: list[_Exception]
) -> Figure:
    """Returns the figure for one kind of exception, shown by the hand that gains most."""
    best, others = max(found, key=lambda each: each.gain), len(found) - 1
    told = _("The chart says “{chart}”. With just these cards, “{exact}” gains {gain} of the Ante.")
    alike = ngettext("{count} other hand is like it.", "{count} other hands are like it.", others)
    return Figure(
        line_title(solve(game).chart[index]) if best.up else words_for(game).caption(best.hand),
        sentences(
            told.format(
                chart=choice_label(charted), exact=choice_label(exact), gain=percent(best.gain, 2)
            ),
            alike.format(count=others) if others else "",
        ),
        ((_chosen(game, _beside(game, best.hand, best.up), exact), *_up_card(best.up)),),
    )
