from tests.house import house
from tests.learner import Learner
from tests.playing import table_run


def test_only_a_round_in_which_somebody_played_counts_toward_table_readiness():
    game = house("poker-bonus")  # where side bets are still settled after a fold
    found = {True: 0, False: 0}
    folding, playing = Learner(game), Learner(game)
    for seed in range(200):
        run = table_run(game, seed, seats=1, rounds=1, natural=True)
        plays = bool(run.table.seats[0].stakes.play)
        if found[plays] < 3:
            found[plays] += 1
            (playing if plays else folding).play(run)
    assert found == {True: 3, False: 3}
    assert [each.learning.rounds.clean_running for each in (folding, playing)] == [0, 3]
