"""The words on a table's placard."""

from trainer.engine.bets import SIDE_BETS
from trainer.engine.rules import BetRules, Limits, Rules


def pay_text(pay: int) -> str:
    return f"{pay:,} to 1"


def limits_text(rules: Rules, limits: Limits) -> str:
    return f"{rules.money(limits.low)} to {rules.money(limits.high)}"


def bet_notes(rules: Rules, terms: BetRules) -> list[str]:
    """The small print under a pay table."""
    if not terms.staked:
        notes = ["Paid on the Ante, win or lose."]
    elif SIDE_BETS[terms.id].rides_on_ante:
        notes = ["Equals the Ante. Lost on a fold."]
    else:
        notes = ["Lost on a fold." if terms.forfeit_on_fold else "Stands after a fold."]
    if terms.staked and terms.limits != rules.limits:
        notes.append(f"Limits {limits_text(rules, terms.limits)}.")
    if terms.max_pay is not None:
        notes.append(f"Pays at most {rules.money(terms.max_pay)}.")
    return notes
