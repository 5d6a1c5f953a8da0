"""A scripted trainee who holds one belief, and answers whatever run is put before them."""

from datetime import timedelta
from random import Random

from tests.dealer import Dealer
from tests.playing import NOON, table_run
from trainer.storage.ids import new_id
from trainer.training.course.credit import every_key, learn
from trainer.training.course.curriculum import curriculum
from trainer.training.course.review import ReviewRun
from trainer.training.model.answers import Gesture
from trainer.training.model.attempt import Timing
from trainer.training.model.prompt import ReadOn
from trainer.training.skills.learning.record import Learning
from trainer.training.skills.mistakes.belief import TRUTH


class Learner:
    def __init__(self, game, belief=TRUTH, seconds=2, seed=0):
        self.game, self.seconds = game, seconds
        self.dealer = Dealer(game, belief)
        self.learning = Learning()
        self.now = NOON
        self.attempts = []
        self._rng = Random(seed)

    def reply(self, run):
        prompt = run.prompt
        if isinstance(prompt.ask, ReadOn):
            return Gesture.GO_ON
        return self.dealer.reply(run, prompt)

    def play(self, run, questions=None):
        """To the end of the run, or for so many questions. Returns the attempts."""
        made = []
        while not run.is_over and len(made) != questions:
            self.now += timedelta(seconds=self.seconds)
            made += run.answer(self.reply(run), Timing(self.now, self.seconds)).attempts
        if not isinstance(run, ReviewRun):  # which keeps the record up by itself
            for attempt in made:
                learn(self.learning, self.game, attempt)
        self.attempts += made
        return made

    def practise(self, questions=None, strategy=True, audition_day=0):
        """Ten minutes of review, over every skill."""
        skills = curriculum(self.game, strategy=strategy)
        run = ReviewRun(
            self.game,
            new_id(),
            self._rng,
            skills,
            self.learning,
            self.now,
            minutes=10,
            audition_day=audition_day,
        )
        return self.play(run, questions)

    def deal_tables(self, rounds=3):
        return self.play(table_run(self.game, self._rng.random(), rounds=rounds, seats=3))

    def sleep(self, days=1):
        self.now = (self.now + timedelta(days)).replace(hour=12)


def own_records(game, learning):
    """Without those that an answer also earns under simpler rules."""
    return {key: record for key, record in learning.skills.items() if key in every_key(game)}
