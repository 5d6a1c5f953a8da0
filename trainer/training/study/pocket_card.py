"""The pays for the stakes that people really bet, to carry about."""

from trainer.engine.bets import SIDE_BETS
from trainer.engine.explaining import bet_title
from trainer.engine.game import Game
from trainer.engine.money import UNIT
from trainer.engine.pays import Pay, pay_text
from trainer.engine.rules.house import BetRules, Limits, Rules
from trainer.engine.settlement import winner
from trainer.engine.tray import tray
from trainer.language import _
from trainer.training.model.placard import bet_notes
from trainer.training.study.passages import Passage

_ROUND_AMOUNTS = (
    *(25, 50),
    *(UNIT * amount for amount in (1, 2, 5, 10, 15, 20, 25, 50)),
    *(UNIT * amount * 10**power for power in range(2, 9) for amount in (1, 2, 5)),
)
_MOST_STAKES = 7


def common_stakes(rules: Rules, limits: Limits) -> list[int]:
    round_ones = (each for each in _ROUND_AMOUNTS if each in limits and tray(rules).can_make(each))
    stakes = sorted({limits.low, *round_ones})
    return stakes if len(stakes) <= _MOST_STAKES else [*stakes[: _MOST_STAKES - 1], stakes[-1]]


def _handed_over(rules: Rules, terms: BetRules, stake: int, line: str, pay: Pay) -> str:
    wager = winner(rules, terms, stake, line, pay)
    if wager.is_for_the_floor:
        return _("Call the floor")
    if rules.max_pay and not wager.collected and wager.net >= rules.max_pay:
        # Translators: a payout that is limited to this amount.
        return _("Up to {most}").format(most=rules.money(rules.max_pay))
    return rules.money(wager.handed_over)


def common_pays(game: Game) -> list[Passage]:
    rules, passages = game.rules, []
    for terms in rules.bets:
        bet, stakes = SIDE_BETS[terms.id], common_stakes(rules, rules.limits_paid_on(terms))
        rows = tuple(
            (
                _("{hand}, {pay}").format(
                    hand=bet.line_title(line), pay=pay_text(pay, rules.currency)
                ),
                *(_handed_over(rules, terms, stake, line, pay) for stake in stakes),
            )
            for line, pay in terms.pays
        )
        # Translators: heads a row of amounts, one for each column.
        header = (_("On a bet of"), *map(rules.money, stakes))
        passages.append(Passage(bet_title(terms), (bet_notes(game, terms),), header, rows))
    return passages
