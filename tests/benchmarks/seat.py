"""Plays 100,000 hands under each built-in rule set. The scripted player checks every chip."""

from tests.benchmarks.measure import report
from tests.house import BUILT_IN, house
from tests.player import Player, seat_run
from trainer.training.skills.strategy.accounts import split_of

_SITTINGS, _HANDS = 50, 2000


def main():
    for rules in BUILT_IN:
        game, lucks, perfect_cost = house(rules), [], 0
        for seed in range(_SITTINGS):
            errs = 0.1 * (seed % 2)
            player = Player(seat_run(game, seed), errs, seed, changes_bets=0.02).play(_HANDS)
            split = split_of(player.run.account)
            lucks.append(split.luck)
            perfect_cost += 0 if errs else abs(player.run.account.mistakes)
        report(
            f"{rules}: cost of a perfect player's mistakes", float(perfect_cost), "cents", at_most=0
        )
        # Luck is what is left over, so the other parts are right only if it averages nothing.
        drift = abs(sum(lucks)) / sum(luck**2 for luck in lucks) ** 0.5
        report(f"{rules}: luck in all, in standard errors", drift, "", at_most=3)
