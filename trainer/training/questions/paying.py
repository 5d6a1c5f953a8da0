"""A dealer's action on one wager, and the keys that give it."""

from trainer.engine.chips import DENOMINATIONS, rack
from trainer.engine.game import Game
from trainer.engine.rules.house import Rules
from trainer.engine.stakes import ANTE, PLAY, is_unstaked
from trainer.language import _
from trainer.training.questions.answers import Paid, Unpaid, WagerAction
from trainer.training.questions.prompt import AnswerOption, Rack

# No key here is a digit, so none clashes with typing an amount. White, Red, Green, blacK and
# Violet fall on $1 to $500.
_CHIP_KEYS = "QEIWRGKVYOJXZML"
_SIDE_BET_KEYS = "SDF"


def action_for(game: Game, wager: str, net: int) -> WagerAction:
    if net > 0:
        return Paid(net)
    if is_unstaked(game, wager):
        return Unpaid.NOTHING_DUE
    return Unpaid.TAKE if net else Unpaid.PUSH


def net_of(action: WagerAction, stake: int) -> int:
    """The player's gain from a dealer's action."""
    if isinstance(action, Paid):
        return action.cents
    return -stake if action is Unpaid.TAKE else 0


def take_or_push() -> tuple[AnswerOption, AnswerOption]:
    return AnswerOption(Unpaid.TAKE, _("Take"), "T"), AnswerOption(Unpaid.PUSH, _("Push"), "U")


def nothing_due() -> AnswerOption:
    return AnswerOption(Unpaid.NOTHING_DUE, _("Nothing due"), "N")


def what_to_do(rules: Rules, action: WagerAction) -> str:
    if isinstance(action, Paid):
        return _("Pay {amount}.").format(amount=rules.money(action.cents))
    return {
        Unpaid.TAKE: _("Take it."),
        Unpaid.PUSH: _("Push."),
        Unpaid.NOTHING_DUE: _("Nothing is due."),
    }[action]


def what_you_did(rules: Rules, action: WagerAction) -> str:
    if isinstance(action, Paid):
        return _("You paid {amount}.").format(amount=rules.money(action.cents))
    return {
        Unpaid.TAKE: _("You took it."),
        Unpaid.PUSH: _("You pushed."),
        Unpaid.NOTHING_DUE: _("You paid nothing."),
    }[action]


def rack_for(game: Game, *, shows_total: bool = True) -> Rack:
    chips = tuple(
        (value, _CHIP_KEYS[DENOMINATIONS.index(value) % len(_CHIP_KEYS)])
        for value in rack(game.rules)
    )
    return Rack(chips, game.rules.currency, shows_total)


def wager_keys(game: Game) -> dict[str, str]:
    keys, spare = {ANTE: "A", PLAY: "P"}, iter(_SIDE_BET_KEYS)
    for terms in game.rules.bets:
        # Beyond the spare keys, a bet is reached with Tab.
        keys[terms.id] = "B" if terms.follows_ante else next(spare, "")
    return keys
