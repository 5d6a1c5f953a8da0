"""Reading matter, written out from a house's rules."""

from collections import defaultdict
from fractions import Fraction
from functools import partial
from random import Random

from msgspec import Struct

from trainer.engine.bets import SIDE_BETS
from trainer.engine.cards import Cards
from trainer.engine.chips import smallest_chip
from trainer.engine.game import Game, Hand
from trainer.engine.rules.house import BetRules
from trainer.engine.settlement import pay_on
from trainer.engine.solver.solver import solve
from trainer.engine.words import percent
from trainer.training.dealing.hands import deal_hand
from trainer.training.study.advice_wording import LABELS, chart_sentence
from trainer.training.study.placard import before_cap, bet_notes, limits_text, pay_text

_COMMON_MULTIPLES = (1, 2, 3, 4, 5, 10, 15, 20)
_MOST_STAKES = 7


class Passage(Struct, frozen=True):
    title: str
    paragraphs: tuple[str, ...] = ()
    header: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()


def house_passage(game: Game) -> Passage:
    limits = f"Limits {limits_text(game.rules, game.rules.limits)}. Ante and Play pay 1 to 1."
    return Passage("These rules", (game.basics, " ".join((*game.house_rules(), limits))))


def _is_a_plain(game: Game, kind: str, hand: Hand) -> bool:
    """Not one that a pay table may call by another name, such as a mini royal."""
    bets = (
        bet for bet in SIDE_BETS.values() if bet.game == game.rules.game and not bet.sees_dealer
    )
    return hand.kind == kind and not any(bet.line(hand, ()) in bet.fallbacks for bet in bets)


def rankings(game: Game) -> list[tuple[Cards, str, str]]:
    """An example of each kind of hand, best first, with its name and its chance."""
    rng, ways = Random(2), defaultdict[str, int](int)
    for shape in game.shapes():
        ways[shape.hand.kind] += shape.ways
    found = []
    for kind in reversed(game.kinds):
        hand = deal_hand(game, rng, partial(_is_a_plain, game, kind))
        chance = _chance(Fraction(ways[kind], sum(ways.values())))
        found.append(
            (
                hand.cards,
                kind.replace("_", " ").capitalize(),
                f"{game.explain_hand(hand)} Chance: {chance}.",
            )
        )
    return found


def _chance(share: Fraction) -> str:
    return f"1 in {float(1 / share):,.{0 if share < 0.1 else 1}f} ({percent(share, 3)})"


def pay_tables(game: Game) -> list[Passage]:
    passages = []
    for terms in game.rules.bets:
        bet = SIDE_BETS[terms.id]
        chances = bet.paid_chances(game, terms)
        notes = [f"It looks at {bet.looks_at}.", *bet_notes(game.rules, terms)]
        notes += [
            f"House edge {percent(bet.edge(game, terms), 2)}{before_cap(terms)}."
        ] * terms.staked
        rows = tuple(
            (bet.lines[line], pay_text(pay), _chance(chances[line])) for line, pay in terms.pays
        )
        passages.append(Passage(bet.title, (" ".join(notes),), ("Hand", "Pays", "Chance"), rows))
    return passages or [
        Passage("No side bets", ("Under these rules there is only the Ante and the Play.",))
    ]


def _common_stakes(game: Game, terms: BetRules) -> list[int]:
    limits = game.rules.limits if SIDE_BETS[terms.id].rides_on_ante else terms.limits
    step = max(limits.low, 5 * smallest_chip(game.rules))
    stakes = sorted({limits.low, *(step * n for n in _COMMON_MULTIPLES if step * n in limits)})
    return [*stakes[: _MOST_STAKES - 1], *stakes[_MOST_STAKES - 1 :][-1:]]


def common_pays(game: Game) -> list[Passage]:
    money, passages = game.rules.money, []
    for terms in game.rules.bets:
        bet, stakes = SIDE_BETS[terms.id], _common_stakes(game, terms)
        rows = tuple(
            (
                f"{bet.lines[line]}, {pay_text(pay)}",
                *(money(pay_on(terms, stake, pay)) for stake in stakes),
            )
            for line, pay in terms.pays
        )
        notes = " ".join(bet_notes(game.rules, terms))
        passages.append(Passage(bet.title, (notes,), ("On a stake of", *map(money, stakes)), rows))
    return passages


def _chart(game: Game) -> Passage:
    return Passage("The player's chart", (" ".join(map(chart_sentence, solve(game).chart)),))


def strategy(game: Game) -> list[Passage]:
    solver = solve(game)
    edge = f"With perfect play the house edge is {percent(solver.house_edge, 2)} of the Ante"
    edge += f"{before_cap(*game.rules.unstaked_bets)}."
    edge += " The player has the advantage." * (solver.house_edge < 0)
    chart = Passage("The chart", (*map(chart_sentence, solver.chart), edge))
    if not solver.chart_cost:
        return [
            chart,
            Passage("Exceptions", ("None: under these rules the chart is perfect play.",)),
        ]
    cost = (
        f"Ignoring every exception costs {percent(solver.chart_cost, 5)} of an Ante a hand, so the "
        "trainer accepts the chart's answer as well."
    )
    return [
        chart,
        Passage(
            "Exceptions", (cost,), ("Hand", "Chart", "Exact", "Gain, of an Ante"), _exceptions(game)
        ),
    ]


def _exceptions(game: Game) -> tuple[tuple[str, ...], ...]:
    solver, rows = solve(game), []
    for line in solver.chart:
        for entry in (entry for entry in solver.valued if entry.situation.up == line.up):
            hand, choices = entry.situation.hand, game.choices
            charted, best = line.band(hand).choice, max(entry.nets)
            if gain := best - entry.nets[choices.index(charted)]:
                share = Fraction(gain, entry.live * game.rules.limits.low)
                where = f", {line.title.lower()}" if line.up else ""
                exact = LABELS[choices[entry.nets.index(best)]]
                rows.append(
                    (game.shape_name(hand) + where, LABELS[charted], exact, percent(share, 2))
                )
    return tuple(rows)


def pocket_card(game: Game) -> list[Passage]:
    return [house_passage(game), *common_pays(game), _chart(game)]
