"""Reading matter, written out from a house's rules."""

from collections import Counter
from fractions import Fraction
from functools import partial
from random import Random

from msgspec import Struct

from trainer.engine.bets import SIDE_BETS
from trainer.engine.cards import Cards
from trainer.engine.chips import smallest_chip
from trainer.engine.explaining import bet_title, pay_text
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.hand import Hand
from trainer.engine.rules.house import BetRules
from trainer.engine.settlement import pay_on
from trainer.engine.solver.solver import solve
from trainer.engine.wording import rank_with_article
from trainer.engine.words import percent, sentences
from trainer.language import _
from trainer.training.dealing.hands import deal_hand
from trainer.training.study.chart_wording import choice_label, whole_chart
from trainer.training.study.edge_wording import edge_of_bet, edge_of_game
from trainer.training.study.placard import bet_notes, limits_sentence, what_it_looks_at

_COMMON_MULTIPLES = (1, 2, 3, 4, 5, 10, 15, 20)
_MOST_STAKES = 7


class Passage(Struct, frozen=True):
    title: str
    paragraphs: tuple[str, ...] = ()
    header: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()


def house_passage(game: Game) -> Passage:
    words, limits = words_for(game), limits_sentence(game.rules, game.rules.limits)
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
    return [_pay_table(game, terms) for terms in game.rules.bets]


def _pay_table(game: Game, terms: BetRules) -> Passage:
    bet = SIDE_BETS[terms.id]
    chances = bet.paid_chances(game, terms)
    notes = sentences(what_it_looks_at(terms), bet_notes(game, terms), edge_of_bet(game, terms))
    rows = tuple(
        (bet.line_title(line), pay_text(pay), _chance(chances[line])) for line, pay in terms.pays
    )
    return Passage(bet_title(terms), (notes,), (_("Hand"), _("Pays"), _("Chance")), rows)


def _common_stakes(game: Game, terms: BetRules) -> list[int]:
    limits = game.rules.limits_paid_on(terms)
    step = max(limits.low, 5 * smallest_chip(game.rules))
    stakes = sorted({limits.low, *(step * n for n in _COMMON_MULTIPLES if step * n in limits)})
    return [*stakes[: _MOST_STAKES - 1], *stakes[_MOST_STAKES - 1 :][-1:]]


def common_pays(game: Game) -> list[Passage]:
    money, passages = game.rules.money, []
    for terms in game.rules.bets:
        bet, stakes = SIDE_BETS[terms.id], _common_stakes(game, terms)
        rows = tuple(
            (
                _("{hand}, {pay}").format(hand=bet.line_title(line), pay=pay_text(pay)),
                *(money(pay_on(terms, stake, pay)) for stake in stakes),
            )
            for line, pay in terms.pays
        )
        header = (_("On a stake of"), *map(money, stakes))
        passages.append(Passage(bet_title(terms), (bet_notes(game, terms),), header, rows))
    return passages


def strategy(game: Game) -> list[Passage]:
    chart, cost = (
        Passage(_("The chart"), (*whole_chart(game), edge_of_game(game))),
        solve(game).chart_cost,
    )
    if not cost:
        exact = _("There are none: under these rules the chart is perfect play.")
        return [chart, Passage(_("Exceptions"), (exact,))]
    told = _(
        "Ignoring every exception costs {cost} of an Ante a hand, so the "
        "trainer accepts the chart's answer as well."
    ).format(cost=percent(cost, 5))
    header = (_("Hand"), _("Chart"), _("Exact"), _("Gain, of an Ante"))
    return [chart, Passage(_("Exceptions"), (told,), header, _exceptions(game))]


def _exceptions(game: Game) -> tuple[tuple[str, ...], ...]:
    solver, rows = solve(game), []
    for line in solver.chart:
        for entry in (entry for entry in solver.valued if entry.situation.up == line.up):
            hand, choices = entry.situation.hand, game.choices
            charted, best = line.band(hand).choice, max(entry.nets)
            if gain := best - entry.nets[choices.index(charted)]:
                share = Fraction(gain, entry.live * game.rules.limits.low)
                cards = words_for(game).shape_name(hand)
                if line.up:
                    cards = _("{hand}, against {card}").format(
                        hand=cards, card=rank_with_article(line.up.rank)
                    )
                exact = choice_label(choices[entry.nets.index(best)])
                rows.append((cards, choice_label(charted), exact, percent(share, 2)))
    return tuple(rows)


def pocket_card(game: Game) -> list[Passage]:
    chart = Passage(_("The player's chart"), (sentences(*whole_chart(game)),))
    return [house_passage(game), *common_pays(game), chart]
