"""Colour up: total a leaving player's stacks, and give the fewest chips."""

from collections.abc import Iterator
from functools import partial
from random import Random

from msgspec import Struct

from trainer.engine.cash import clean_colour_up, is_clean_colour_up
from trainer.engine.chip_work import FULL_STACK
from trainer.engine.chips import Chips, by_colour, stacked
from trainer.engine.game import Game
from trainer.engine.rules.house import Rules
from trainer.engine.tray import betting_chip, tray
from trainer.engine.words import as_sentence, listed, sentences
from trainer.language import N_, Translated, _
from trainer.training.drills import cash_wording
from trainer.training.drills.exchange import (
    ExchangeDrill,
    WorkedExchange,
    brought_chips,
    unusual_chips,
)
from trainer.training.model.question import Question
from trainer.training.skills.dealing.staking import StakeLevel
from trainer.training.skills.mistakes.exchanging import NOT_THE_FEWEST
from trainer.training.skills.mistakes.slip import Slip
from trainer.training.skills.skill import Skill

_COLOURS_HELD = 4
_TRIES = 50


class _Stacks(Struct, frozen=True):
    id: str
    title: str
    lesson: str  # may hold {colours}
    cut_size: int = 0  # of its one colour; 0 for several colours


_STACKS = (
    _Stacks(
        "fives",
        N_("Colouring up: piles of five"),
        N_(
            "To colour up is to swap a player's chips for the fewest chips of the same total. "
            "Count {colours} chips in piles of five. A full stack is 20 chips."
        ),
        5,
    ),
    _Stacks(
        "fours",
        N_("Colouring up: piles of four"),
        N_(
            "To colour up is to swap a player's chips for the fewest chips of the same total. "
            "Count {colours} chips in piles of four, because four make a round amount."
        ),
        4,
    ),
    _Stacks(
        "mixed",
        N_("Colouring up several colours"),
        N_(
            "To colour up is to swap a player's chips for the fewest chips of the same total. "
            "With several colours, count the highest first, and add one colour at a time."
        ),
    ),
)


def colour_up_question(game: Game, chips: Chips) -> Question:
    return Question(ColourUp.id, chips=tuple(sorted((chip.value for chip in chips), reverse=True)))


def _colours(rules: Rules, stacks: _Stacks) -> Chips:
    """Returns the colours for these stacks: ones that players gather, below the highest chip."""
    below_the_top = tray(rules).chips[:-1]
    held = tuple(c for c in below_the_top if c.value >= betting_chip(rules)) or below_the_top
    held = held[:_COLOURS_HELD]
    if stacks.cut_size:
        return tuple(chip for chip in held if chip.cut_size == stacks.cut_size)
    return held if len(held) > 1 else ()


class ColourUp(ExchangeDrill):
    id = "colour-up"
    title = Translated("Colour up")
    blurb = Translated("Swap a player's stacks for the fewest chips.")
    stage = 86
    quick_seconds = 20

    def applies_to(self, game: Game) -> bool:
        return len(tray(game.rules).chips) > 1

    def list_skills(self, game: Game) -> Iterator[Skill]:
        for stacks in _STACKS:
            if colours := _colours(game.rules, stacks):
                yield Skill(
                    f"{self.id}/{stacks.id}",
                    _(stacks.title),
                    _(stacks.lesson).format(colours=listed(chip.colour.spoken for chip in colours)),
                    partial(self._deal, game, stacks),
                    unusual_chips(game),
                )

    def _deal(self, game: Game, stacks: _Stacks, rng: Random, level: StakeLevel) -> Question:
        colours, is_awkward = _colours(game.rules, stacks), level is StakeLevel.AWKWARD
        wanted, fewest, most = 1, 6, (2 if is_awkward else 1) * FULL_STACK + 8
        if not stacks.cut_size:
            wanted = 2 if level is StakeLevel.FLAT else rng.randint(2, 3) + is_awkward
            fewest, most = 3, FULL_STACK - 2
        for _try in range(_TRIES):
            chosen = rng.sample(colours, min(wanted, len(colours)))
            chips = stacked([(chip, rng.randint(fewest, most)) for chip in chosen])
            if not is_clean_colour_up(game.rules, chips):  # or there is nothing to do
                break
        return colour_up_question(game, chips)

    def deal_naturally(self, game: Game, rng: Random, level: StakeLevel) -> Question:
        """Deals the last skill, which has the most colours: few players leave with only one."""
        return self.skills(game)[-1].example(rng, level)

    def topic_of(self, game: Game, question: Question) -> str:
        first, *others = set(brought_chips(game, question))
        return "mixed" if others else "fours" if first.cut_size == 4 else "fives"

    def worked(self, game: Game, question: Question) -> WorkedExchange:
        chips, money = brought_chips(game, question), game.rules.money
        sums = (
            as_sentence(f"{n} × {money(c.value)} = {money(n * c.value)}")
            for c, n in by_colour(chips)
        )
        return WorkedExchange(
            _("Colour-up"),
            _("A player is leaving. What do you hand over?"),
            _(
                "Click a stack to split it into piles. Then give the fewest chips, or type the "
                "amount."
            ),
            cash_wording.colour_up_call,
            cash_wording.colour_up_order(),
            sentences(*sums),
            clean_colour_up(game.rules, chips),
        )

    def untidiness(self, game: Game, cut: Chips) -> tuple[Slip, str] | None:
        if is_clean_colour_up(game.rules, cut):
            return None
        return NOT_THE_FEWEST, _("Right amount, but you can use fewer chips.")
