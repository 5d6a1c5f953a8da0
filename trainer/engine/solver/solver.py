"""Exact answers for any rules: the value of each choice, the edges and the chart."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from fractions import Fraction
from functools import cached_property, lru_cache

from msgspec import Struct

from trainer.engine.bets import SIDE_BETS
from trainer.engine.cards import Card, Cards, check_dealt
from trainer.engine.errors import InputError
from trainer.engine.game import Game
from trainer.engine.hand import Hand, Standing
from trainer.engine.outcomes import Choice, Outcome
from trainer.engine.settlement import check_hand_size
from trainer.engine.solver.chart import Band, ChartLine, chart_line
from trainer.engine.solver.values import Valued, bonus_in_antes, value_situations
from trainer.language import _


class Advice(Struct, frozen=True):
    """Everything known about one decision. Under a redeal, given that the dealer qualifies."""

    hand: Hand
    values: dict[Choice, Fraction]  # expected net, in Antes
    best: tuple[Choice, ...]
    chart_line: ChartLine
    band: Band
    dealer_misses: Fraction
    showdown: dict[Outcome, Fraction]  # the rest of the time, for a hand that plays
    bonus: int  # in Antes


class Solver:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.valued = value_situations(game)
        by_up_card: defaultdict[Card | None, list[Valued]] = defaultdict(list)
        deals = exact_net = chart_net = 0
        for entry in self.valued:
            situation = entry.situation
            if situation.ways:
                by_up_card[situation.up].append(entry)
                deals += situation.ways * sum(situation.dealer_hands)
                exact_net += situation.ways * max(entry.nets)
        self._lines: dict[str, ChartLine] = {}
        for up, entries in by_up_card.items():
            self._lines[self._line_key(up)], net = chart_line(game, up, entries)
            chart_net += net
        staked = deals * game.rules.limits.low
        self.house_edge = Fraction(-exact_net, staked)
        self.chart = tuple(self._lines.values())
        self.chart_cost = Fraction(exact_net - chart_net, staked)

    @cached_property
    def side_bet_edges(self) -> dict[str, Fraction]:
        game = self.game
        return {bet.id: SIDE_BETS[bet.id].edge(game, bet) for bet in game.rules.staked_bets}

    def line_against(self, up: Card | None) -> ChartLine:
        return self._lines[self._line_key(up)]

    def advise(self, cards: Cards, up: Card | None = None) -> Advice:
        game = self.game
        self._check_known_cards(cards, up)
        valued = self._by_key[game.situation_key(cards, up)]
        situation, live, nets = valued.situation, valued.live, valued.nets
        hand, line = game.hand(cards), self.line_against(up)
        staked = live * game.rules.limits.low
        values = {c: Fraction(net, staked) for c, net in zip(game.choices, nets, strict=True)}
        contested: Counter[Outcome] = Counter()
        for standing in Standing:
            if standing is not Standing.DEALER_MISSES:
                contested[game.result(hand, standing).play] += situation.dealer_hands[standing]
        return Advice(
            hand=hand,
            values=values,
            best=tuple(choice for choice in values if values[choice] == max(values.values())),
            chart_line=line,
            band=line.band(hand),
            dealer_misses=Fraction(live - contested.total(), live),
            showdown={outcome: Fraction(contested[outcome], live) for outcome in Outcome},
            bonus=bonus_in_antes(game, hand),
        )

    def values_on(self, advice: Advice, ante: int) -> dict[Choice, Fraction]:
        """In cents. The maximum is a fixed sum, so its value is not in proportion to the Ante."""
        game, values = self.game, advice.values
        if not game.offers_maximum:
            return {choice: value * ante for choice, value in values.items()}
        on_the_play = sum(outcome * chance for outcome, chance in advice.showdown.items())
        raised = max(0, game.play_stake(Choice.PLAY_MAX, ante) - ante)
        played = values[Choice.PLAY] * ante
        return {
            Choice.FOLD: values[Choice.FOLD] * ante,
            Choice.PLAY: played,
            Choice.PLAY_MAX: played + on_the_play * raised,
        }

    @cached_property
    def _by_key(self) -> dict[Hashable, Valued]:
        key = self.game.situation_key
        return {key(each.situation.hand.cards, each.situation.up): each for each in self.valued}

    def _line_key(self, up: Card | None) -> str:
        return self.game.up_id(up) if up else ""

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
    """Kept for far more rule sets than their solvers are, so that a long list opens at once."""
    return solve(game).house_edge
