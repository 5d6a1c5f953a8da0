"""When envy is due, and when it only looks so."""

from collections.abc import Iterator
from functools import partial
from random import Random

from trainer.engine.bets import SIDE_BETS
from trainer.engine.explaining import wager_title
from trainer.engine.game import Game
from trainer.engine.outcomes import Outcome
from trainer.engine.poker.hands import HIGH_CARD
from trainer.engine.rules.house import BetRules
from trainer.engine.settlement import Settlement
from trainer.engine.stakes import ENVY
from trainer.engine.words import labelled, sentences
from trainer.language import _
from trainer.training.drills.cases.wager_case import Hands, WagerCase
from trainer.training.skills.dealing.hands import deal_hand, live_dealer

_OWN_HAND = f"{ENVY}-own-hand"


def envy_cases(game: Game, terms: BetRules) -> Iterator[WagerCase]:
    bet = SIDE_BETS[terms.id]
    envy = wager_title(game.rules, ENVY)
    for line, cents in reversed(terms.envy):
        lesson = _(
            "When one seat has it, pay {amount} to every other seat that is still in the "
            "progressive."
        )
        lesson = lesson.format(amount=game.rules.money(cents))
        meaning = bet.line_meaning(line, terms.suit)
        yield WagerCase(
            f"{ENVY}-{line}",
            ENVY,
            labelled(envy, bet.line_title(line)),
            sentences(_("Envy is a bonus for another player's hand."), meaning, lesson),
            Outcome.WIN,
            partial(_hands, game, terms, line, False),
            facts=(cents, terms.suit if line in bet.rare_lines else ""),
        )
    if terms.envy:
        yield WagerCase(
            _OWN_HAND,
            ENVY,
            labelled(envy, _("The winner's own seat")),
            _(
                "Envy is a bonus for the other players when one player has a top progressive "
                "hand. The player with that hand gets no envy for it."
            ),
            Outcome.LOSE,
            partial(_hands, game, terms, terms.envy[-1][0], True),
            facts=(),
        )


def envy_case_of(game: Game, settlement: Settlement) -> str:
    terms = game.rules.progressive
    assert terms is not None
    bet = SIDE_BETS[terms.id]
    lines = (
        bet.listed_as(bet.line(other, (), terms.suit), dict(terms.envy))
        for other in settlement.others
    )
    return next((f"{ENVY}-{line}" for line in lines if line), _OWN_HAND)


def _hands(game: Game, terms: BetRules, line: str, is_own: bool, rng: Random) -> Hands:
    earning = SIDE_BETS[terms.id].example(game, line, rng, terms.suit)
    plain = deal_hand(game, rng, lambda h: game.qualifies(h) and h.kind == HIGH_CARD, earning).cards
    dealer = live_dealer(game, rng, earning + plain)
    return (earning, dealer, plain) if is_own else (plain, dealer, earning)
