"""The words on a table's placard."""

from trainer.engine.bets import SIDE_BETS
from trainer.engine.games import game_for
from trainer.engine.rules.house import BetRules, Limits, Rules


def pay_text(pay: int) -> str:
    return f"{pay:,} to 1"


def limits_text(rules: Rules, limits: Limits) -> str:
    return f"{rules.money(limits.low)} to {rules.money(limits.high)}"


def before_cap(*bets: BetRules) -> str:
    """Follows an edge or a value, since those are worked out as if no pay were capped."""
    return " before the cap" * any(terms.max_pay is not None for terms in bets)


def bet_notes(rules: Rules, terms: BetRules) -> list[str]:
    """The small print under a pay table."""
    game = game_for(rules)
    if not terms.staked:
        notes = ["Paid on the Ante of a seat that plays, win or lose."]
        notes += ["Not in a void round."] * game.redeals
    elif SIDE_BETS[terms.id].rides_on_ante:
        notes = ["Equals the Ante. Lost on a fold."]
    else:
        notes = ["Lost on a fold." if terms.forfeit_on_fold else "Stands after a fold."]
        notes += ["Not to be bet alone."] * (game.allows_bets_alone and not terms.alone)
    if terms.staked and terms.limits != rules.limits:
        notes.append(f"Limits {limits_text(rules, terms.limits)}.")
    if terms.max_pay is not None:
        notes.append(f"Pays at most {rules.money(terms.max_pay)}.")
    glosses = SIDE_BETS[terms.id].glosses
    return [*dict.fromkeys(glosses[line] for line, _ in terms.pays if line in glosses), *notes]
