"""Buy-ins, change and colour-ups, against dealing practice and the oracle."""

from random import Random

import pytest

from tests import oracle
from tests.dealer import Dealer
from tests.house import document_of, every_kind_of_house, house
from trainer.engine.cash import clean_buy_in, clean_change, needs_the_floor, notes_for, spread
from trainer.engine.tray import chip_worth, tray
from trainer.language import speaking
from trainer.storage.catalogues import catalogue_for
from trainer.training.course.curriculum import curriculum
from trainer.training.drills import DRILLS
from trainer.training.drills.cash import buy_in_question, change_question
from trainer.training.drills.colour_up import colour_up_question
from trainer.training.games.mistakes import mistake_title
from trainer.training.model.answers import CutChips, Paid
from trainer.training.model.question import Question
from trainer.training.skills.dealing.staking import StakeLevel

POKER, TEN_UP = house("poker"), house("poker", {"table.min": 10})
VALUES = {"white": 1, "red": 5, "green": 25, "black": 100, "purple": 500}
YEN = house("poker", {"table.min": 1000, "table.max": 50_000, "table.currency": "¥"})
HOUSES = [*every_kind_of_house(), YEN]


def chips(**counts):
    return tuple(
        chip_worth(POKER.rules, VALUES[colour] * 100)
        for colour, count in counts.items()
        for _ in range(count)
    )


def cash(*notes):
    return Question("cash", notes=tuple(note * 100 for note in notes))


def leaving(**counts):
    return colour_up_question(POKER, chips(**counts))


def mark(question, game=POKER, **cut):
    return DRILLS[question.drill].mark(game, question, CutChips(chips(**cut)))


@pytest.mark.parametrize(
    ("game", "question", "cut", "is_clean"),
    [
        (POKER, cash(100), {"green": 3, "red": 5}, True),
        (POKER, cash(100), {"red": 20}, True),
        (POKER, cash(100), {"green": 4}, False),
        (POKER, cash(20), {"red": 4}, True),  # as many as the cash allows
        (POKER, cash(20, 20), {"green": 1, "red": 3}, False),
        (POKER, cash(20, 20, 5), {"green": 1, "red": 3, "white": 5}, False),
        (POKER, cash(50), {"green": 1, "red": 4, "white": 5}, True),
        (TEN_UP, cash(100), {"green": 3, "red": 5}, False),
        (TEN_UP, cash(100), {"green": 2, "red": 10}, True),
        (POKER, change_question(POKER, *chips(black=1)), {"green": 3, "red": 5}, True),
        (POKER, change_question(POKER, *chips(black=1)), {"black": 1}, False),
        (POKER, leaving(green=5, red=7), {"black": 1, "green": 2, "red": 2}, True),
        (POKER, leaving(green=5, red=7), {"green": 6, "red": 2}, False),
    ],
)
def test_the_right_total_is_right_and_is_also_clean_or_not(game, question, cut, is_clean):
    verdict = mark(question, game, **cut)
    assert (verdict.grade.is_right, verdict.is_untidy, verdict.cost) == (True, not is_clean, 0)


@pytest.mark.parametrize(
    ("question", "cut", "mistake"),
    [
        (cash(100, 100), {"green": 10}, "fours-cut-in-fives"),
        (leaving(green=15), {"black": 3}, "fours-cut-in-fives"),
        (leaving(green=8, red=7), {"black": 2}, "colour-left-out"),
        (cash(*[20] * 6), {"red": 20}, "note-miscounted"),
        (cash(50, 20, 20), {"red": 12}, "notes-all-alike"),
        (cash(100), {"black": 1}, "too-few-minimum-bets"),
        (leaving(red=20), {"green": 4}, "not-the-fewest-chips"),
        (cash(100), {"white": 3}, ""),
        (cash(50, 50, 50, 50), {"green": 10}, ""),  # two slips fit, so neither is named
    ],
)
def test_each_slip_is_named(question, cut, mistake):
    verdict = mark(question, **cut)
    assert (verdict.mistake, bool(verdict.diagnosis)) == (mistake, bool(mistake))
    assert not mistake or mistake_title(mistake) != mistake


