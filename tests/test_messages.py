"""What a translator needs of the messages in the source."""

import ast
from gettext import NullTranslations
from pathlib import Path
from string import Formatter

import pytest
from msgspec.structs import replace

import trainer
from tests.house import house
from tests.test_rewording import Reworded
from trainer.engine.words import as_sentence, labelled, listed, sentences
from trainer.language import speaking, use_catalogue
from trainer.storage.rules.library import BUILT_IN
from trainer.training.drills.cash_wording import buy_in_call

TRANSLATING = {"_", "ngettext", "pgettext"}
MARKING = {"N_", "Translated"}


@pytest.fixture(scope="module")
def modules():
    paths = Path(trainer.__file__).parent.rglob("*.py")
    return {path: ast.parse(path.read_text("utf-8")) for path in paths}


def calls_to(names, nodes):
    return [n for n in nodes if isinstance(n, ast.Call) and getattr(n.func, "id", "") in names]


def run_on_import(node):
    yield node
    is_function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
    for child in [node.args] if is_function else ast.iter_child_nodes(node):
        yield from run_on_import(child)


def placeholders(call):
    texts = (each.value for each in call.args if isinstance(each, ast.Constant))
    return [name for text in texts for _, name, *_ in Formatter().parse(text) if name is not None]


def test_nothing_is_translated_before_the_language_is_chosen(modules):
    early = [
        f"{path}:{call.lineno}"
        for path, module in modules.items()
        for call in calls_to(TRANSLATING, run_on_import(module))
    ]
    assert early == []


def test_every_message_is_written_whole_with_named_placeholders(modules):
    faulty = [
        f"{path}:{call.lineno}"
        for path, module in modules.items()
        for call in calls_to(TRANSLATING | MARKING, ast.walk(module))
        if isinstance(call.args[0], ast.JoinedStr | ast.BinOp)
        or not all(name.isidentifier() for name in placeholders(call))
    ]
    assert faulty == []


class SomeChinese(NullTranslations):
    def gettext(self, message):
        return {
            "{first} and {last}": "{first}和{last}",
            "{label}: {value}": "{label}：{value}",
            "{sentence}.": "{sentence}。",
        }[message]

    def pgettext(self, context, message):
        return {
            ", ": "、",
            "{first} {second}": "{first}{second}",
            "en": "zh",
            "1,234.5": "1,234.5",
            "Changing {amount}": "兑换{amount}",
        }[message]


@pytest.fixture
def chinese():
    use_catalogue(SomeChinese())


def test_punctuation_comes_from_the_catalogue(chinese):
    hands = as_sentence(labelled("牌型", listed(["对子", "同花", "顺子"])))
    assert sentences(hands, as_sentence("弃牌")) == "牌型：对子、同花和顺子。弃牌。"


def test_a_translated_call_gives_its_amount_in_figures(chinese):
    assert buy_in_call(24500) == "兑换245"


@pytest.mark.parametrize("rules_id", BUILT_IN)
def test_a_built_in_name_is_translated_and_a_houses_own_is_not(rules_id):
    rules = house(rules_id).rules
    with speaking(Reworded()):
        assert rules.title == "※"
        assert replace(rules, name="Table").title == "Table"
