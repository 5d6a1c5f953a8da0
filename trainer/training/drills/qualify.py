"""Does the dealer's hand qualify?"""

from collections.abc import Iterator
from functools import partial
from random import Random

from trainer.engine.game import HAND_SIZE, Game
from trainer.engine.words import capitalised
from trainer.training.dealing.hands import deal_hand, shuffled_cards
from trainer.training.dealing.staking import StakeLevel
from trainer.training.drills.drill import Drill
from trainer.training.mistakes.belief import Belief
from trainer.training.questions.prompt import AnswerOption, ChooseOne, Prompt
from trainer.training.questions.question import Question
from trainer.training.questions.scene import CardRow, Scene, qualifier_banner, read_row
from trainer.training.questions.verdict import Verdict
from trainer.training.results.grade import Grade
from trainer.training.skills.dealers import dealer_topics, is_about
from trainer.training.skills.skill import Skill
from trainer.training.skills.topic import DealerTopic

_ANSWERS = {True: "yes", False: "no"}
YES_OR_NO = ChooseOne(
    (AnswerOption("yes", "Qualifies", "Y"), AnswerOption("no", "Does not qualify", "N"))
)


class Qualify(Drill):
    id = "qualify"
    title = "Qualify"
    blurb = "Say whether the dealer's hand qualifies."
    stage = 30
    quick_seconds = 3

    def list_skills(self, game: Game) -> Iterator[Skill]:
        for place, topic in enumerate(dealer_topics(game)):
            yield Skill(
                f"{self.id}/{topic.id}",
                topic.title,
                f"The dealer qualifies with {game.qualifier} or better. {topic.lesson}",
                partial(self._deal, game, topic),
                _ANSWERS[topic.qualifies],
                weight=1 if place < len(_ANSWERS) else 2,
            )

    def _deal(self, game: Game, topic: DealerTopic, rng: Random, _: StakeLevel) -> Question:
        hand = deal_hand(game, rng, partial(is_about, game, topic))
        return Question(self.id, dealer=hand.cards, showing=HAND_SIZE)

    def deal_naturally(self, game: Game, rng: Random, level: StakeLevel) -> Question:
        return Question(self.id, dealer=shuffled_cards(game, rng), showing=HAND_SIZE)

    def topic_of(self, game: Game, question: Question) -> str:
        hand = game.hand(question.dealer)
        return next(each.id for each in reversed(dealer_topics(game)) if is_about(game, each, hand))

    def prompt(self, game: Game, question: Question) -> Prompt:
        return Prompt(
            "Does the dealer qualify?", Scene(dealer=CardRow("Dealer", question.dealer)), YES_OR_NO
        )

    def answers_of(self, belief: Belief, game: Game, question: Question) -> list[str]:
        return [_ANSWERS[belief.qualifies(game, belief.hand(game, question.dealer))]]

    def judge(self, game: Game, question: Question, answer: str) -> Verdict:
        hand = game.hand(question.dealer)
        qualifies = game.qualifies(hand)
        right = answer == _ANSWERS[qualifies]
        truth = f"{game.name(hand)} {'qualifies' if qualifies else 'does not qualify'}."
        follows = "" if qualifies else f" So {game.explain_miss()}."
        return Verdict(
            Grade.of(right),
            _ANSWERS[qualifies],
            f"Right: {truth}" if right else f"You said {answer}. {capitalised(truth)}",
            f"{game.explain_hand(hand)} It takes {game.qualifier} or better to qualify.{follows}",
            Scene(dealer=read_row(game, "Dealer", hand), banner=qualifier_banner(game)),
        )
