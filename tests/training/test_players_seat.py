"""A sitting as a player: the chips, the coach, and where the result came from."""

from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from tests import oracle
from tests.house import BUILT_IN, document_of, every_kind_of_house, house
from tests.player import Player, best_call, seat_run
from trainer.engine.cards import parse_cards
from trainer.engine.outcomes import Choice
from trainer.engine.stakes import Stakes
from trainer.training.drills import DRILLS
from trainer.training.model.answers import PickedCards, SeatMove
from trainer.training.model.attempt import Grade
from trainer.training.model.question import Question, question_from_json
from trainer.training.runs.retry import Retry
from trainer.training.runs.seat_bets import amounts_for, stakes_for, wagers_on_offer
from trainer.training.runs.seat_wording import an_hour
from trainer.training.skills.strategy.accounts import account_of_a_call, split_of

POKER = house("poker")


def wrong_call(run):
    return Choice.PLAY if best_call(run) is Choice.FOLD else Choice.FOLD


def dealers_cards(verdict):
    return verdict.scene.dealer.cards


@pytest.mark.parametrize("game", every_kind_of_house(8))
@pytest.mark.sweep(12)
def test_no_chip_is_made_or_lost(game):
    player = Player(seat_run(game), errs=0.3, changes_bets=0.1).play(120)
    split = split_of(player.run.account)
    assert split.whole_edge + split.mistakes + split.taken_back + split.luck == player.nets.total()
    assert split.mistakes < 0


@pytest.mark.parametrize("rules", BUILT_IN)
def test_a_perfect_players_mistakes_cost_nothing(rules):
    run = Player(seat_run(house(rules)), changes_bets=0.1).play(150).run
    assert (run.account.mistakes, run.misses) == (0, [])
    assert all(result == best for result, best in run.results)


@pytest.mark.parametrize(("choice", "play"), [(Choice.PLAY, 1000), (Choice.FOLD, 0)])
def test_a_mistake_costs_what_the_oracle_finds_over_every_dealers_hand(choice, play):
    game, mine, up = house("blackjack"), parse_cards("9c 9d 5h"), parse_cards("9s")
    written, rest = document_of(game), list(game.shoe_without(mine + up))
    dealers = [up + two for two in combinations(rest, 2)]

    def mean(on_the_play):
        nets = (oracle.settle(written, mine, each, 1000, on_the_play, {}) for each in dealers)
        return Fraction(sum(sum(net.values()) for net in nets), len(dealers))

    question = Question("play-fold", mine, dealers[0], 1, Stakes(1000))
    account = account_of_a_call(game, question, choice, choice)
    assert account.mistakes == mean(play) - max(mean(0), mean(1000))


def test_the_coach_counts_a_side_bet_that_a_fold_would_lose():
    game = house("blackjack", {"bets.ace_plus.on_fold": "forfeit"})
    cards = parse_cards("As 2d 3c"), parse_cards("Kd 9c 4h")  # 16 against a ten, with an ace
    bare, with_the_bet = (
        DRILLS["play-fold"].judge(game, Question("play-fold", *cards, 1, stakes), Choice.FOLD)
        for stakes in (Stakes(1000), Stakes(1000, 0, {"ace_plus": 2500}))
    )
    assert (bare.grade, with_the_bet.grade) == (Grade.BEST, Grade.WRONG)
    assert "A fold also gives up your Ace Plus, worth $50 with these cards." in with_the_bet.why


def test_the_coach_speaks_before_the_dealers_cards_turn_and_the_first_call_counts():
    player = Player(run := seat_run(POKER))
    warning = player.give(wrong_call(run))
    assert (warning.grade, dealers_cards(warning)) == (Grade.WRONG, (None,) * 3)
    player.give(SeatMove.TAKE_BACK)
    assert dealers_cards(player.give(best_call(run))) == run.question.dealer
    first, second = player.attempts
    assert (first.grade, second.retry_of) == (Grade.WRONG, first.id)
    assert (run.summary().headline, len(run.misses)) == ("0 of 1 right", 1)
    assert run.account.taken_back == -run.account.mistakes > 0


