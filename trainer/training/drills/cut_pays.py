"""Sets the chips that were cut beside those that should have been."""

from msgspec.structs import replace

from trainer.engine.chip_work import is_clean
from trainer.engine.chips import Chips
from trainer.engine.game import Game
from trainer.engine.stakes import paid_on
from trainer.engine.tray import tray
from trainer.language import _
from trainer.training.model.answers import Answer, CutChips, Paid, Unpaid, WagerAction, as_money
from trainer.training.model.paying import what_to_do
from trainer.training.model.question import Question
from trainer.training.model.scene import Comparison, chips_for
from trainer.training.model.verdict import Verdict


def bet_chips(game: Game, question: Question) -> Chips:
    return chips_for(game, question.stakes.on(paid_on(game, question.wager)))


def chips_of(game: Game, action: WagerAction) -> Chips:
    if isinstance(action, CutChips):
        return action.chips
    return chips_for(game, action.cents) if isinstance(action, Paid) else ()


def to_do_again(verdict: Verdict, action: WagerAction) -> Verdict:
    """Returns the verdict asking for another try. A wrong pay is taken back, never topped up."""
    paid = isinstance(as_money(action), Paid)
    return replace(verdict, onward=_("Take it back") if paid else _("Try again"))


def to_pay_again(verdict: Verdict, answer: Answer) -> Verdict | None:
    """Returns the verdict that asks for a wrong pay again, or None for any other answer.

    In a drill only a pay is done again, so that the hands learn the right one.
    """
    if isinstance(answer, Paid | CutChips) and not verdict.grade.is_right:
        return to_do_again(verdict, answer)
    return None


def to_be_done_for_you(verdict: Verdict) -> Verdict:
    """Returns the verdict that offers to do it after a second wrong try, so nobody is stuck."""
    return replace(verdict, onward=_("Do it for me"))


def comparison(
    game: Game, question: Question, action: WagerAction, due: Unpaid | Paid
) -> Comparison | None:
    """Compares the chips cut with those due. None for a clean, right pay, or with no chips."""
    money, given, cut = game.rules.money, as_money(action), chips_of(game, action)
    if given == due:
        if not isinstance(action, CutChips) or is_clean(
            tray(game.rules), bet_chips(game, question), cut
        ):
            return None
        # Translators: Untidy and Clean label two ways to pay the same amount in chips.
        return Comparison(cut, _("Untidy"), chips_of(game, due), _("Clean"), is_error=False)
    if not isinstance(given, Paid) and not isinstance(due, Paid):
        return None
    return Comparison(
        cut,
        _("You paid {amount}").format(amount=money(given.cents)) if isinstance(given, Paid) else "",
        chips_of(game, due),
        # Translators: the amount that should be paid.
        _("Due: {amount}").format(amount=money(due.cents))
        if isinstance(due, Paid)
        else what_to_do(game.rules, due),
        is_error=True,
    )
