from random import Random

import pytest

from tests.house import GONE, house
from trainer.engine.chips import Chip, ChipSet, Colour, worth
from trainer.engine.tray import tray


def chip_set(*values):
    return ChipSet(tuple(map(Chip, values, Colour)))


def in_tray(rules, changes=None):
    return [chip.value / 100 for chip in tray(house(rules, changes).rules).chips]


@pytest.mark.parametrize("seed", range(30))
def test_the_fewest_chips_and_rounding_agree_with_trying_every_amount(seed):
    rng = Random(seed)
    values = sorted(rng.sample(range(1, 60), rng.randint(2, 5)))
    chips, fewest = chip_set(*values), {0: 0}
    for amount in range(1, 300):
        if ways := [fewest[amount - value] + 1 for value in values if amount - value in fewest]:
            fewest[amount] = min(ways)
        most = max(fewest)
        stack = chips.stack(amount)
        assert (chips.round_down(amount), worth(stack), len(stack)) == (most, most, fewest[most])


def test_the_largest_chip_is_not_always_taken_first():
    assert [chip.value for chip in chip_set(100, 250).stack(300)] == [100] * 3


def test_the_tray_holds_only_what_the_table_needs():
    assert in_tray("poker") == in_tray("poker-bonus") == [1, 5, 25, 100, 500]
    assert in_tray("poker", {"bets": GONE}) == [1, 5, 25, 100]
    assert in_tray("poker", {"table.min": 25, "table.max": 5000}) == [5, 25, 100, 500, 1000, 5000]
    assert in_tray("poker", {"table.min": 2.5})[0] == 0.25
    assert in_tray("poker", {"format": 2, "bets.pair_plus.pays.flush": "7 to 2"})[0] == 0.25
    assert in_tray("poker-uk") == [1, 5, 25, 100, 1000]
    assert in_tray("poker-uk", {"bets": GONE}) == [1, 5, 25, 100]
