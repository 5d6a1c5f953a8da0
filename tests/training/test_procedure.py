"""The procedure drill, against dealing practice."""

from collections import Counter, defaultdict
from random import Random

import pytest
from msgspec.structs import replace

from tests.dealer import Dealer
from tests.house import BUILT_IN, house, random_format_2_house
from tests.learner import Learner, own_records
from tests.playing import store, table_run
from tests.training.test_shift import play_out, shift
from tests.training.test_table import TO_SETTLE, Staged, seat
from trainer.engine.cards import parse_cards
from trainer.engine.phases import Phase
from trainer.storage.records.derived import learning_of
from trainer.training.course.credit import learn
from trainer.training.course.curriculum import find_skill
from trainer.training.drills import DRILLS
from trainer.training.games.mistakes import mistake_title
from trainer.training.model.answer_text import answer_to_text
from trainer.training.model.question import Question, question_from_json, question_to_json
from trainer.training.model.table_state import Errand, Service, Table
from trainer.training.skills.dealing.staking import StakeLevel
from trainer.training.skills.learning.record import Learning

DRILL = DRILLS["procedure"]
OWN_WAYS = {"format": 2, "table.deal_from": "right", "table.settle_order": ["play", "ante"]}
HOUSES = [
    *map(house, BUILT_IN),
    house("poker", OWN_WAYS),
    house("poker-progressive", {"table.seats": 1}),
    *map(random_format_2_house, range(4)),
]


def questions(game, each):
    rng = Random(1)
    for skill in DRILL.skills(game):
        for number in range(each):
            yield skill.deal(rng, list(StakeLevel)[number % 3])


@pytest.mark.parametrize("game", HOUSES, ids=lambda game: game.rules.id)
@pytest.mark.sweep(5)
def test_just_one_option_is_right_and_it_is_the_oracles(game):
    for question in questions(game, 9):
        assert question_from_json(question_to_json(question)) == question
        offered = [option.answer for option in DRILL.prompt(game, question).ask.options]
        right = [each for each in offered if DRILL.mark(game, question, each).grade.is_right]
        assert right == [Dealer(game).answer(question)], question
        assert len(set(offered)) in (3, 4), question
        assert [DRILL.stored_answer(answer_to_text(each)) for each in offered] == offered


@pytest.mark.parametrize("rules", ["blackjack", "poker-progressive"])
def test_neither_a_position_nor_the_moment_gives_the_answer_away(rules):
    game, positions, acts = house(rules), Counter(), defaultdict(set)
    for question in questions(game, 30):
        right = Dealer(game).answer(question)
        positions[question.options.index(right)] += 1
        acts[question.moment].add(right.act)
    assert max(positions.values()) < 0.38 * positions.total()
    # After the proof comes the handing over; its options are those of the next moment.
    assert [moment for moment in acts if len(acts[moment]) == 1] == ["proved"]


def topics(game):
    return {skill.id.partition("/")[2]: skill.key for skill in DRILL.skills(game)}


def test_a_house_has_only_the_skills_that_can_arise_there():
    plain = topics(house("poker")).keys()
    assert topics(house("poker-progressive")).keys() - plain == {"collect"}
    assert topics(house("poker", OWN_WAYS)).keys() - plain == {"wager-order"}
    assert plain - topics(house("blackjack", {"table.decks": 6})).keys() == {"duplicate-card"}


@pytest.mark.parametrize(
    ("changes", "changed"),
    [
        ({"table.deal_from": "right"}, {"deliver", "order"}),
        ({"table.floor_from": 500}, {"floor"}),
        ({"bets.pair_plus.on_fold": "stands"}, {"folds"}),
    ],
)
def test_a_rule_changes_only_the_skills_that_it_decides(changes, changed):
    before, after = topics(house("poker")), topics(house("poker", {"format": 2, **changes}))
    assert {topic for topic in after if after[topic] != before[topic]} == changed


TWO_SEATS = Table(7, (seat(2, "9s 9d 4c"), seat(5, "Js 8d 3c")), parse_cards("Qs 7d 2c"))
CLOSED = replace(TWO_SEATS, betting_closed=True)
FOLD = TWO_SEATS.with_seat(2, stakes=seat(2, "9s 9d 4c", play=0).stakes)


def buying(dollars, **so_far):
    return replace(TWO_SEATS, service=Service(Errand.BUY_IN, 2, dollars * 100, **so_far))


def winning(stake):
    won = seat(1, "4s 5s 6s", pair_plus=stake)
    return replace(TWO_SEATS, seats=(won,), phase=Phase.SETTLE, in_hand=1)


@pytest.mark.parametrize(
    ("moment", "table", "given", "right", "mistake"),
    [
        ("closed", CLOSED, "deal-to 5", "deal-to 2", "Dealing in the wrong order"),
        ("closed", replace(CLOSED, delivered=2), "deal-to 2", "deal-own", ""),
        ("all-decided", replace(FOLD, phase=Phase.FOLDS), "turn", "take-fold", "Leaving a fold"),
        ("settling", replace(TWO_SEATS, phase=Phase.SETTLE), "settle 2", "settle 5", "Settling"),
        ("won", winning(25), "pay", "cut-and-wait", "Handing over a large payout"),
        ("won", winning(20), "cut-and-wait", "pay", ""),
        ("called", buying(100), "prove", "wait", ""),
        ("called", buying(95), "wait", "prove", ""),
        ("proved", buying(100, approved=True), "drop", "hand-over", "Dropping the cash"),
        ("handed", buying(100, approved=True, handed=True), "clear", "drop", ""),
    ],
)
def test_a_wrong_step_is_put_right_and_named(moment, table, given, right, mistake):
    wager = "pair_plus" if moment == "won" else ""
    question = Question("procedure", table=table, moment=moment, wager=wager)
    verdict = DRILL.mark(house("poker"), question, DRILL.stored_answer(given))
    assert (verdict.grade.is_right, answer_to_text(verdict.expected)) == (False, right)
    assert mistake_title(verdict.mistake).startswith(mistake)
    assert bool(verdict.mistake) == bool(mistake)


def test_a_seat_out_of_order_at_the_table_counts_against_the_order_of_seats():
    play, learning = Staged("poker", "9s 9d 9c", *TWO_SEATS.seats), Learning()
    play(*TO_SETTLE, "open 2")
    learn(learning, play.run.game, *play.marked.attempts)
    assert learning.record_of(find_skill(play.run.game, "procedure/order")).wrong_running == 1


def test_a_shift_is_credited_alike_in_memory_and_on_disk(database):
    game, learning = house("poker-progressive"), Learning()
    attempts = play_out(shift(game, 3), Dealer(game).reply)
    for attempt in attempts:
        learn(learning, game, attempt)
        trainee = store(database, "Ana", game, [attempt])
    credited = {s.id.partition("/")[2] for s in DRILL.skills(game) if learning.answers(s)}
    assert credited >= {"close", "deliver", "folds", "order", "end", "cash"}
    logged = {attempt.skill for attempt in attempts}
    assert logged >= {"table/close", "table/end", "table/cash"}
    assert logged.isdisjoint({"table/bets", "table/hands", "table/drop"})
    assert learning_of(database, trainee, game.rules).skills == own_records(game, learning)


def test_doing_what_the_guide_says_proves_no_procedure():
    learner = Learner(game := house("poker"))
    learner.play(table_run(game, guided=True, rounds=2, seats=2))
    assert not any(map(learner.learning.answers, DRILL.skills(game)))
