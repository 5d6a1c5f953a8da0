"""A scripted player, whose chips are counted again by the oracle after every hand."""

from collections import Counter
from random import Random

from tests import oracle
from tests.house import document_of
from tests.playing import NOON
from trainer.engine.outcomes import Choice
from trainer.engine.solver.seat_values import call_values
from trainer.engine.stakes import Stakes
from trainer.storage.ids import new_id
from trainer.training.model.answers import PlacedBets, SeatMove
from trainer.training.model.attempt import Timing
from trainer.training.runs.options import SeatOptions
from trainer.training.runs.seat_run import SeatRun
from trainer.training.skills.strategy.accounts import advice_on

_TIMING = Timing(NOON, 2)


def seat_run(game, seed=0, stakes=None, **options):
    chosen = SeatOptions(stakes or Stakes(), **{"builds": False, **options})
    return SeatRun(game, new_id(), Random(seed), chosen)


def best_call(run):
    question = run.question
    return call_values(run.game, advice_on(run.game, question), question.stakes).best[0]


class Player:
    """Calls at random in `errs` of the hands, and takes back half of what the coach objects to."""

    def __init__(self, run, errs=0.0, seed=0, changes_bets=0.0):
        self.run, self.attempts, self.nets = run, [], Counter()
        self._errs, self._changes_bets, self._rng = errs, changes_bets, Random(seed)
        self._house = document_of(run.game)

    def give(self, answer):
        marked = self.run.answer(answer, _TIMING)
        self.attempts += marked.attempts
        return marked.verdict

    def play(self, hands):
        for _hand in range(hands):
            self._settle(
                self._call() if self.run.game.has_decisions(self.run.question.dealer) else None
            )
            self._deal()
        return self

    def _call(self):
        run, rng = self.run, self._rng
        choice = rng.choice(run.game.choices) if rng.random() < self._errs else best_call(run)
        verdict = self.give(choice)
        if SeatMove.TAKE_BACK in [option.answer for option in verdict.options]:
            if rng.random() < 0.5:
                self.give(SeatMove.PLAY_OUT)
            else:
                self.give(SeatMove.TAKE_BACK)
                self.give(choice := rng.choice(run.game.choices))
        return choice

    def _settle(self, choice):
        run, question = self.run, self.run.question
        ante, bets = question.stakes.ante, question.stakes.bets
        most = oracle.limits(self._house, "play", ante)[1]
        play = {Choice.PLAY: ante, Choice.PLAY_MAX: most}.get(choice, 0)
        self.nets.update(
            oracle.settle(self._house, question.player, question.dealer, ante, play, bets)
        )
        assert run.chips - run.bought == run.account.result == self.nets.total(), question
        assert run.chips >= 0

    def _deal(self):
        if self._rng.random() >= self._changes_bets:
            self.give(SeatMove.DEAL)
            return
        rules, rng = self.run.game.rules, self._rng
        amounts = [rules.limits.low * times for times in (0, 1, 1, 2, 5)]
        bets = {terms.id: rng.choice(amounts) for terms in rules.staked_bets}
        self.give(SeatMove.CHANGE_BETS)
        self.give(PlacedBets(Stakes(rng.choice(amounts), 0, bets)))
