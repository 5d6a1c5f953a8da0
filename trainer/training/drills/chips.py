"""Read the value of a stack of chips."""

from collections.abc import Iterator
from functools import partial
from random import Random

from msgspec import Struct

from trainer.engine.chips import DENOMINATIONS, by_colour, fewest_chips, smallest_chip
from trainer.engine.game import Game
from trainer.engine.words import sentences
from trainer.language import N_, Translated, _
from trainer.training.dealing.staking import StakeLevel, pick_stake
from trainer.training.drills.drill import Drill
from trainer.training.mistakes.belief import Belief
from trainer.training.questions.answer_text import AnswerKind
from trainer.training.questions.answers import Amount, Answer
from trainer.training.questions.prompt import Prompt, TypeAmount
from trainer.training.questions.question import Question
from trainer.training.questions.scene import Scene, Spot
from trainer.training.questions.verdict import Verdict, praise
from trainer.training.results.grade import Grade
from trainer.training.skills.skill import Skill
from trainer.training.study.arithmetic import counting

_COLOURS_IN_PLAY = 5
_AT_A_GLANCE = 5


class _Stack(Struct, frozen=True):
    id: str
    title: str
    lesson: str
    colours: tuple[int, int]  # fewest and most
    each: tuple[int, int]


_STACKS = (
    _Stack(
        "short",
        N_("A short stack of one colour"),
        N_("Count the edges and multiply. White is 1, red 5, green 25, black 100 and purple 500."),
        (1, 1),
        (2, _AT_A_GLANCE),
    ),
    _Stack(
        "tall",
        N_("A tall stack of one colour"),
        N_("Count in cuts: white, red and black in fives, green and purple in fours."),
        (1, 1),
        (_AT_A_GLANCE + 1, 16),
    ),
    _Stack(
        "two-colours",
        N_("Two colours"),
        N_("The highest value is at the bottom. Start there and add upward."),
        (2, 2),
        (1, 5),
    ),
    _Stack(
        "mixed",
        N_("A mixed stack"),
        N_("Take one colour at a time from the bottom, and keep a running total."),
        (3, 4),
        (1, 4),
    ),
)


class ReadChips(Drill):
    id = "chips"
    title = Translated("Read the chips")
    blurb = Translated("Say what a stack is worth.")
    answer_kind = AnswerKind.AMOUNT
    stage = 50
    quick_seconds = 6

    def list_skills(self, game: Game) -> Iterator[Skill]:
        for stack in _STACKS:
            deal = partial(self._deal, game, stack)
            yield Skill(f"{self.id}/{stack.id}", _(stack.title), _(stack.lesson), deal, facts=())

    def _deal(self, game: Game, stack: _Stack, rng: Random, level: StakeLevel) -> Question:
        lowest = min(
            DENOMINATIONS.index(smallest_chip(game.rules)), len(DENOMINATIONS) - _COLOURS_IN_PLAY
        )
        values = rng.sample(DENOMINATIONS[lowest:][:_COLOURS_IN_PLAY], rng.randint(*stack.colours))
        piles = ([value] * rng.randint(*stack.each) for value in sorted(values, reverse=True))
        return Question(self.id, chips=tuple(chip for pile in piles for chip in pile))

    def deal_naturally(self, game: Game, rng: Random, level: StakeLevel) -> Question:
        level = rng.choice((StakeLevel.REALISTIC, StakeLevel.AWKWARD))
        return Question(
            self.id, chips=fewest_chips(pick_stake(game, game.rules.limits, rng, level))
        )

    def topic_of(self, game: Game, question: Question) -> str:
        colours = len(by_colour(question.chips))
        if colours == 1:
            return "short" if len(question.chips) <= _AT_A_GLANCE else "tall"
        return "two-colours" if colours == 2 else "mixed"

    def prompt(self, game: Game, question: Question) -> Prompt:
        scene = Scene(spots=(Spot("", "", question.chips),))
        return Prompt(_("What is this stack worth?"), scene, TypeAmount(game.rules.currency))

    def answers_of(self, belief: Belief, game: Game, question: Question) -> list[Answer]:
        return [Amount(sum(question.chips))]

    def judge(self, game: Game, question: Question, answer: Answer) -> Verdict:
        assert isinstance(answer, Amount)
        money, worth = game.rules.money, sum(question.chips)
        truth = _("It is {amount}.").format(amount=money(worth))
        said = _("You said {amount}.").format(amount=money(answer.cents))
        return Verdict(
            Grade.of(answer.cents == worth),
            Amount(worth),
            praise(truth) if answer.cents == worth else sentences(said, truth),
            counting(game.rules, question.chips),
            Scene(spots=(Spot("", "", question.chips, money(worth)),)),
        )
