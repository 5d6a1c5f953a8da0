"""Build the hand: pick the cards that make the best blackjack hand."""

from collections.abc import Iterator
from functools import partial
from random import Random

from trainer.engine.blackjack.game import Blackjack
from trainer.engine.blackjack.hands import NATURAL, TWENTY_ONE, best_selections, total
from trainer.engine.blackjack.wording import best_cards, explain_hand, written_sum
from trainer.engine.cards import Cards, parse_cards
from trainer.engine.game import Game, Hand
from trainer.training.dealing.hands import shuffled_cards
from trainer.training.dealing.staking import StakeLevel
from trainer.training.drills.drill import Drill
from trainer.training.mistakes.belief import Belief
from trainer.training.questions.prompt import PickCards, Prompt
from trainer.training.questions.question import Question
from trainer.training.questions.scene import CardRow, Scene
from trainer.training.questions.verdict import Verdict
from trainer.training.results.grade import Grade
from trainer.training.skills.blackjack import TAKE_ALL_THREE
from trainer.training.skills.skill import Skill
from trainer.training.skills.topic import HandTopic
from trainer.training.skills.topics import deal_topic, hand_topic, topics_of


class Build(Drill):
    id = "build"
    title = "Build the hand"
    blurb = "Pick the two or three cards that make the best hand."
    stage = 20
    quick_seconds = 4

    def applies_to(self, game: Game) -> bool:
        return isinstance(game, Blackjack)

    def list_skills(self, game: Game) -> Iterator[Skill]:
        for topic in topics_of(game).hands:
            # Four topics want all three cards; unchecked, that would be the answer too often.
            weight = (2 if topic.trap else 1.5) * (0.65 if topic.id in TAKE_ALL_THREE else 1)
            deal = partial(self._deal, game, topic)
            yield Skill(f"{self.id}/{topic.id}", topic.title, topic.lesson, deal, weight=weight)

    def _deal(self, game: Game, topic: HandTopic, rng: Random, _: StakeLevel) -> Question:
        return Question(self.id, deal_topic(game, topic, rng))

    def plain_answer(self, question: Question, answer: str) -> str:
        return " ".join(sorted(parse_cards(answer)))

    def answers_of(self, belief: Belief, game: Game, question: Question) -> list[str]:
        cards = question.player
        return [" ".join(sorted(cards[n] for n in places)) for places in belief.picks(cards)]

    def topic_of(self, game: Game, question: Question) -> str:
        return hand_topic(game, game.hand(question.player)).id

    def deal_naturally(self, game: Game, rng: Random, level: StakeLevel) -> Question:
        return Question(self.id, shuffled_cards(game, rng))

    def prompt(self, game: Game, question: Question) -> Prompt:
        return Prompt(
            "Which cards make the best hand?",
            Scene(player=CardRow("", question.player)),
            PickCards(fewest=2),
            "Pick two or all three: a natural if there is one, or else the best total up to 21.",
        )

    def judge(self, game: Game, question: Question, answer: str) -> Verdict:
        hand, picked = game.hand(question.player), parse_cards(answer)
        selections = best_selections(hand.cards)
        matching = [
            places
            for places in selections
            if sorted(hand.cards[p] for p in places) == sorted(picked)
        ]
        if matching:
            headline = f"Right: {game.name(hand)}."
        else:
            headline = f"{_what_it_made(hand, picked)}; the best hand is {game.name(hand)}."
        shown = (matching or selections)[0]
        # Told with the trainee's own cards first, where another pick is just as good.
        told = game.hand((*(hand.cards[p] for p in shown), *_others(hand.cards, shown)))
        return Verdict(
            Grade.of(bool(matching)),
            " ".join(best_cards(hand)),
            headline,
            explain_hand(told),
            Scene(player=CardRow("Best hand", hand.cards, game.caption(told), shown)),
            footnote="" if matching else f"You picked {written_sum(picked)}.",
        )


def _others(cards: Cards, places: tuple[int, ...]) -> Cards:
    return tuple(card for place, card in enumerate(cards) if place not in places)


def _what_it_made(hand: Hand, picked: Cards) -> str:
    made = total(picked)
    if made > TWENTY_ONE:
        return f"Your {made} is past 21"
    return (
        "You made a plain 21" if made == TWENTY_ONE and hand.kind == NATURAL else f"You made {made}"
    )
