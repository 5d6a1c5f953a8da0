"""Reading matter, written out from a house's rules."""

from collections import Counter
from fractions import Fraction
from functools import partial
from random import Random

from msgspec import Struct

from trainer.engine.bets import SIDE_BETS
from trainer.engine.cards import Cards
from trainer.engine.explaining import bet_title
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.hand import Hand
from trainer.engine.pays import pay_text
from trainer.engine.rules.house import BetRules
from trainer.engine.stakes import ENVY
from trainer.engine.words import percent, sentences
from trainer.language import _
from trainer.training.dealing.hands import deal_hand
from trainer.training.study.edge_wording import edge_of_bet
from trainer.training.study.placard import (
    bet_notes,
    pay_tables_of,
    table_notes,
    what_it_looks_at,
)


class Passage(Struct, frozen=True):
    title: str
    paragraphs: tuple[str, ...] = ()
    header: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()


def house_passage(game: Game) -> Passage:
    words, limits = words_for(game), table_notes(game.rules)
    chosen = sentences(*words.house_rules(), limits, _("The Ante and the Play pay 1 to 1."))
    return Passage(_("These rules"), (words.basics, chosen))


def _is_a_plain(game: Game, kind: str, hand: Hand) -> bool:
    """Not one that a pay table may call by another name, such as a mini royal."""
    bets = (
        bet for bet in SIDE_BETS.values() if bet.game == game.rules.game and not bet.sees_dealer
    )
    return hand.kind == kind and not any(bet.line(hand, ()) in bet.fallbacks for bet in bets)


def rankings(game: Game) -> list[tuple[Cards, str, str]]:
    """An example of each kind of hand, best first, with its name and its chance."""
    rng, ways, words = Random(2), Counter[str](), words_for(game)
    for shape in game.shapes():
        ways[shape.hand.kind] += shape.ways
    found = []
    for kind in reversed(game.kinds):
        hand = deal_hand(game, rng, partial(_is_a_plain, game, kind))
        chance = _("Chance: {chance}.").format(chance=_chance(Fraction(ways[kind], ways.total())))
        about = sentences(words.explain_hand(hand), chance)
        found.append((hand.cards, words.kind_title(kind), about))
    return found


def _chance(share: Fraction) -> str:
    count = f"{float(1 / share):,.{0 if share < 0.1 else 1}f}"
    return _("1 in {count} ({share})").format(count=count, share=percent(share, 3))


def pay_tables(game: Game) -> list[Passage]:
    if not game.rules.bets:
        only = _("Under these rules there is only the Ante and the Play.")
        return [Passage(_("No side bets"), (only,))]
    return [*(_pay_table(game, terms) for terms in game.rules.bets), *envy_passages(game)]


def envy_passages(game: Game) -> list[Passage]:
    return [
        Passage(table.title, (table.notes,), (_("Hand"), _("Pays")), tuple(table.lines.values()))
        for table in pay_tables_of(game)
        if table.wager == ENVY
    ]


def _pay_table(game: Game, terms: BetRules) -> Passage:
    bet = SIDE_BETS[terms.id]
    chances = bet.paid_chances(game, terms)
    notes = sentences(what_it_looks_at(terms), bet_notes(game, terms), edge_of_bet(game, terms))
    rows = tuple(
        (bet.line_title(line), pay_text(pay, game.rules.currency), _chance(chances[line]))
        for line, pay in terms.pays
    )
    return Passage(bet_title(terms), (notes,), (_("Hand"), _("Pays"), _("Chance")), rows)