@pytest.mark.parametrize(("language", "due"), [("es", "A entregar"), ("zh", "应给")])
def test_chips_for_cash_are_not_called_winnings(language, due):
    with speaking(catalogue_for(language)):
        [spot] = mark(cash(20), red=1).scene.spots
    assert spot.comparison.better_note.startswith(due)


def test_the_floor_is_called_from_a_hundred_up():
    assert [needs_the_floor(cents) for cents in (9999, 10_000)] == [False, True]
    assert "floor" not in mark(cash(50, 20), red=14).why
    assert "floor" not in mark(change_question(POKER, *chips(purple=1)), red=1).why


@pytest.mark.parametrize(
    ("question", "steps"),
    [
        (cash(100, 100), ["Spread", "Changing two hundred", "floor", "prove", "hand", "drop"]),
        (change_question(POKER, *chips(green=1)), ["Cheque change", "prove", "hand", "tray"]),
        (leaving(red=9), ["Colour coming in", "Count", "highest", "floor", "hand over"]),
    ],
)
def test_the_verdict_gives_the_call_and_the_order(question, steps):
    why = mark(question, red=1).why
    assert sorted(steps, key=why.index) == steps


def test_notes_are_the_currencys_own_and_lie_in_columns_of_five():
    assert spread(notes_for(house("poker-uk").rules, 32_000)) == [(5000,) * 5, (5000,), (2000,)]
    assert notes_for(POKER.rules, 20_000) == (10_000, 10_000)
    for cents in (750, 13_700, 10**9):
        assert sum(notes_for(POKER.rules, cents)) == cents


def test_both_drills_are_taught_after_paying():
    drills = list(dict.fromkeys(skill.drill for skill in curriculum(POKER, strategy=False)))
    assert drills.index("check") < drills.index("cash") < drills.index("colour-up")


def bets_that_the_cash_allows(game, cents):
    values, low = [chip.value for chip in tray(game.rules).chips], game.rules.limits.low
    return max(n for n in range(6) if oracle.fewest_chips(values, cents - n * low) is not None)


@pytest.mark.parametrize("game", HOUSES)
def test_the_chips_shown_as_clean_are_clean_in_every_house(game):
    rng, in_tray = Random(3), [chip.value for chip in tray(game.rules).chips]
    for drill in (DRILLS["cash"], DRILLS["colour-up"]):
        assert drill.skills(game)
        for skill, level in ((s, level) for s in drill.skills(game) for level in StakeLevel):
            question = skill.deal(rng, level)
            due = Dealer(game).answer(question)
            assert drill.skill_of(game, question) == skill.id
            assert not drill.mark(game, question, Paid(due.cents + 1)).grade.is_right
            shown = drill.mark(game, question, due).scene.spots[0].paid
            verdict, values = drill.mark(game, question, CutChips(shown)), [c.value for c in shown]
            assert (verdict.grade.is_right, verdict.is_untidy) == (True, False)
            assert set(values) <= set(in_tray)
            if drill.id == "cash":
                made = oracle.minimum_bets(document_of(game), values)
                assert made == bets_that_the_cash_allows(game, due.cents)
            else:
                assert len(values) == oracle.fewest_chips(in_tray, due.cents) < len(question.chips)


@pytest.mark.parametrize("game", HOUSES)
def test_any_chips_are_judged_as_the_oracle_counts_their_bets(game):
    rng, rules = Random(4), game.rules
    for _ in range(10):
        cut = tuple(rng.choices(tray(rules).chips[:4], k=rng.randint(1, 10)))
        values = [chip.value for chip in cut]
        verdict = DRILLS["cash"].mark(game, buy_in_question(game, sum(values)), CutChips(cut))
        made = oracle.minimum_bets(document_of(game), values)
        assert verdict.grade.is_right
        assert verdict.is_untidy == (made < bets_that_the_cash_allows(game, sum(values)))
        assert sum(chip.value for chip in clean_buy_in(rules, sum(values))) == sum(values)
    for chip in tray(rules).chips:
        assert sum(each.value for each in clean_change(rules, chip)) == chip.value
