"""Read the hand: call it at a glance."""

from collections.abc import Iterator
from functools import partial
from random import Random

from trainer.engine.bets.six_card import SixCardBonus
from trainer.engine.cards import rank_label
from trainer.engine.game import HAND_SIZE, Game
from trainer.engine.poker.five_cards import best_five
from trainer.engine.poker.wording import kind_name
from trainer.engine.words import capitalised
from trainer.training.dealing.hands import shuffled_cards
from trainer.training.dealing.staking import StakeLevel
from trainer.training.drills.drill import Drill
from trainer.training.mistakes.belief import Belief
from trainer.training.questions.prompt import AnswerOption, Ask, ChooseOne, Prompt, TypeNumber
from trainer.training.questions.question import Question
from trainer.training.questions.scene import CardRow, Scene, read_row
from trainer.training.questions.verdict import Verdict
from trainer.training.results.grade import Grade
from trainer.training.skills.skill import Skill
from trainer.training.skills.topic import HandTopic
from trainer.training.skills.topics import deal_topic, hand_topic, topics_of

_SIX_CARD = SixCardBonus()
_NO_LINE = "less"
_SIX_CARD_CALLS = {_NO_LINE: "Two pair or less", **dict(reversed(list(_SIX_CARD.lines.items())))}
_SIX_CARD_SHARE = 0.3
_FIVE_CARD_ORDER = "With five cards, a flush beats a straight, and three of a kind is below both."


def ask_for_kind(game: Game) -> Ask:
    """A total is typed; a class is chosen."""
    totals = tuple(kind for kind in game.kinds if kind.isdigit())
    named = [kind for kind in game.kinds if kind not in totals]
    if totals:
        options = (AnswerOption(kind, kind.capitalize(), kind[0].upper()) for kind in named)
        return TypeNumber(likely=totals, options=tuple(options))
    return _numbered({kind: kind_name(kind).capitalize() for kind in named})


def _numbered(labels: dict[str, str]) -> ChooseOne:
    return ChooseOne(tuple(AnswerOption(*pair, str(n)) for n, pair in enumerate(labels.items(), 1)))


def _is_six(question: Question) -> bool:
    return bool(question.player and question.dealer)


class Read(Drill):
    id = "read"
    title = "Read the hand"
    blurb = "Call a hand at a glance."
    stage = 10
    quick_seconds = 3
    flashes = True

    def list_skills(self, game: Game) -> Iterator[Skill]:
        for topic in topics_of(game).hands:
            deal = partial(self._deal, game, topic)
            yield Skill(
                f"{self.id}/{topic.id}", topic.title, topic.lesson, deal, topic.kind or topic.id
            )
        if game.rules.bet(_SIX_CARD.id):
            for call, label in _SIX_CARD_CALLS.items():
                yield Skill(
                    f"{self.id}/six-{call}",
                    f"Best five of six: {label.lower()}",
                    f"The {_SIX_CARD.title} uses the best five of six cards. {_FIVE_CARD_ORDER}",
                    partial(self._deal_six, game, call),
                    f"six-{call}",
                    share=_SIX_CARD_SHARE,
                    family="six",
                    stage=60,
                    quick_seconds=6,
                )

    def _deal(self, game: Game, topic: HandTopic, rng: Random, _: StakeLevel) -> Question:
        return Question(self.id, deal_topic(game, topic, rng))

    def _deal_six(self, game: Game, call: str, rng: Random, _: StakeLevel) -> Question:
        cards = _SIX_CARD.example(game, None if call == _NO_LINE else call, rng)
        return Question(self.id, cards[:HAND_SIZE], cards[HAND_SIZE:], HAND_SIZE)

    def deal_naturally(self, game: Game, rng: Random, level: StakeLevel) -> Question:
        player = shuffled_cards(game, rng)
        if game.rules.bet(_SIX_CARD.id) and rng.random() < _SIX_CARD_SHARE:
            return Question(self.id, player, shuffled_cards(game, rng, player), HAND_SIZE)
        return Question(self.id, player)

    def topic_of(self, game: Game, question: Question) -> str:
        if _is_six(question):
            return f"six-{_six_card_call(game, question)}"
        return hand_topic(game, game.hand(question.player or question.dealer)).id

    def prompt(self, game: Game, question: Question) -> Prompt:
        if _is_six(question):
            scene = Scene(CardRow("Player", question.player), CardRow("Dealer", question.dealer))
            text = f"{_SIX_CARD.title}: what do the best five of these six make?"
            return Prompt(text, scene, _numbered(_SIX_CARD_CALLS), bet=_SIX_CARD.id)
        scene = Scene(CardRow("", question.player or question.dealer))
        return Prompt("Call this hand.", scene, ask_for_kind(game))

    def answers_of(self, belief: Belief, game: Game, question: Question) -> list[str]:
        if _is_six(question):
            return [_six_card_call(game, question)]
        return [belief.call(belief.hand(game, question.player or question.dealer))]

    def judge(self, game: Game, question: Question, answer: str) -> Verdict:
        if _is_six(question):
            return _judge_six(game, question, answer)
        hand = game.hand(question.player or question.dealer)
        right, name = answer == hand.kind, game.name(hand)
        return Verdict(
            Grade.of(right),
            hand.kind,
            f"Right: {name}." if right else f"You called {kind_name(answer)}; it is {name}.",
            game.explain_hand(hand),
            Scene(read_row(game, "", hand)),
        )


def _six_card_call(game: Game, question: Question) -> str:
    return _SIX_CARD.line(game.hand(question.player), question.dealer) or _NO_LINE


def _judge_six(game: Game, question: Question, answer: str) -> Verdict:
    call, (kind, five) = (
        _six_card_call(game, question),
        best_five(question.player + question.dealer),
    )
    name, spelt = kind_name(kind), "-".join(rank_label(card.rank) for card in five)
    player, dealer = (
        CardRow(label, cards, counting=tuple(n for n, card in enumerate(cards) if card in five))
        for label, cards in (("Player", question.player), ("Dealer", question.dealer))
    )
    called = _SIX_CARD_CALLS[answer].lower()
    return Verdict(
        Grade.of(answer == call),
        call,
        f"Right: {name}."
        if answer == call
        else f"You called {called}; the best five make: {name}.",
        f"The best five are {spelt}. {_FIVE_CARD_ORDER}",
        Scene(player, dealer, capitalised(name)),
        pay_lines=((_SIX_CARD.id, call),),
    )
