"""Cash and change: give a player chips that they can bet with."""

from collections.abc import Iterator
from functools import partial
from random import Random

from trainer.engine.cash import (
    BETS_TO_START,
    FLOOR_FROM,
    Notes,
    bets_made,
    clean_buy_in,
    clean_change,
    is_clean_buy_in,
    note_values,
    notes_for,
)
from trainer.engine.chips import Chip, Chips
from trainer.engine.game import Game
from trainer.engine.rules.house import Rules
from trainer.engine.tray import tray
from trainer.language import Translated, _, ngettext, pgettext
from trainer.training.drills import cash_wording
from trainer.training.drills.exchange import (
    ExchangeDrill,
    WorkedExchange,
    brought_chips,
    total_of,
    unusual_chips,
)
from trainer.training.model.question import Question
from trainer.training.skills.dealing.staking import StakeLevel
from trainer.training.skills.mistakes.exchanging import TOO_FEW_BETS
from trainer.training.skills.mistakes.slip import Slip
from trainer.training.skills.skill import Skill

_MOST_CHIPS = 40  # in a clean answer
_LARGEST_BUY_IN = 200  # minimum bets
_TRIES = 100


def buy_in_question(game: Game, cents: int) -> Question:
    """Returns a buy-in question for as much of the sum as the tray can make."""
    return Question(Cash.id, notes=notes_for(game.rules, tray(game.rules).round_down(cents)))


def change_question(game: Game, chip: Chip) -> Question:
    return Question(Cash.id, chips=(chip.value,))


def _chips_to_change(rules: Rules) -> Chips:
    """Returns the chips to ask change for: the lowest few that are above a minimum bet."""
    larger = [chip for chip in tray(rules).chips if chip.value > rules.limits.low][:3]
    return tuple(chip for chip in larger if 1 < len(clean_change(rules, chip)) <= _MOST_CHIPS)


def _some_notes(rules: Rules, rng: Random, values: int, most: int) -> Notes:
    """Picks the notes for a buy-in: of so many values, with no more than `most` of each."""
    low = rules.limits.low
    for _try in range(_TRIES):
        chosen = sorted(rng.sample(note_values(rules), values), reverse=True)
        notes = tuple(value for value in chosen for _note in range(rng.randint(1, most)))
        total = sum(notes)
        if (
            2 * low <= total <= _LARGEST_BUY_IN * low
            and tray(rules).can_make(total)
            and len(clean_buy_in(rules, total)) <= _MOST_CHIPS
        ):
            return notes
    return notes_for(rules, 2 * BETS_TO_START * low)


class Cash(ExchangeDrill):
    id = "cash"
    title = Translated("Cash and change")
    blurb = Translated("Turn notes or a large chip into chips to bet with.")
    stage = 84
    quick_seconds = 15

    def list_skills(self, game: Game) -> Iterator[Skill]:
        rules, facts = game.rules, unusual_chips(game)
        amounts = {"minimum": rules.money(rules.limits.low), "floor": rules.money(FLOOR_FROM)}
        yield Skill(
            f"{self.id}/buy-in",
            _("A buy-in"),
            _(
                "In a buy-in, a player puts cash on the felt, never in your hand, and gets chips. "
                "Include small chips for five bets of {minimum}, if the cash allows. For {floor} "
                "or more, wait for the floor, your supervisor."
            ).format(**amounts),
            partial(self._buy_in, game),
            facts,
        )
        yield Skill(
            f"{self.id}/mixed-notes",
            _("A buy-in with mixed notes"),
            _(
                "For a buy-in with mixed notes, sort the notes by value and lay them in columns "
                "of five. Add them from the highest value down. Leave the cash on the felt until "
                "the player has the chips."
            ),
            partial(self._mixed_notes, game),
            facts,
        )
        if _chips_to_change(rules):
            yield Skill(
                f"{self.id}/change",
                _("Change for a chip"),
                _(
                    "To give change is to swap a player's large chip for smaller ones. "
                    "Include small chips for five bets of {minimum}, if the chip allows. "
                    "Put the player's chip in the tray last."
                ).format(**amounts),
                partial(self._change, game),
                facts,
            )

    def _buy_in(self, game: Game, rng: Random, level: StakeLevel) -> Question:
        most = {StakeLevel.FLAT: 5, StakeLevel.REALISTIC: 10, StakeLevel.AWKWARD: 15}[level]
        return Question(self.id, notes=_some_notes(game.rules, rng, 1, most))

    def _mixed_notes(self, game: Game, rng: Random, level: StakeLevel) -> Question:
        values = 3 if level is StakeLevel.AWKWARD else 2
        most = 3 if level is StakeLevel.FLAT else 7
        return Question(self.id, notes=_some_notes(game.rules, rng, values, most))

    def _change(self, game: Game, rng: Random, level: StakeLevel) -> Question:
        return change_question(game, rng.choice(_chips_to_change(game.rules)))

    def deal_naturally(self, game: Game, rng: Random, level: StakeLevel) -> Question:
        return rng.choice(self.skills(game)).example(rng, level)

    def topic_of(self, game: Game, question: Question) -> str:
        if question.chips:
            return "change"
        return "mixed-notes" if len(set(question.notes)) > 1 else "buy-in"

    def worked(self, game: Game, question: Question) -> WorkedExchange:
        rules, total = game.rules, total_of(question)
        hint = _("The minimum bet is {minimum}. Pick chips from the tray, or type the amount.")
        hint = hint.format(minimum=rules.money(rules.limits.low))
        if question.chips:
            return WorkedExchange(
                pgettext("smaller chips", "Change"),
                _("A player asks for change. What do you hand over?"),
                hint,
                cash_wording.change_call,
                cash_wording.change_order(),
                "",
                clean_change(rules, brought_chips(game, question)[0]),
            )
        return WorkedExchange(
            _("Buy-in"),
            _("A player buys in. What do you hand over?"),
            hint,
            partial(cash_wording.buy_in_call, total),
            cash_wording.buy_in_order(total),
            cash_wording.counting_notes(rules, question.notes),
            clean_buy_in(rules, total),
        )

    def untidiness(self, game: Game, cut: Chips) -> tuple[Slip, str] | None:
        rules = game.rules
        if is_clean_buy_in(rules, cut):
            return None
        told = _("Right amount, but the chips cannot make a bet of {minimum}.")
        if made := bets_made(rules, cut):
            told = ngettext(
                "Right amount, but the chips make only {count} bet of {minimum}.",
                "Right amount, but the chips make only {count} bets of {minimum}.",
                made,
            )
        return TOO_FEW_BETS, told.format(count=made, minimum=rules.money(rules.limits.low))
