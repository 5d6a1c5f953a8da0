"""Rewording every sentence changes no id, grade, standing or code."""

import re
from contextlib import closing
from gettext import NullTranslations

import pytest
from msgspec.structs import replace

from tests.house import house
from tests.learner import Learner
from tests.playing import NOON, drill_set, store, table_run
from tests.storage.test_released_class import RELEASED, figures_of, rebuilt
from trainer.language import speaking
from trainer.storage.database.connection import Database
from trainer.storage.records.derived import learning_of
from trainer.training.course.curriculum import curriculum
from trainer.training.drills import drills_for
from trainer.training.games.mistakes import MISTAKES
from trainer.training.model.attempt import day_of
from trainer.training.runs.audition.rules_mark import rules_mark
from trainer.training.runs.audition.run import Audition
from trainer.training.runs.audition.spec import AuditionSpec
from trainer.training.runs.options import AuditionOptions

SLIPS = {
    "poker-bonus": "threshold-off-by-one",
    "blackjack": "natural-missed",
    "poker-home": "stake-included",
}


class Reworded(NullTranslations):
    """Keeps only a sentence's placeholders, so that many sentences even come out alike."""

    def gettext(self, message):
        return " ".join(["※", *re.findall(r"\{\w+\}", message)])

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)

    def pgettext(self, context, message):
        return self.gettext(message)


def a_few_days(rules, folder):
    """Everything that they leave stored, but for the random ids of runs."""
    game = house(rules)
    learner = Learner(game, MISTAKES[SLIPS[rules]].beliefs[0])
    for _day in range(2):
        learner.practise(40)
        for drill in drills_for(game):
            learner.play(drill_set(game, drill.id, length=6))
        learner.sleep()
    learner.play(table_run(game, rounds=3, irregular=100))
    audition = Audition(
        game, "run", AuditionSpec(AuditionOptions(0, 90, True), 7, rules_mark(game.rules)), NOON
    )
    learner.play(audition)
    with closing(Database(folder)) as database:
        learning = learning_of(database, store(database, "Ana", game, learner.attempts), game.rules)
    standings = {s.key: learning.status(s, day_of(learner.now)) for s in curriculum(game)}
    return [replace(a, id="", run="") for a in learner.attempts], standings, audition.result()


@pytest.mark.parametrize("rules", SLIPS)
def test_the_same_answers_leave_the_same_records(rules, tmp_path):
    plain = a_few_days(rules, tmp_path / "plain")
    with speaking(Reworded()):
        assert {skill.title[0] for skill in curriculum(house(rules))} == {"※"}
        assert a_few_days(rules, tmp_path / "reworded") == plain


def test_a_released_class_keeps_its_solid_skills(folder):
    with speaking(Reworded()), closing(rebuilt(folder)) as database:
        released = RELEASED["trainees"]["Zoë Sample"]
        assert figures_of(database, "Zoë Sample", released["rules"])["solid"] == released["solid"]
