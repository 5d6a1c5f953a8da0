"""The words on a table's placard."""

from trainer.engine.bets import SIDE_BETS
from trainer.engine.explaining import bet_title
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.rules.house import BetRules, Limits, Rules
from trainer.engine.words import sentences
from trainer.language import _


def limits_text(rules: Rules, limits: Limits) -> str:
    if limits.low == limits.high:
        return rules.money(limits.low)
    return _("{low} to {high}").format(low=rules.money(limits.low), high=rules.money(limits.high))


def limits_sentence(rules: Rules, limits: Limits) -> str:
    return _("The limits are {limits}.").format(limits=limits_text(rules, limits))


def cap_note(*bets: BetRules) -> str:
    """Follows an edge or a value, since those are worked out as if no pay were capped."""
    return _("That is before the cap.") if any(terms.max_pay for terms in bets) else ""


def cap_rule(rules: Rules, terms: BetRules) -> str:
    if terms.max_pay is None:
        return ""
    return _("Pays at most {most}.").format(most=rules.money(terms.max_pay))


def what_it_looks_at(terms: BetRules) -> str:
    return SIDE_BETS[terms.id].looks_at.format(bet=bet_title(terms))


def bet_notes(game: Game, terms: BetRules) -> str:
    """The small print under a pay table."""
    glosses = SIDE_BETS[terms.id].glosses
    notes = [*dict.fromkeys(_(glosses[line]) for line in dict(terms.pays) if line in glosses)]
    if not terms.staked:
        notes.append(words_for(game).free_bonus_rule())
    elif terms.follows_ante:
        notes += [_("Equals the Ante."), _("Lost on a fold.")]
    else:
        notes.append(_("Lost on a fold.") if terms.forfeit_on_fold else _("Stands after a fold."))
        if game.allows_bets_alone and not terms.alone:
            notes.append(_("Not to be bet alone."))
    if terms.staked and terms.limits != game.rules.limits:
        notes.append(limits_sentence(game.rules, terms.limits))
    return sentences(*notes, cap_rule(game.rules, terms))
