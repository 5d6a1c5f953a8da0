"""Exact answers for any rules: the value of each choice, the edges and the chart."""

from collections import Counter
from fractions import Fraction
from functools import cached_property, lru_cache

from msgspec import Struct

from trainer.engine.bets import SIDE_BETS
from trainer.engine.cards import DECK, Card, Cards, check_dealt
from trainer.engine.errors import InputError
from trainer.engine.game import Game
from trainer.engine.hand import Hand, Standing
from trainer.engine.outcomes import Choice, Outcome
from trainer.engine.settlement import check_hand_size
from trainer.engine.solver.chart import Band, ChartLine, best_chart
from trainer.engine.solver.values import Valued, bonus_in_antes, unit_stake, value_situations
from trainer.language import _


class Advice(Struct, frozen=True):
    """Everything known about one decision. Under a redeal, given that the dealer qualifies."""

    hand: Hand
    up: Card | None
    values: dict[Choice, Fraction]  # expected net, in Antes
    best: tuple[Choice, ...]
    chart_line: ChartLine
    band: Band
    dealer_misses: Fraction
    showdown: dict[Outcome, Fraction]  # the rest of the time, for a hand that plays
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
        staked = deals * unit_stake(game)
        self.house_edge = Fraction(-exact_net, staked)
        self.chart_cost = Fraction(exact_net - chart_net, staked)

    @cached_property
    def side_bet_edges(self) -> dict[str, Fraction]:
        game = self.game
        return {bet.id: SIDE_BETS[bet.id].edge(game, bet) for bet in game.rules.staked_bets}

    def line_against(self, up: Card | None) -> ChartLine:
        up_id = self.game.up_id
        return next(line for line in self.chart if not up or up_id(up) in map(up_id, line.ups))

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
        contested: Counter[Outcome] = Counter()
        for standing in Standing:
            if not standing.is_a_miss:
                contested[game.result(hand, standing).play] += situation.dealer_hands[standing]
        return Advice(
            hand=hand,
            up=up,
            values=values,
            best=tuple(choice for choice in values if values[choice] == max(values.values())),
            chart_line=line,
            band=line.band(hand),
            dealer_misses=Fraction(live - contested.total(), live),
            showdown={outcome: Fraction(contested[outcome], live) for outcome in Outcome},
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
