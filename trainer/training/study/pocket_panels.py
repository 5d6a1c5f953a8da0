"""Every word and picture on the pocket card, in the language in use when it is printed."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from trainer.engine.bets import SIDE_BETS
from trainer.engine.cards import Card
from trainer.engine.explaining import bet_title
from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.money import UNIT
from trainer.engine.pays import Pay, pay_text
from trainer.engine.rules.house import BetRules, Limits, Rules
from trainer.engine.settlement import winner
from trainer.engine.tray import tray
from trainer.engine.words import sentences
from trainer.language import _
from trainer.training.drills.arithmetic import chip_values
from trainer.training.drills.strategy.chart_wording import whole_chart
from trainer.training.games import teaching_for
from trainer.training.model.calls import settling_direction
from trainer.training.model.figures import Group, Row, high_first
from trainer.training.model.placard import bet_notes, table_notes
from trainer.training.study.passages import Passage, envy_passages
from trainer.training.study.pay_tables import conditions, line_example
from trainer.training.study.round import round_steps
from trainer.training.study.settling import qualifying_section

PANELS = 8  # on one sheet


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


class PocketPanel(Struct, frozen=True):
    passage: Passage
    picture: Row = ()
    examples: tuple[tuple[Card | None, ...], ...] = ()  # a hand for each row of the passage


def pocket_panels(game: Game, day: str) -> list[PocketPanel]:
    """Returns the panels: the cover, one for every bet, then what else there is room for."""
    panels = [_cover(game, day), _main_bets(game), *_side_bets(game)]
    spare = list(_if_there_is_room(game))
    notes = [PocketPanel(Passage(_("My notes")))] * PANELS
    return [*panels, *[*spare, *notes][: -len(panels) % PANELS]]


def _cover(game: Game, day: str) -> PocketPanel:
    words = words_for(game)
    hands = teaching_for(game).hands_at_a_glance(game)
    dated = sentences(_("Printed on {date}.").format(date=day), _("Red suits are drawn hollow."))
    return PocketPanel(Passage(game.rules.title, (dated, words.basics)), tuple(hands))


def _main_bets(game: Game) -> PocketPanel:
    how = _(
        "The Ante is bet before the deal. After seeing the cards, the player folds and loses "
        "it, or makes the Play bet."
    )
    paragraphs = (
        sentences(how, _("The Ante and the Play pay 1 to 1.")),
        sentences(*words_for(game).house_rules(), table_notes(game.rules)),
    )
    edge = (Group(each.title, each.rows[0][0].cards) for each in qualifying_section(game).figures)
    return PocketPanel(Passage(_("The Ante and the Play"), paragraphs), tuple(edge))


def _side_bets(game: Game) -> Iterator[PocketPanel]:
    for terms, pays in zip(game.rules.bets, common_pays(game), strict=True):
        examples = (_cards_that_count(line_example(game, terms, line)) for line, _pay in terms.pays)
        passage = replace(pays, paragraphs=(sentences(*conditions(game, terms)),))
        yield PocketPanel(passage, examples=tuple(examples))
    yield from map(PocketPanel, envy_passages(game))


def _cards_that_count(row: Row) -> tuple[Card | None, ...]:
    """Returns all the cards, the player's first, or just the best five if those are what count."""
    if row[0].counting is None:
        return tuple(card for group in row for card in group.cards)
    five = (group.cards[index] for group in row for index in group.counting or ())
    return high_first(tuple(filter(None, five)))


def _if_there_is_room(game: Game) -> Iterator[PocketPanel]:
    steps = (
        _("{number}. {title}").format(number=number, title=step.title)
        for number, step in enumerate(round_steps(game), 1)
    )
    order = ("\n".join(steps), settling_direction(game.rules))
    yield PocketPanel(Passage(_("The order of a round"), order))
    yield PocketPanel(Passage(_("The player's chart"), ("\n".join(whole_chart(game)),)))
    chips = (Group(piles=((chip,),)) for chip in tray(game.rules).chips)
    yield PocketPanel(
        Passage(_("Chips"), (chip_values(game.rules, tray(game.rules).chips),)), tuple(chips)
    )
