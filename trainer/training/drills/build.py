"""Build the hand: pick the cards that make the best blackjack hand."""

from collections.abc import Iterator
from functools import partial
from random import Random

from trainer.engine.blackjack.game import Blackjack
from trainer.engine.blackjack.hands import NATURAL, TWENTY_ONE, best_selections, total
from trainer.engine.blackjack.wording import best_cards, written_sum
from trainer.engine.cards import Cards
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.hand import HAND_SIZE, Hand
from trainer.engine.words import sentences
from trainer.language import Translated, _
from trainer.training.drills import BUILD
from trainer.training.drills.drill import Drill
from trainer.training.games import deal_topic, hand_topic, topics_of
from trainer.training.games.blackjack.topics import TAKE_ALL_THREE
from trainer.training.model.answer_text import AnswerKind
from trainer.training.model.answers import Answer, PickedCards
from trainer.training.model.attempt import Grade
from trainer.training.model.prompt import PickCards, Prompt
from trainer.training.model.question import Question
from trainer.training.model.scene import CardRow, Scene
from trainer.training.model.verdict import Verdict, praise
from trainer.training.skills.dealing.hands import shuffled_cards
from trainer.training.skills.dealing.staking import StakeLevel
from trainer.training.skills.mistakes.belief import Belief
from trainer.training.skills.skill import Skill
from trainer.training.skills.topic import HandTopic


class Build(Drill):
    id = BUILD
    # Translators: to pick the cards that count.
    title = Translated("Build the hand")
    blurb = Translated("Pick the two or three cards that make the best hand.")
    answer_kind = AnswerKind.CARDS
    stage = 20
    quick_seconds = 4
    is_strategy = True

    def applies_to(self, game: Game) -> bool:
        return isinstance(game, Blackjack)

    def list_skills(self, game: Game) -> Iterator[Skill]:
        for topic in topics_of(game).hands:
            # Four topics want all three cards; unchecked, that would be the answer too often.
            weight = (2 if topic.trap else 1.5) * (0.65 if topic.id in TAKE_ALL_THREE else 1)
            deal = partial(self._deal, game, topic)
            yield Skill(
                f"{self.id}/{topic.id}",
                _(topic.title),
                _(topic.lesson),
                deal,
                facts=(),
                weight=weight,
            )

    def _deal(self, game: Game, topic: HandTopic, rng: Random, level: StakeLevel) -> Question:
        return Question(self.id, deal_topic(game, topic, rng))

    def answers_of(self, belief: Belief, game: Game, question: Question) -> list[Answer]:
        cards = question.player
        return [_picked(cards, indexes) for indexes in belief.picks(cards)]

    def topic_of(self, game: Game, question: Question) -> str:
        return hand_topic(game, game.hand(question.player)).id

    def deal_naturally(self, game: Game, rng: Random, level: StakeLevel) -> Question:
        return Question(self.id, shuffled_cards(game, rng))

    def prompt(self, game: Game, question: Question) -> Prompt:
        return Prompt(
            _("Which cards make the best hand?"),
            Scene(player=CardRow("", question.player)),
            PickCards(fewest=2),
            _(
                "Pick two or all three cards. Look for a natural first, then for the best total "
                "up to 21."
            ),
        )

    def judge(self, game: Game, question: Question, answer: Answer) -> Verdict:
        assert isinstance(answer, PickedCards)
        hand, words = game.hand(question.player), words_for(game)
        selections = best_selections(hand.cards)
        matching = [each for each in selections if _picked(hand.cards, each) == answer]
        shown = (matching or selections)[0]
        # Told with the trainee's own cards first, where another pick is just as good.
        order = sorted(range(HAND_SIZE), key=lambda index: index not in shown)
        told = game.hand(tuple(hand.cards[index] for index in order))
        best = _("The best hand is {hand}.").format(hand=words.name(hand))
        return Verdict(
            Grade.of(bool(matching)),
            PickedCards.of(best_cards(hand)),
            praise(best) if matching else sentences(_what_it_made(hand, answer.cards), best),
            words.explain_hand(told),
            Scene(player=CardRow(_("Best hand"), hand.cards, words.caption(told), shown)),
            footnote=""
            if matching
            else _("You picked {sum}.").format(sum=written_sum(answer.cards)),
        )


def _picked(cards: Cards, indexes: tuple[int, ...]) -> PickedCards:
    return PickedCards.of(cards[index] for index in indexes)


def _what_it_made(hand: Hand, picked: Cards) -> str:
    made = total(picked)
    if made > TWENTY_ONE:
        return _("Your {total} is over 21.").format(total=made)
    if made == TWENTY_ONE and hand.kind == NATURAL:
        return _("You made 21, but not a natural.")
    return _("You made {total}.").format(total=made)
