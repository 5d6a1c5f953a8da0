"""What is kept of a player's calls and money."""

import csv
from collections import Counter
from contextlib import closing
from datetime import timedelta

import pytest

from tests.house import house
from tests.learner import Learner
from tests.player import Player, seat_run
from tests.playing import NOON, Asking, drill_set, store
from trainer.cli import main
from trainer.engine.cards import parse_cards
from trainer.engine.outcomes import Choice
from trainer.engine.stakes import Stakes
from trainer.storage.database.connection import Database
from trainer.storage.records.derived import open_misses
from trainer.storage.records.rebuilding import rebuild_statistics
from trainer.storage.records.strategy import seat_history, strategy_record
from trainer.training.model.attempt import Timing
from trainer.training.model.question import Question
from trainer.training.skills.strategy.accounts import split_of

ON_18, ON_17, POKER = house("blackjack"), house("blackjack-17"), house("poker")


def calls(game, player, dealer, choice, times=1, day=0):
    cards = parse_cards(player), parse_cards(dealer)
    question = Question("play-fold", *cards, int(game.shows_up_card), Stakes(1000))
    run, timing = Asking(game, *[question] * times), Timing(NOON + timedelta(day), 2)
    return [a for _time in range(times) for a in run.answer(Choice(choice), timing).attempts]


def test_a_call_counts_only_where_its_right_answer_is_the_same(database):
    differs = calls(ON_18, "Tc 3d Kh", "2s 9d 4c", "play")  # 20: right under both
    differs += calls(ON_18, "Tc 3d 2h", "2s 9d 4c", "play")  # 15: right only under 18
    ana = store(database, "Ana", ON_18, differs)
    assert all(attempt.grade.is_right for attempt in differs)
    assert [strategy_record(database, ana.id, game).asked for game in (ON_18, ON_17, POKER)] == [
        2,
        1,
        0,
    ]


def test_the_cost_of_100_hands_goes_by_how_often_the_hand_comes(database):
    missed = calls(POKER, "Qs 6d 4c", "2s 5d 9c", "fold", times=10)
    record = strategy_record(database, store(database, "Ana", POKER, missed).id, POKER)
    # Q-6-4 is 60 of the 22,100 hands, however often it is drilled.
    assert record.cost == pytest.approx(100 * 60 / 22_100 * missed[0].cost / 1000)
    [habit] = record.habits
    assert (habit.choice, habit.times, habit.cents) == (Choice.FOLD, 10, 10 * missed[0].cost)


def test_an_old_habit_stops_costing_once_it_is_mended(database):
    made = calls(POKER, "Js 9d 4c", "2s 5d 8c", "play", times=3)
    made += calls(POKER, "Js 9d 4c", "2s 5d 8c", "fold", times=10, day=1)
    record = strategy_record(database, store(database, "Ana", POKER, made).id, POKER)
    (_first, before), (_second, after) = record.cost_by_day
    assert (before > 1, after) == (True, pytest.approx(0))


def test_mastery_takes_enough_close_calls_at_a_low_cost(database):
    ana = store(database, "Ana", POKER, Player(seat_run(POKER)).play(40).attempts)
    assert not strategy_record(database, ana.id, POKER).is_mastered
    store(database, "Ana", POKER, Learner(POKER).play(drill_set(POKER, "play-fold", length=30)))
    assert strategy_record(database, ana.id, POKER).is_mastered
    store(database, "Ana", POKER, calls(POKER, "As Kd 4c", "2s 5d 8c", "fold"))
    assert not strategy_record(database, ana.id, POKER).is_mastered


@pytest.mark.parametrize("rules", ["blackjack", "poker-bonus", "poker-home"])
def test_progress_splits_the_money_as_the_sitting_did(database, rules):
    game = house(rules)
    player = Player(seat_run(game), errs=0.3, changes_bets=0.1).play(80)
    while not game.has_decisions(player.run.question.dealer):
        player.play(1)
    player.give(Choice.FOLD)  # so that every redeal has been logged, with a call
    ana, sat = store(database, "Ana", game, player.attempts), split_of(player.run.account)
    for _once_rebuilt in range(2):
        kept = seat_history(database, ana.id, game).split
        assert (kept.result, kept.mistakes, kept.taken_back) == (
            sat.result,
            sat.mistakes,
            sat.taken_back,
        )
        assert kept.whole_edge == pytest.approx(sat.whole_edge, abs=2)
        rebuild_statistics(database, ana)


def test_my_mistakes_are_costliest_first(database):
    hands = ("Ks 6d 4c", "As Ad 4c", "Qs 6d 4c")
    missed = [a for hand in hands for a in calls(POKER, hand, "2s 5d 9c", "fold")]
    ana = store(database, "Ana", POKER, missed)
    found = [entry.attempt.id for entry in open_misses(database, ana, POKER.rules, 10)]
    assert found == [missed[n].id for n in (1, 0, 2)]


def test_a_sitting_is_the_same_after_export_and_import(database, command, tmp_path):
    game = house("poker-bonus")
    player = Player(seat_run(game), errs=0.5, changes_bets=0.2).play(60)
    ana = store(database, "Ana", game, player.attempts)
    before = seat_history(database, ana.id, game), strategy_record(database, ana.id, game).squares
    for name in ("ana.json", "ana.csv"):
        assert command("export", "--trainee", "Ana", tmp_path / name)[0] == 0
    with closing(Database(tmp_path / "other")) as other:
        assert (
            main(["--data-dir", str(tmp_path / "other"), "import", str(tmp_path / "ana.json")]) == 0
        )
        assert (
            seat_history(other, ana.id, game),
            strategy_record(other, ana.id, game).squares,
        ) == before
    with (tmp_path / "ana.csv").open(encoding="utf-8-sig") as file:
        modes = Counter(row["mode"] for row in csv.DictReader(file))
    assert modes == {"play": 60, "retry": len(player.attempts) - 60}
