"""Showdown: who wins?"""

from collections.abc import Iterator
from functools import partial
from random import Random

from trainer.engine.game import HAND_SIZE, Call, Game, Standing
from trainer.engine.settlement import explain_showdown
from trainer.engine.stakes import PLAY, Stakes
from trainer.training.dealing.hands import shuffled_cards
from trainer.training.dealing.staking import StakeLevel
from trainer.training.drills.drill import Drill
from trainer.training.mistakes.belief import Belief
from trainer.training.questions.prompt import AnswerOption, ChooseOne, Prompt
from trainer.training.questions.question import Question
from trainer.training.questions.scene import CardRow, Scene, read_row
from trainer.training.questions.verdict import Verdict
from trainer.training.results.grade import Grade
from trainer.training.skills.showdowns import (
    deal_showdown,
    sample_player,
    showdown_topic_of,
    showdown_topics,
)
from trainer.training.skills.skill import Skill
from trainer.training.skills.topic import ShowdownTopic

_OPTIONS = (
    AnswerOption(Call.PLAYER, "Player wins", "P"),
    AnswerOption(Call.DEALER, "Dealer wins", "D"),
    AnswerOption(Call.PUSH, "Push", "U"),
    AnswerOption(Call.NO_QUALIFY, "Dealer does not qualify", "N"),
)
_SAID = {option.answer: option.label.lower() for option in _OPTIONS}


class Showdown(Drill):
    id = "showdown"
    title = "Showdown"
    blurb = "Compare two hands and call the result."
    stage = 40
    quick_seconds = 5

    def list_skills(self, game: Game) -> Iterator[Skill]:
        for topic in showdown_topics(game):
            calls = game.calls(sample_player(game, topic), topic.standing)
            if len(calls) == 1:  # where two calls are true, there is nothing to learn
                deal = partial(self._deal, game, topic)
                yield Skill(
                    f"{self.id}/{topic.id}",
                    topic.title,
                    topic.lesson,
                    deal,
                    calls[0],
                    depends_on=game.qualifier,
                )

    def _deal(self, game: Game, topic: ShowdownTopic, rng: Random, _: StakeLevel) -> Question:
        player, dealer = deal_showdown(game, topic, rng)
        return Question(self.id, player.cards, dealer.cards, HAND_SIZE)

    def deal_naturally(self, game: Game, rng: Random, level: StakeLevel) -> Question:
        player = shuffled_cards(game, rng)
        return Question(self.id, player, shuffled_cards(game, rng, player), HAND_SIZE)

    def topic_of(self, game: Game, question: Question) -> str:
        taught = {skill.id for skill in self.skills(game)}
        among = tuple(topic for topic in showdown_topics(game) if f"{self.id}/{topic.id}" in taught)
        return showdown_topic_of(
            game, among, game.hand(question.player), game.hand(question.dealer)
        ).id

    def prompt(self, game: Game, question: Question) -> Prompt:
        scene = Scene(CardRow("Player", question.player), CardRow("Dealer", question.dealer))
        # A round that is redealt ends before anyone plays.
        played = "Nobody folds here." if game.redeals else "The player has played."
        return Prompt(f"{played} What is the result?", scene, ChooseOne(_OPTIONS))

    def answers_of(self, belief: Belief, game: Game, question: Question) -> list[str]:
        player, dealer = belief.hand(game, question.player), belief.hand(game, question.dealer)
        if belief.standing(game, player, dealer) is Standing.DEALER_MISSES:
            return [Call.NO_QUALIFY]
        # What they would do with the Play says who they think has won.
        net = belief.nets(game, question.player, question.dealer, Stakes(1, 1), [PLAY])[PLAY]
        return [Call.PLAYER if net > 0 else Call.DEALER if net else Call.PUSH]

    def judge(self, game: Game, question: Question, answer: str) -> Verdict:
        player, dealer = game.hand(question.player), game.hand(question.dealer)
        calls = game.calls(player, game.standing(player, dealer))
        right = answer in calls
        wrong = f"You called {_SAID[answer]}; the call is {_SAID[calls[0]]}."
        return Verdict(
            Grade.of(right),
            calls[0],
            f"Right: {_SAID[answer]}." if right else wrong,
            explain_showdown(game, player, dealer),
            Scene(read_row(game, "Player", player), read_row(game, "Dealer", dealer)),
        )
