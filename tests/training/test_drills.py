from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tests import oracle
from tests.house import BUILT_IN, every_kind_of_house, house
from tests.playing import always, drill_set
from trainer.engine.cards import check_dealt, parse_cards
from trainer.engine.outcomes import Choice
from trainer.engine.stakes import Stakes
from trainer.training.drills import DRILLS, drills_for
from trainer.training.model.answers import PickedCards
from trainer.training.model.attempt import Grade
from trainer.training.model.question import Question, question_from_json, question_to_json
from trainer.training.skills.dealing.staking import StakeLevel


def call(rules, player, dealer, choice, ante=1000):
    game = house(rules)
    cards = parse_cards(player), parse_cards(dealer)
    question = Question("play-fold", *cards, int(game.shows_up_card), Stakes(ante))
    return DRILLS["play-fold"].judge(game, question, Choice(choice))


@pytest.mark.slow
@pytest.mark.parametrize("game", every_kind_of_house(24))
@pytest.mark.sweep(12)
def test_every_skill_deals_sound_examples_of_itself(game):
    rng = Random(1)
    for drill in drills_for(game):
        for skill in drill.skills(game) * 2:
            question = skill.deal(rng)
            check_dealt(question.player + question.dealer, game.decks)
            if drill.id in (
                "read",
                "chips",
                "check",
                "play-fold",
                "build",
            ):  # their topics never overlap
                shown = f"{drill.id}/{drill.topic_of(game, question)}"
                assert shown in [each.id for each in skill.finest]
            assert question_from_json(question_to_json(question)) == question
        known = {each.id for skill in drill.skills(game) for each in skill.finest}
        assert {
            drill.skill_of(game, drill.deal_naturally(game, rng, StakeLevel.AWKWARD))
            for _ in range(15)
        } <= known


def test_any_selection_of_the_best_value_is_right_and_no_other():
    game, rng = house("blackjack"), Random(2)
    for shape in game.shapes():
        cards = game.cards_like(shape.hand.cards, rng)
        for places in [*combinations(range(3), 2), (0, 1, 2)]:
            answer = PickedCards.of(cards[place] for place in places)
            verdict = DRILLS["build"].judge(game, Question("build", cards), answer)
            assert verdict.grade.is_right == (places in oracle.best_positions(cards)), answer


def test_all_three_of_ace_queen_king_miss_the_natural():
    question = Question("build", parse_cards("As Qd Kh"))
    verdict = DRILLS["build"].judge(house("blackjack"), question, PickedCards.of(question.player))
    assert verdict.headline == "You made 21, but not a natural. The best hand is a natural."


def test_a_wrong_call_says_what_is_better_and_what_it_costs():
    verdict = call("blackjack", "9c 9d 5h", "9s Kd 2c", "play")
    assert verdict.headline == "A big mistake. On average, folding is $4.15 better than playing."
    assert verdict.cost == 415
    assert verdict.why.startswith("Folding loses the $10 Ante. Playing averages −$14.15.")
    assert verdict.footnote == "Against a 9: Play 19 or better. Fold the rest."


def test_the_poker_chart_is_exact():
    assert call("poker", "Qs 6d 3c", "2s 5d 9c", "play").grade is Grade.WRONG
    assert call("poker", "Qs 6d 4c", "2s 5d 9c", "play").grade is Grade.BEST


def test_the_chart_is_right_even_where_exact_play_differs():
    by_chart = call("blackjack-17", "As Ah Ad", "2c Kd 9c", "fold")
    assert (by_chart.grade, by_chart.cost) == (Grade.CHART, 0)
    assert "an exception to the chart. On average, playing is" in by_chart.why
    assert call("blackjack-17", "As Ah Ad", "2c Kd 9c", "play").grade is Grade.BEST


def test_a_right_call_can_lose():
    verdict = call("poker", "Ks Kd 4c", "2s 3d 4h", "play")
    assert verdict.grade is Grade.BEST
    assert "You lose $20 this time, but your choice was right" in verdict.scene.banner


@pytest.mark.parametrize("natural", [False, True])
def test_under_a_redeal_the_dealer_always_qualifies(natural):
    attempts = always(
        "play", drill_set(house("poker-home"), "play-fold", length=60, natural=natural)
    )
    queen_high = oracle.poker_hand(["Qs", "3h", "2d"])
    assert all(
        oracle.poker_hand(question_from_json(a.question).dealer) >= queen_high for a in attempts
    )


def test_deals_lean_toward_the_line_unless_dealt_naturally():
    def near_the_line(natural):
        run = drill_set(house("poker"), "play-fold", length=200, natural=natural)
        hands = [
            oracle.poker_hand(question_from_json(a.question).player) for a in always("play", run)
        ]
        low, high = oracle.poker_hand(["Js", "9h", "2d"]), oracle.poker_hand(["Qs", "9h", "2d"])
        return sum(low <= hand <= high for hand in hands) / len(hands)

    assert near_the_line(natural=False) > 0.6
    assert near_the_line(natural=True) < 0.25


@pytest.mark.slow
@pytest.mark.parametrize("rules", BUILT_IN)
@pytest.mark.sweep(3)
def test_one_blind_answer_does_little_better_than_chance(rules):
    game = house(rules)
    for choice in game.choices:
        attempts = always(choice, drill_set(game, "play-fold", length=400))
        grades = Counter(attempt.grade.is_right for attempt in attempts)
        assert grades[True] / 400 <= 1 / len(game.choices) + 0.1


def test_the_question_gives_nothing_away():
    scene = drill_set(house("blackjack"), "play-fold").prompt.scene
    assert scene.dealer.cards[1:] == (None, None)
    assert (scene.player.caption, scene.player.counting) == ("", None)
