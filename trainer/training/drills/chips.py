"""Read the value of a stack of chips."""

from collections.abc import Iterator
from functools import partial
from random import Random

from msgspec import Struct

from trainer.engine.chips import Chips, stacked
from trainer.engine.game import Game
from trainer.engine.rules.house import Rules
from trainer.engine.tray import STANDARD_CHIPS, betting_chip, chip_worth, house_chips, tray
from trainer.engine.words import sentences
from trainer.language import N_, Translated, _
from trainer.training.drills.arithmetic import chip_values, counting, cutting_rule
from trainer.training.drills.drill import Drill
from trainer.training.model.answer_text import AnswerKind
from trainer.training.model.answers import Amount, Answer
from trainer.training.model.attempt import Grade
from trainer.training.model.prompt import Prompt, TypeAmount
from trainer.training.model.question import Question
from trainer.training.model.scene import Scene, Spot, chips_for
from trainer.training.model.verdict import Verdict, praise
from trainer.training.skills.dealing.staking import StakeLevel, pick_stake
from trainer.training.skills.mistakes.belief import Belief
from trainer.training.skills.skill import Skill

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
        N_("To read a stack of one colour, count the chips and multiply by the value of one."),
        (1, 1),
        (2, _AT_A_GLANCE),
    ),
    _Stack(
        "tall",
        N_("A tall stack of one colour"),
        N_("To count a tall stack, cut it: split it into small, equal piles."),
        (1, 1),
        (_AT_A_GLANCE + 1, 16),
    ),
    _Stack(
        "two-colours",
        N_("Two colours"),
        N_(
            "A stack of two colours has the higher chips at the bottom. Work out each colour, "
            "then add the two amounts."
        ),
        (2, 2),
        (1, 5),
    ),
    _Stack(
        "mixed",
        N_("A mixed stack"),
        N_(
            "A mixed stack has the highest chips at the bottom. Start there, and add one "
            "colour at a time."
        ),
        (3, 4),
        (1, 4),
    ),
)


def _chips_in_play(rules: Rules) -> Chips:
    chips = house_chips(rules)
    lowest = 0 if rules.chips else chips.index(chip_worth(rules, betting_chip(rules)))
    return chips[max(0, min(lowest, len(chips) - _COLOURS_IN_PLAY)) :][:_COLOURS_IN_PLAY]


def _stack_of(game: Game, question: Question) -> Chips:
    return tuple(chip_worth(game.rules, value) for value in question.chips)


class ReadChips(Drill):
    id = "chips"
    title = Translated("Read the chips")
    blurb = Translated("Say what a stack is worth.")
    answer_kind = AnswerKind.AMOUNT
    stage = 50
    quick_seconds = 6

    def list_skills(self, game: Game) -> Iterator[Skill]:
        chips = _chips_in_play(game.rules)
        for stack in (stack for stack in _STACKS if stack.colours[0] <= len(chips)):
            tall = stack.each[0] > _AT_A_GLANCE
            yield Skill(
                f"{self.id}/{stack.id}",
                _(stack.title),
                sentences(
                    _(stack.lesson), cutting_rule(chips) if tall else chip_values(game.rules, chips)
                ),
                partial(self._deal, game, stack),
                # Only a colour that is not the usual one for its value has to be learnt afresh.
                facts=tuple(chip for chip in chips if chip not in STANDARD_CHIPS),
            )

    def _deal(self, game: Game, stack: _Stack, rng: Random, level: StakeLevel) -> Question:
        chips = _chips_in_play(game.rules)
        chosen = rng.sample(chips, min(rng.randint(*stack.colours), len(chips)))
        counts = [(chip, rng.randint(*stack.each)) for chip in sorted(chosen, reverse=True)]
        return Question(self.id, chips=tuple(chip.value for chip in stacked(counts)))

    def deal_naturally(self, game: Game, rng: Random, level: StakeLevel) -> Question:
        level = rng.choice((StakeLevel.REALISTIC, StakeLevel.AWKWARD))
        chips = chips_for(game, pick_stake(game, game.rules.limits, rng, level))
        return Question(
            self.id, chips=tuple(chip.value for chip in chips or tray(game.rules).chips[::-1])
        )

    def topic_of(self, game: Game, question: Question) -> str:
        colours = len(set(question.chips))
        if colours == 1:
            return "short" if len(question.chips) <= _AT_A_GLANCE else "tall"
        return "two-colours" if colours == 2 else "mixed"

    def prompt(self, game: Game, question: Question) -> Prompt:
        scene = Scene(spots=(Spot("", "", _stack_of(game, question)),))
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
            counting(game.rules, _stack_of(game, question)),
            Scene(spots=(Spot("", "", _stack_of(game, question), money(worth)),)),
        )
