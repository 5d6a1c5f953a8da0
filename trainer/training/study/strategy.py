"""The player's chart as cards, and the few kinds of hand on which exact play departs from it."""

from collections.abc import Iterator
from itertools import islice, pairwise
from random import Random

from trainer.engine.cards import Card
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.hand import HAND_SIZE, Hand
from trainer.engine.outcomes import Choice, Outcome
from trainer.engine.solver.chart import ChartLine
from trainer.engine.solver.exceptions import ExceptionGroup, exception_groups
from trainer.engine.solver.solver import solve
from trainer.engine.words import labelled, percent, sentences
from trainer.language import _
from trainer.training.drills.strategy.chart_wording import choice_label, line_title
from trainer.training.drills.strategy.exceptions import group_lesson, group_title
from trainer.training.model.figures import Figure, Group, Section, hand_group, high_first
from trainer.training.model.placard import cap_note
from trainer.training.skills.dealing.hands import hands_from, shapes_where
from trainer.training.study.edge_wording import edge_of_bet, edge_of_game

_MOST_EXCEPTIONS = _MORE_HANDS = 6


def strategy_chapter(game: Game) -> list[Section]:
    chart, title = solve(game).rules_to_learn, _("Where the choice changes")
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
    groups = exception_groups(game)
    told = _(
        "You do not need to learn these. Ignoring them all costs {cost} of the Ante, "
        "so the trainer accepts the chart's answer too."
    ).format(cost=percent(cost, 4))
    if groups[_MOST_EXCEPTIONS:]:
        told = sentences(told, _("These gain the most. The Exceptions drill has the rest."))
    return Section(title, told, tuple(_exception(game, each) for each in groups[:_MOST_EXCEPTIONS]))


def _exception(game: Game, group: ExceptionGroup) -> Figure:
    hand = _beside(game, group.situations[0].situation.hand, group.up)
    picture = (_chosen(game, hand, group.exact), *_up_card(group.up))
    return Figure(group_title(game, group), group_lesson(game, group), (picture,))
