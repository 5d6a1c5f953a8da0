"""Splits a player's result into the house's edge, their mistakes and luck."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.outcomes import Choice
from trainer.engine.settlement import Settlement, settle
from trainer.engine.solver.forecast import mean_nets
from trainer.engine.solver.seat_values import CallValues, at_this_ante, call_values
from trainer.engine.solver.solver import Advice, solve
from trainer.engine.stakes import ANTE
from trainer.training.model.question import Question, VoidDeal


class Account(Struct, frozen=True):
    """Some hands at the player's seat. Each amount is the player's gain, in cents."""

    result: int = 0
    best_result: int = 0  # with the same cards, and the best calls
    edge: dict[str, Fraction] = {}  # by bet: the average net with the best calls
    mistakes: Fraction = Fraction()  # what the first calls gave up, on average
    taken_back: Fraction = Fraction()  # how much of that was won back by calling again

    def __add__(self, other: "Account") -> "Account":
        bets = dict.fromkeys((*self.edge, *other.edge))
        return Account(
            self.result + other.result,
            self.best_result + other.best_result,
            {bet: self.edge.get(bet, Fraction()) + other.edge.get(bet, 0) for bet in bets},
            self.mistakes + other.mistakes,
            self.taken_back + other.taken_back,
        )


class Split(Struct, frozen=True):
    """An account in whole cents, as it is shown. Its parts add up to its result."""

    result: int
    edge: dict[str, int]
    mistakes: int
    taken_back: int

    @property
    def whole_edge(self) -> int:
        return sum(self.edge.values())

    @property
    def luck(self) -> int:
        return self.result - self.whole_edge - self.mistakes - self.taken_back


def split_of(account: Account) -> Split:
    edge = {bet: round(share) for bet, share in account.edge.items()}
    return Split(account.result, edge, round(account.mistakes), round(account.taken_back))


def advice_on(game: Game, question: Question) -> Advice:
    advice = solve(game).advise(question.player, question.up_card)
    return at_this_ante(game, advice, question.stakes.ante)


def played_out(game: Game, question: Question, choice: Choice) -> Settlement:
    stakes = replace(question.stakes, play=game.play_stake(choice, question.stakes.ante))
    return settle(game, question.player, question.dealer, stakes)


def account_of_a_void(game: Game, deal: VoidDeal) -> Account:
    net = settle(game, deal.player, deal.dealer, deal.stakes).net
    return Account(net, net, mean_nets(game, deal.stakes))


def account_of_a_call(game: Game, question: Question, first: Choice, last: Choice) -> Account:
    """Returns one hand's account. The two calls differ only if the first was taken back."""
    values = call_values(game, advice_on(game, question), question.stakes)
    best = last if last in values.best else values.best[-1]
    edge, result = mean_nets(game, question.stakes), played_out(game, question, last).net
    for bet, lost in _lost_to_the_fold_rule(values, best).items():
        edge[bet] -= lost
    return Account(
        result,
        result if best is last else played_out(game, question, best).net,
        edge,
        values.of(first) - values.of(best),
        values.of(last) - values.of(first),
    )


def _lost_to_the_fold_rule(values: CallValues, best: Choice) -> dict[str, Fraction]:
    """Returns what even the best call gives up here, because a fold loses these side bets.

    A bet's published edge leaves that out, and it is no more luck than a mistake is.
    """
    if not values.forfeits:
        return {}
    lost = max(values.main.values()) - values.of(best)
    at_stake = sum(values.forfeits.values())
    return {bet: lost * worth / at_stake for bet, worth in values.forfeits.items()}


def side_bets_edge(account: Account) -> Fraction:
    return sum((share for bet, share in account.edge.items() if bet != ANTE), Fraction())
