"""A progress file is refused for what is really wrong with it, and a real one never is."""

import gzip
import json
from random import Random

import pytest
from msgspec.structs import replace

from tests.dealer import any_move
from tests.house import DATA, house
from tests.learner import Learner
from tests.playing import NOON, drill_set, store, table_run
from trainer import __version__
from trainer.engine.errors import InputError
from trainer.engine.games import game_for
from trainer.storage.exchange.attempt_checks import check_attempts
from trainer.storage.exchange.importing import Importer
from trainer.storage.exchange.progress_files import export_progress
from trainer.storage.people.trainees import Trainees
from trainer.storage.records.derived import open_misses
from trainer.training.drills import DRILLS, marker_for
from trainer.training.model.answers import Paid
from trainer.training.model.attempt import Attempt, Grade, Timing
from trainer.training.model.question import question_from_json
from trainer.training.runs.options import Routine


def refusal(database, tmp_path, header=lambda header: None, **first_attempt):
    """Of the released sample, with its header or its first attempt changed."""
    lines = gzip.decompress((DATA / "formats/progress-1.3ct").read_bytes()).splitlines()
    values = list(map(json.loads, lines))
    header(values[0])
    for name, value in first_attempt.items():
        values[1][2][Attempt.__struct_fields__.index(name)] = value
    (tmp_path / "a.3ct").write_bytes(gzip.compress("\n".join(map(json.dumps, values)).encode(), 0))
    [said] = Importer(database).take([tmp_path / "a.3ct"]).refused
    assert Trainees(database).all() == []
    return said


def person(**changes):
    return lambda header: header["people"][0].update(changes)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (person(attempts=5_000_001), "the file is damaged"),
        (lambda header: header.update(people=[{}] * 2001), "the file is damaged"),
        (person(name="a" * 17 * 1024**2), "at most 100 characters"),
    ],
)
def test_a_header_that_claims_too_much_is_refused(database, tmp_path, change, cause):
    assert cause in refusal(database, tmp_path, change)


def test_a_newer_format_names_this_version(database, tmp_path):
    said = refusal(database, tmp_path, lambda header: header.update(format=99))
    assert f"newer version of the trainer than this one, which is {__version__}" in said


def test_an_attempt_past_the_limit_is_told_the_limit(database, tmp_path):
    assert "the limit of 16 KB" in refusal(database, tmp_path, mistake="a" * 40_000)


def doing(**activity):
    return person(
        activities=[
            {"id": "a", "game": "poker", "activity": activity, "utc_ms": 1, "offset_minutes": 0}
        ]
    )


@pytest.mark.parametrize(
    "change",
    [
        {"drill": "juggle", "question": '{"drill": "juggle", "player": 7}'},
        {"header": doing(type="juggle")},
        {"header": doing(type="drill", drill="juggle", count=5)},
    ],
)
def test_a_newer_drill_or_activity_asks_for_a_newer_version(database, tmp_path, change):
    said = refusal(database, tmp_path, **change)
    assert all(words in said for words in ("juggle", __version__, "install a newer version"))
    assert "damaged" not in said


@pytest.mark.parametrize("grade", [Grade.of(True), Grade.of(False)])
@pytest.mark.parametrize(
    ("dealer", "answer"),
    [(["Qs", "7d", "2c"], "perhaps"), (["Qs", "Qs", "2c"], "yes"), (["Qs", "7d"], "yes")],
)
def test_an_impossible_hand_or_answer_is_refused(database, tmp_path, dealer, answer, grade):
    question = json.dumps({"drill": "qualify", "dealer": dealer, "showing": 3})
    attempt = {"drill": "qualify", "mode": "drill", "expected": "yes", "grade": grade}
    said = refusal(database, tmp_path, **attempt, question=question, answer=answer)
    assert "impossible hand or answer" in said


@pytest.mark.parametrize("drill", ["qualify", "table"])
def test_a_miss_that_could_not_be_shown_again_is_refused(database, tmp_path, drill):
    attempt = {"drill": drill, "answer": "yes", "expected": "no", "grade": "wrong"}
    said = refusal(database, tmp_path, **attempt, question=json.dumps({"drill": drill}))
    assert "impossible hand or answer" in said


@pytest.mark.parametrize(
    ("change", "answer"),
    [
        ({"stakes": {"ante": 1000, "play": 3000}}, "pay 7"),
        ({"stakes": {"ante": 1000, "play": 1000, "bets": {"pair_plus": 1}}}, "pay 7"),
        ({"stakes": {"ante": 1000, "play": 1000, "bets": {"juggle": 500}}}, "pay 7"),
        ({"player": []}, "pay 7"),
        ({"player": ["Qs", "3d", "5d"]}, "pay 7"),
        ({}, "pay much"),
    ],
)
def test_an_impossible_miss_cannot_hide_behind_a_sound_one_like_it(change, answer):
    game = house("poker")
    [sound] = drill_set(game, "payout").answer(Paid(1), Timing(NOON, 2)).attempts
    question = {
        "drill": "payout",
        "player": ["4c", "3d", "5d"],
        "dealer": ["Qs", "7d", "2c"],
        "stakes": {"ante": 1000, "play": 1000, "bets": {"pair_plus": 500}},
        "wager": "pair_plus",
    }
    sound = replace(sound, question=json.dumps(question), answer="pay 7")
    check_attempts(game, [sound])
    with pytest.raises(InputError, match="impossible hand or answer"):
        check_attempts(
            game, [replace(sound, question=json.dumps(question | change), answer=answer)]
        )


def test_a_careless_trainees_file_from_the_release_is_imported_and_its_misses_shown(database):
    """The release marked a call to the floor for a large payout wrong, and now it is unmarked."""
    assert Importer(database).take([DATA / "formats/progress-1-careless.3ct"]).refused == []
    [trainee], told = Trainees(database).all(), set()
    for miss in open_misses(database, trainee, house("blackjack").rules, most=1000):
        marker, question = marker_for(miss.attempt.drill), question_from_json(miss.attempt.question)
        answer = marker.stored_answer(miss.attempt.answer)
        told.add(marker.mark(game_for(miss.rules), question, answer).headline)
    assert "Count the payout out first, and then call the floor." in told


def careless_attempts(game, seed):
    """Every drill and every routine, with irregularities, and half the moves made at random."""
    rng, learner, attempts = Random(seed), Learner(game), []
    runs = [drill_set(game, d.id, seed, length=4) for d in DRILLS.values() if d.applies_to(game)]
    runs += [
        table_run(game, seed, seats=2, rounds=2, irregular=100, routine=each) for each in Routine
    ]
    for run in runs:
        for _ in range(60):
            if run.is_over:
                break
            try:
                move = any_move(run.prompt, rng) if rng.random() < 0.5 else learner.reply(run)
            except (AttributeError, IndexError):  # a question with no buttons to choose among
                move = learner.reply(run)
            attempts += run.answer(move, Timing(NOON, 2)).attempts
    return attempts


@pytest.mark.parametrize(
    ("rules", "changes"), [("poker-bonus", None), ("blackjack", {"table.decks": 6})]
)
def test_whatever_a_careless_trainee_does_is_imported(database, tmp_path, rules, changes):
    game = house(rules, changes)
    ana = store(database, "Ana", game, careless_attempts(game, 1))
    export_progress(database, [ana], tmp_path / "ana.3ct")
    assert Importer(database).take([tmp_path / "ana.3ct"]).refused == []
