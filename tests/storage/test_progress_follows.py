"""Progress belongs to the trainee, under any rules that agree."""

from datetime import timedelta
from random import Random

import pytest
from msgspec.structs import replace

from tests.house import GONE, document, house
from tests.learner import Learner
from tests.playing import NOON, Asking, store, table_run
from trainer.engine.games import game_for
from trainer.storage.ids import new_id
from trainer.storage.records import tallies
from trainer.storage.records.auditions import save_audition
from trainer.storage.records.class_report import trainee_reports
from trainer.storage.records.derived import count_open_misses, learning_of, open_misses
from trainer.storage.rules.library import RuleLibrary, is_built_in
from trainer.training.course.credit import drill_keys
from trainer.training.course.curriculum import curriculum, find_skill
from trainer.training.drills import drills_for
from trainer.training.model.answers import Gesture, Paid
from trainer.training.model.attempt import Timing
from trainer.training.runs.audition.rules_mark import rules_mark
from trainer.training.runs.audition.run import Audition
from trainer.training.runs.audition.spec import AuditionSpec
from trainer.training.runs.options import AuditionOptions
from trainer.training.skills.mistakes.belief import TRUTH

BONUS = house("poker-bonus")
COPY = house("poker-bonus", {"name": "Ours", "table.min": 10, "table.max": 500, "bets.prime": GONE})
ACE_QUALIFIES = house("poker-bonus", {"dealer.qualifies": "A"})
BLACKJACK = house("blackjack")


def same_id(game):
    return game_for(replace(game.rules, id=BONUS.rules.id))


def answers(skill_ids, answer=None, at=NOON):
    """One under BONUS for each skill: quick, and right unless `answer` is given."""
    made = []
    for skill in (find_skill(BONUS, each) for each in skill_ids):
        run = Asking(BONUS, skill.deal(Random(1)))
        given = answer or run.drill.answers_of(TRUTH, BONUS, run.question)[0]
        made += run.answer(given, Timing(at, 1)).attempts
    return made


@pytest.fixture
def expert(database):
    every = [skill.id for skill in curriculum(BONUS)]
    return store(database, "Ana", BONUS, answers(every) + answers(every, at=NOON + timedelta(1)))


def not_solid(database, trainee, game):
    learning = learning_of(database, trainee, game.rules)
    return {skill.id for skill in curriculum(game) if not learning.is_solid(skill)}


def test_skills_stay_solid_in_a_copy_with_other_limits_and_no_prime(database, expert):
    assert not_solid(database, expert, BONUS) == set()
    assert not_solid(database, expert, COPY) == set()
    assert len(tallies.by_drill(database, [expert], COPY.rules)) == len(drills_for(COPY))


def test_another_qualifier_makes_new_what_it_decides(database, expert):
    left = not_solid(database, expert, ACE_QUALIFIES)
    assert "qualify/just-yes" in left
    assert not {"read/flush", "payout/pair_plus-flush"} & left


def test_another_qualifier_makes_new_the_payouts_that_it_decides(database, expert):
    assert "payout/ante-miss" in not_solid(database, expert, ACE_QUALIFIES)


def test_checking_seats_is_learnt_again_for_a_changed_pay_or_an_added_bet(database, expert):
    changed = house("poker-bonus", {"bets.pair_plus.pays.flush": 4})
    progressive = document("poker-progressive")["bets"]["progressive"]
    added = house("poker-bonus", {"format": 2, "bets.progressive": progressive})
    for game in (changed, added):
        assert not_solid(database, expert, game) >= {"check/right", "check/side-bet"}


def test_an_edit_reaches_the_same_rules_under_another_file_name(folder):
    folder.mkdir()
    library = RuleLibrary(folder)
    for rules_id in ("ours", "ours (1)"):
        library.save(replace(COPY.rules, id=rules_id))
    library.edit(replace(COPY.rules, id="ours", seats=3))
    assert [rules.seats for rules in library.choices()[0] if not is_built_in(rules)] == [3]
    assert library.find("ours (1)").seats == 3


def test_an_answer_writes_one_learning_row(database, expert):
    before = set(database.rows("SELECT rowid, * FROM learning"))
    store(database, "Ana", BONUS, answers(["read/flush"]))
    assert len(set(database.rows("SELECT rowid, * FROM learning")) - before) == 1


def test_mistakes_show_under_rules_that_have_their_skill_and_later_versions(database):
    skills = ["payout/pair_plus-flush", "payout/prime-three_same_colour"]
    ana = store(database, "Ana", BONUS, answers(skills, Paid(100)))

    def shown(game):
        found = open_misses(database, ana, game.rules, 10)
        assert count_open_misses(database, ana, game.rules) == len(found)
        return sorted(entry.attempt.skill for entry in found)

    assert shown(COPY) == skills[:1]
    assert shown(same_id(COPY)) == skills
    assert shown(house("poker-bonus", {"bets.pair_plus.pays.flush": 4})) == skills[1:]
    assert shown(BLACKJACK) == []


def test_a_missed_step_of_procedure_shows_throughout_its_game(database):
    false_alarm = table_run(BONUS).answer(Gesture.CALL_FLOOR, Timing(NOON, 1)).attempts
    ana = store(database, "Ana", BONUS, false_alarm)
    games = (house("poker-home"), BLACKJACK)
    assert [count_open_misses(database, ana, game.rules) for game in games] == [1, 0]


def test_the_latest_tries_are_those_on_skills_that_the_rules_agree_on(database):
    store(database, "Ana", BONUS, answers(["payout/pair_plus-flush"] * 50))
    ana = store(database, "Ana", BONUS, answers(["payout/prime-three_same_colour"] * 50, Paid(100)))

    def right(game):
        tries = learning_of(database, ana, game.rules).latest_tries(drill_keys(game, "payout"))
        return sum(each.right for each in tries), len(tries)

    assert [right(game) for game in (BONUS, COPY, BLACKJACK)] == [(0, 50), (50, 50), (0, 0)]


def test_unguided_tables_count_wherever_the_main_game_is_the_same(database):
    ana = store(database, "Ana", BONUS, Learner(BONUS).deal_tables(2))
    games = (COPY, house("poker"), ACE_QUALIFIES)
    clean = [learning_of(database, ana, game.rules).rounds.clean_running for game in games]
    assert clean == [2, 2, 0]


def test_figures_count_every_answer_in_the_same_game(database):
    ana = store(database, "Ana", BONUS, answers(["read/flush", "qualify/yes"]))

    def counted(game):
        found = tallies.by_drill(database, [ana], game.rules)
        assert tallies.scores(database, ana, game.rules) == dict.fromkeys(found, (1, 1))
        return set(found)

    assert counted(COPY) == counted(same_id(ACE_QUALIFIES)) == {"read", "qualify"}
    assert counted(ACE_QUALIFIES) == {"read", "qualify"}
    assert counted(BLACKJACK) == set()


def test_no_edit_or_copy_hides_an_audition_and_different_rules_are_starred(database):
    spec = AuditionSpec(AuditionOptions(0), 1, rules_mark(BONUS.rules))
    run = Audition(BONUS, new_id(), spec, NOON)
    ana = store(database, "Ana", BONUS, Learner(BONUS).play(run))
    save_audition(database, ana, run.result())
    for game in (same_id(COPY), COPY, ACE_QUALIFIES):
        [line] = trainee_reports(database, game)
        assert (line.audition, len(line.other_rules)) == (run.result(), 1)
    assert trainee_reports(database, BLACKJACK)[0].audition is None
