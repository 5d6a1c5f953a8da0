"""Numbers, money and odds are shown and typed as each language writes them."""

import ast
import re
from fractions import Fraction
from gettext import NullTranslations
from pathlib import Path
from random import Random

import pytest

import trainer
from tests.house import every_kind_of_house, house
from trainer.engine.errors import InputError
from trainer.engine.money import amount_to_type, format_money, parse_typed_amount
from trainer.engine.pays import MeterShare, odds, parse_typed_pay, pay_text, pay_to_type
from trainer.engine.words import percent, seconds_text
from trainer.language import LANGUAGES, speaking
from trainer.storage.catalogues import catalogue_for
from trainer.ui.features.rules.checking import FieldError, rules_of, typed_pay
from trainer.ui.features.rules.draft import Draft, as_ours

CURRENCIES = ["$", "€", "£", "￥", "kr", "kr.", "R$", "S/.", "元", "CHF"]
FLUSH = "bets.pair_plus.pays.flush"


class Spaced(NullTranslations):
    """A language that the program has never met, which parts its thousands with a space."""

    def pgettext(self, context, message):
        return "1\u202f234,5" if message == "1,234.5" else message


def in_(language):
    return speaking(Spaced() if language == "spaced" else catalogue_for(language))


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "$1,250.50|−kr 4.15|7.5%|2.5 s|3 to 2|1,000 for 1"),
        ("es", "1.250,50~$|−4,15~kr|7,5~%|2,5 s|3 a 2|1.000 por 1"),
        ("zh", "$1,250.50|−4.15~kr|7.5%|2.5秒|2赔3|1赔1,000（含本）"),
    ],
)
def test_each_language_writes_figures_its_own_way(language, expected):
    with in_(language):
        shown = [
            format_money(125_050, "$"),
            format_money(-415, "kr"),
            percent(0.075, 1),
            seconds_text(2.5).replace("\u00a0", " ").replace(" 秒", "秒"),
            pay_text(odds(Fraction(3), 2), "$"),
            pay_text(odds(Fraction(1000), includes_stake=True), "$"),
        ]
    assert shown == expected.replace("~", "\u00a0").split("|")


@pytest.mark.parametrize("language", [*LANGUAGES, "spaced"])
def test_whatever_is_shown_reads_back_the_same(language):
    rng = Random(1)
    with in_(language):
        for _ in range(2000):
            cents = rng.randint(1, 10 ** rng.randint(1, 9)) * rng.choice([1, 10, 100])
            currency = rng.choice(CURRENCIES)
            shown = format_money(cents, currency), format_money(cents, ""), amount_to_type(cents)
            assert {parse_typed_amount(text, currency=currency) for text in shown} == {cents}
            wins = Fraction(rng.randint(1, 10 ** rng.randint(1, 6)), rng.choice([1, 1, 2, 100]))
            for pay in (
                odds(wins, rng.choice([1, 1, 2, 3, 8]), includes_stake=rng.random() < 0.5),
                MeterShare(Fraction(rng.randint(1, 10_000), 10_000)),
            ):
                assert parse_typed_pay(pay_to_type(pay, currency), "it") == pay


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("shown_in", LANGUAGES)
def test_an_amount_in_another_languages_marks_keeps_its_cents(language, shown_in):
    for cents in (750, 125_050, 100_000_000, 123_456_789):
        with in_(shown_in):
            shown = format_money(cents, "$")
        with in_(language):
            assert parse_typed_amount(shown) == cents


@pytest.mark.parametrize(
    ("language", "typed", "readings"),
    [
        ("en", "1.250", "1.25.*1250"),
        ("es", "$1,250", "1,25.*1250"),
        ("zh", "１。２５０", "1.25.*1250"),
    ],
)
def test_an_amount_that_could_be_read_two_ways_is_refused(language, typed, readings):
    with in_(language), pytest.raises(InputError, match=readings):
        parse_typed_amount(typed)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("typed", ["7 50", "5²", "①", "1、5", "12.34.56", "1,23,456", "五"])
def test_what_only_resembles_an_amount_is_refused(language, typed):
    with in_(language), pytest.raises(InputError):
        parse_typed_amount(typed)


@pytest.mark.parametrize(
    ("language", "typed", "won_on_100"),
    [
        ("es", "3 a 2", 150),
        ("es", "3:2", 150),
        ("es", "6 POR 1", 500),
        ("es", "12,5a1", 1250),
        ("es", "1.000 to 1", 100_000),
        ("zh", "2赔3", 150),
        ("zh", "２ 赔 ３", 150),
        ("zh", "1赔6（含本）", 500),
        ("zh", "1赔6含本", 500),
        ("zh", "1赔12。5", 1250),
        ("zh", "3 to 2", 150),
        ("zh", "1：1", 100),
    ],
)
def test_odds_are_typed_in_the_languages_words(language, typed, won_on_100):
    with in_(language):
        assert parse_typed_pay(typed, "it").to_one * 100 == won_on_100


@pytest.mark.parametrize("typed", ["2:3", "3:2", "2：3", "3/2", "2-3"])
def test_a_bare_ratio_is_refused_where_odds_name_the_bet_first(typed):
    with in_("zh"), pytest.raises(InputError, match="2赔3"):
        parse_typed_pay(typed, "it")


def test_the_editor_takes_wide_money_and_refuses_odds_the_wrong_way_round():
    with in_("zh"):
        draft = Draft(house("poker").rules)
        draft[FLUSH] = "￥１，５００"
        assert typed_pay(draft, FLUSH).cents == 150_000
        draft[FLUSH] = "3赔2"
        with pytest.raises(FieldError, match="1赔1"):
            rules_of(draft)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_house_saves_unchanged_from_the_editor(language):
    for rules in [game.rules for game in every_kind_of_house(random=40)]:
        expected = rules_of(Draft(as_ours(rules)))
        with in_(language):
            assert rules_of(Draft(as_ours(rules))) == expected


def test_only_the_figures_module_chooses_a_numbers_marks():
    folder = Path(trainer.__file__).parent
    style = re.compile(r"\{[^{}]*:[+\d]*(,|\.\d|g\})|\}%")
    with_own_marks = {
        path.relative_to(folder).as_posix()
        for path in folder.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if (isinstance(node, ast.JoinedStr) and style.search(ast.unparse(node)[2:-1]))
        or (isinstance(node, ast.Constant) and re.search(r"\{\w+:[^}]+\}", str(node.value)))
    }
    for_programs = {
        "engine/pays.py",
        "engine/rules/section.py",
    }
    assert with_own_marks == {"engine/figures.py", *for_programs}
