"""Exact answers for any rules: the value of each choice, the edges and the chart."""

from fractions import Fraction
from functools import cached_property, lru_cache
from math import sqrt

from msgspec import Struct

from trainer.engine.bets import SIDE_BETS
from trainer.engine.cards import DECK, Card, Cards, check_dealt
from trainer.engine.errors import InputError
from trainer.engine.game import Game
from trainer.engine.hand import Hand, Standing
from trainer.engine.outcomes import Choice
from trainer.engine.settlement import check_hand_size
from trainer.engine.solver.chart import Band, ChartLine, as_few_rules, best_chart
from trainer.engine.solver.values import (
    Valued,
    bonus_in_antes,
    summed_squares,
    unit_stake,
    value_situations,
)
from trainer.language import _


class Advice(Struct, frozen=True):
    """Everything known about one decision. Under a redeal, given that the dealer qualifies."""

    hand: Hand
    up: Card | None
    values: dict[Choice, Fraction]  # expected net, in Antes
    best: tuple[Choice, ...]
    chart_line: ChartLine
    band: Band
    standings: dict[Standing, Fraction]  # the chance of each that can happen
    bonus: Fraction  # in Antes


class Solver:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.valued = value_situations(game, game.situations())
        up_ids = {up: game.up_id(up) for up in DECK} if game.shows_up_card else {}
        self._by_up_card: dict[str, list[Valued]] = {up: [] for up in up_ids.values() or [""]}
        deals = exact_net = 0
        for entry in self.valued:
            situation = entry.situation
            if situation.ways:
                self._by_up_card[up_ids[situation.up] if situation.up else ""].append(entry)
                deals += situation.ways * sum(situation.dealer_hands)
                exact_net += situation.ways * max(entry.nets)
        self.chart, chart_net = best_chart(game, self._by_up_card)
        self.rules_to_learn = as_few_rules(self.chart)
        self._lines = {game.up_id(up): line for line in self.chart for up in line.ups}
        self.deals, staked = deals, deals * unit_stake(game)
        self.house_edge = Fraction(-exact_net, staked)
        self.chart_cost = Fraction(exact_net - chart_net, staked)

    @cached_property
    def side_bet_edges(self) -> dict[str, Fraction]:
        game = self.game
        return {bet.id: SIDE_BETS[bet.id].edge(game, bet) for bet in game.rules.staked_bets}

    @cached_property
    def standard_deviation(self) -> float:
        """Returns that of a round's net in Antes, under best play."""
        mean_square = Fraction(
            summed_squares(self.game, self.valued), self.deals * unit_stake(self.game) ** 2
        )
        return sqrt(mean_square - self.house_edge**2)

    def line_against(self, up: Card | None) -> ChartLine:
        return self._lines[self.game.up_id(up)] if up else self.chart[0]

    def rule_against(self, up: Card | None) -> ChartLine:
        """Returns the chart's line for this card, with any beside it that say the same."""
        ups = set(self.line_against(up).ups)
        return next(rule for rule in self.rules_to_learn if ups <= set(rule.ups))

    def valued_on(self, line: ChartLine) -> list[Valued]:
        up_ids = list(map(self.game.up_id, line.ups)) or [""]
        return [entry for up_id in up_ids for entry in self._by_up_card[up_id]]

    def advise(self, cards: Cards, up: Card | None = None) -> Advice:
        game = self.game
        self._check_known_cards(cards, up)
        [valued] = value_situations(game, [game.situation(cards, up)])
        situation, live, nets = valued.situation, valued.live, valued.nets
        hand, line = game.hand(cards), self.line_against(up)
        staked = live * unit_stake(game)
        values = {c: Fraction(net, staked) for c, net in zip(game.choices, nets, strict=True)}
        standings = {
            standing: Fraction(count, live)
            for standing, count in zip(Standing, situation.dealer_hands, strict=True)
            if count and not game.result(hand, standing).void
        }
        return Advice(
            hand=hand,
            up=up,
            values=values,
            best=tuple(choice for choice in values if values[choice] == max(values.values())),
            chart_line=line,
            band=line.band(hand),
            standings=standings,
            bonus=Fraction(bonus_in_antes(game, hand)),
        )

    def _check_known_cards(self, cards: Cards, up: Card | None) -> None:
        check_hand_size(cards, _("the player needs three cards, not {count}"))
        if self.game.shows_up_card and up is None:
            raise InputError(_("these rules show one of the dealer's cards: give the up card"))
        if up is not None and not self.game.shows_up_card:
            raise InputError(
                _("these rules show none of the dealer's cards: leave out the up card")
            )
        check_dealt((*cards, up) if up else cards, self.game.decks)


@lru_cache(maxsize=8)
def solve(game: Game) -> Solver:
    return Solver(game)


@lru_cache(maxsize=256)
def house_edge(game: Game) -> Fraction:
    """Returns the house edge, cached for more games than `solve` so a long list opens at once."""
    return solve(game).house_edge
