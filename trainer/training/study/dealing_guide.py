"""How a round is dealt and settled under a house's rules, to be read."""

from collections.abc import Iterator

from trainer.engine.explaining import wager_title
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.hand import Standing
from trainer.engine.outcomes import Outcome, Result
from trainer.engine.pays import MeterShare
from trainer.engine.phases import Phase
from trainer.engine.rules.house import Rules
from trainer.engine.stakes import ANTE, PLAY
from trainer.engine.tray import tray
from trainer.engine.words import listed, sentences
from trainer.language import N_, _
from trainer.training.study.arithmetic import chip_values, cutting_rule
from trainer.training.study.passages import Passage, house_passage
from trainer.training.study.placard import bet_notes, round_cap_rule, what_it_looks_at

_ACTIONS = {Outcome.WIN: N_("Pay 1 to 1"), Outcome.PUSH: N_("Push"), Outcome.LOSE: N_("Take")}
_STANDINGS = {
    Standing.MISSES_BUT_NOT_LOWER: N_("You do not qualify, and the player is not higher"),
    Standing.DEALER_MISSES: N_("You do not qualify"),
    Standing.PLAYER_HIGHER: N_("You qualify, and the player is higher"),
    Standing.TIE: N_("You qualify, and the hands tie"),
    Standing.DEALER_HIGHER: N_("You qualify, and you are higher"),
}
_BEST_HAND_STANDINGS = {
    Standing.DEALER_MISSES: N_("The player has {hand}, and you do not qualify"),
    Standing.TIE: N_("The player has {hand}, and so do you"),
}
_STEPS = {
    Phase.BETS: N_("Check the bets, call “no more bets”, and deal from your left, yourself last."),
    Phase.FOLDS: N_(
        "Seats play or fold. Take each folded Ante, and any side bet that a fold loses."
    ),
    Phase.CALL: N_("Turn your cards, call your hand, and say whether it qualifies."),
    Phase.SETTLE: N_("Settle from your right to your left, finishing each seat before the next."),
}


_STEPS_FROM_THE_RIGHT = {
    Phase.BETS: N_("Check the bets, call “no more bets”, and deal from your right, yourself last."),
    Phase.SETTLE: N_("Settle from your left to your right, finishing each seat before the next."),
}


def dealing_guide(game: Game) -> list[Passage]:
    manual = _("This is common practice. Your house's own manual comes first.")
    a_round = Passage(_("A round"), (*steps_of_a_round(game), manual))
    notes = tuple(filter(None, map(str.strip, game.rules.notes.splitlines())))
    return [
        *([Passage(_("Your house's notes"), notes)] if notes else []),
        *(house_passage(game), a_round, _settling(game), _large_pays(game.rules)),
        *(_chips(game.rules), _trouble(game)),
    ]


def steps_of_a_round(game: Game) -> list[str]:
    worded = _STEPS | (_STEPS_FROM_THE_RIGHT if game.rules.deals_from_right else {})
    steps = [_(worded[phase]) for phase in game.phases if phase in worded]
    if progressive := game.rules.progressive:
        steps.insert(1, _("Before the first card, lock the progressive and collect its chips."))
        if progressive.envy:
            steps.append(
                _("Pay any envy, after the last seat. The hand that earns it stays face up.")
            )
    return [f"{number}. {step}" for number, step in enumerate(steps, 1)]


def _actions(result: Result) -> tuple[str, str]:
    if result.void:
        return _("Return"), _("None yet")
    return _(_ACTIONS[result.ante]), _(_ACTIONS[result.play])


def _showdowns(game: Game) -> Iterator[tuple[str, str, str]]:
    """Where the best hand has a rule of its own, that comes first."""
    hands = sorted((shape.hand for shape in game.shapes()), key=lambda hand: hand.strength)
    plain, best = hands[0], hands[-1]
    for standing, case in _BEST_HAND_STANDINGS.items():
        if (result := game.result(best, standing)) != game.result(plain, standing):
            yield _(case).format(hand=words_for(game).name(best)), *_actions(result)
    for standing, case in _STANDINGS.items():
        if standing is not Standing.MISSES_BUT_NOT_LOWER or game.compares_after_a_miss:
            yield _(case), *_actions(game.result(plain, standing))


def _settling(game: Game) -> Passage:
    sides = (
        sentences(what_it_looks_at(terms), _("Who won does not matter."), bet_notes(game, terms))
        for terms in game.rules.bets
    )
    paying = _("A winning stake stays where it is, and the pay goes beside it.")
    if order := game.rules.settle_order:
        wagers = listed(wager_title(game.rules, wager) for wager in order)
        paying = sentences(
            paying, _("This house settles in this order: {wagers}.").format(wagers=wagers)
        )
    header = (_("The first line that fits"), *(wager_title(game.rules, w) for w in (ANTE, PLAY)))
    rows = ((_("The player folds"), _("Take"), _("None")), *_showdowns(game))
    return Passage(_("Settling a seat"), (paying, *sides), header, rows)


def _large_pays(rules: Rules) -> Passage:
    floor = _("A pay of {amount} or more is cut out, and waits for the floor's approval.")
    assumed = "" if rules.floor_from else _("That amount is our assumption: ask what yours is.")
    told = [sentences(floor.format(amount=rules.money(rules.approval_from)), assumed)]
    if rules.max_pay:
        order = _(
            "Pay its wins in full from the smallest up. The one that crosses the cap gets what "
            "is left, and any after it keep only their stakes."
        )
        told.append(sentences(round_cap_rule(rules), order))
    if any(isinstance(pay, MeterShare) for t in rules.bets for pay in dict(t.pays).values()):
        told.append(_("A share of the meter never comes from the tray: call the floor."))
    return Passage(_("Large pays"), tuple(told))


def _chips(rules: Rules) -> Passage:
    chips, stacking = tray(rules).chips, _("A mixed bet has its highest chip at the bottom.")
    return Passage(
        _("Chips"), (sentences(chip_values(rules, chips), stacking, cutting_rule(chips)),)
    )


def _trouble(game: Game) -> Passage:
    cases = [
        _(
            "A bet outside the limits: have it corrected before you deal. "
            "Once accepted, it is settled in full."
        ),
        _("A Play of the wrong amount: have it corrected before you turn your cards."),
        _(
            "Two or four cards in a hand: call the floor. That hand is void, "
            "or the whole round if it is yours."
        ),
        _("A player's card exposed in the deal: play goes on, though houses differ."),
    ]
    if game.decks == 1:
        cases.append(_("The same card showing twice: call the floor before you settle that hand."))
    return Passage(_("When something is wrong"), tuple(cases))


def settling_direction(rules: Rules) -> str:
    return _((_STEPS_FROM_THE_RIGHT if rules.deals_from_right else _STEPS)[Phase.SETTLE])