def test_a_silent_coach_gives_nothing_away_until_the_end():
    player = Player(run := seat_run(POKER, coach=False))
    shown = player.give(wrong_call(run))
    assert (shown.is_marked, shown.reasons, shown.cost) == (False, None, 0)
    assert dealers_cards(shown) == run.question.dealer
    assert run.status(verdict_showing=True) == ("Hand 1",)
    assert "mistake" in run.summary().misses[0].verdict.headline


def test_blackjack_is_built_and_called_on_the_same_deal():
    player = Player(run := seat_run(house("blackjack"), builds=True))
    cards = run.question.player
    assert run.prompt.scene.player.caption == ""
    player.give(PickedCards.of(cards[n] for n in oracle.best_positions(cards)[0]))
    player.give(best_call(run))
    logged = [(a.drill, question_from_json(a.question).player, a.grade) for a in player.attempts]
    assert logged == [("build", cards, Grade.BEST), ("play-fold", cards, Grade.BEST)]


def test_the_review_is_costliest_first_and_is_tried_again_with_other_cards():
    run = Player(seat_run(POKER), errs=1).play(30).run
    costs = [miss.verdict.cost for miss in run.summary().misses]
    assert costs == sorted(costs, reverse=True)
    assert len(set(costs)) > 5
    worst, again = run.summary().misses[0], Retry(POKER, "again", run.costliest_first, Random(1))
    assert again.question.player != worst.question.player
    assert oracle.poker_hand(again.question.player) == oracle.poker_hand(worst.question.player)


@pytest.mark.parametrize("game", every_kind_of_house(8))
@pytest.mark.sweep(12)
def test_every_bet_on_offer_is_within_the_houses_limits(game):
    written, ante = document_of(game), stakes_for(game, Stakes()).ante
    for wager in wagers_on_offer(game):
        low, high = oracle.limits(written, wager, ante)
        assert all(low <= each <= high for each in amounts_for(game, wager, ante) if each)


def test_an_hour_is_forty_hands_at_each_bets_edge():
    game = house("poker", {"bets.pair_plus.pays.flush": 3, "bets.pair_plus.pays.straight": 6})
    hour = an_hour(game, Stakes(2500, 0, {"pair_plus": 1000}))
    # 40 × $25 × 3.37%, and 40 × $10 × 7.28%
    assert [mean for _name, mean in hour.by_bet.values()] == ["−$34", "−$29"]
    assert hour.headline == "An hour costs about $63"
    assert "No way of playing or betting beats the house's edge." in hour.told


def test_an_hour_is_never_said_to_be_unbeatable_where_a_bet_favours_the_player():
    hour = an_hour(house("blackjack"), Stakes(500, 0, {"ace_plus": 10_000}))
    assert hour.headline.startswith("An hour costs")
    assert ("favour the player" in hour.told, "No way" in hour.told) == (True, False)


def test_the_maximum_is_not_spoken_of_where_it_is_the_ante():
    game = house("poker-home")
    cards = parse_cards("As Ad 9c"), parse_cards("Kd 9d 4h")
    question = Question("play-fold", *cards, 0, Stakes(game.rules.limits.high))
    verdict = DRILLS["play-fold"].judge(game, question, Choice.PLAY)
    assert (verdict.grade, verdict.expected) == (Grade.BEST, Choice.PLAY)
    assert "maximum" not in f"{verdict.headline} {verdict.why} {verdict.footnote} {verdict.reasons}"


def test_a_currency_sign_that_is_a_brace_stays_text():
    game = house("poker", {"table.currency": "{"})
    question = Question("play-fold", *map(parse_cards, ("7s 5d 2c", "Kd 9d 4h")), 0, Stakes(1000))
    verdict = DRILLS["play-fold"].judge(game, question, Choice.FOLD)
    assert verdict.scene.banner == "You folded. You lose {10."


def test_a_retry_never_deals_the_same_cards():
    question = Question(
        "play-fold", parse_cards("Qs Qd Qc"), parse_cards("Kd 9d 4h"), 0, Stakes(1000)
    )
    again = (DRILLS["play-fold"].deal_again(POKER, question, Random(seed)) for seed in range(30))
    assert all(set(each.player) != set(question.player) for each in again)
