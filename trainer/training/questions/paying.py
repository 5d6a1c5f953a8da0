"""A dealer's action on one wager, as an answer: "take", "push", "none" or "pay 45"."""

from trainer.engine.bets import SIDE_BETS
from trainer.engine.chips import DENOMINATIONS, rack
from trainer.engine.game import Game
from trainer.engine.money import parse_amount, plain_amount
from trainer.engine.stakes import ANTE, PLAY, is_unstaked
from trainer.training.questions.prompt import AnswerOption, Rack

TAKE, PUSH, NOTHING = "take", "push", "none"
TAKE_IT, PUSH_IT = AnswerOption(TAKE, "Take", "T"), AnswerOption(PUSH, "Push", "U")
NOTHING_DUE = AnswerOption(NOTHING, "Nothing due", "N")
LARGEST_ENTRY = 10**18  # above any stake times any pay, and within SQLite's integers

# No key here is a digit, so none clashes with typing an amount. White, Red, Green, blacK and
# Violet fall on $1 to $500.
_CHIP_KEYS = "QEIWRGKVYOJXZML"
_SIDE_BET_KEYS = "SDF"


def pay(cents: int) -> str:
    return f"pay {plain_amount(cents)}"


def answer_for(game: Game, wager: str, net: int) -> str:
    if net > 0:
        return pay(net)
    if is_unstaked(game, wager):
        return NOTHING
    return TAKE if net else PUSH


def net_of(answer: str, stake: int) -> int:
    """The player's gain from a dealer's action."""
    action, _, amount = answer.partition(" ")
    if action == "pay":
        return parse_amount(amount, largest=LARGEST_ENTRY)
    return {TAKE: -stake, PUSH: 0, NOTHING: 0}[action]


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
        keys[terms.id] = "B" if SIDE_BETS[terms.id].rides_on_ante else next(spare, "")
    return keys
