import pytest

from trainer.engine.chip_work import cut_down, is_clean
from trainer.engine.chips import Chip, ChipSet, Colour

WHITE, RED, GREEN = Chip(100, Colour.WHITE), Chip(500, Colour.RED), Chip(2500, Colour.GREEN)
BLACK, PURPLE = Chip(10_000, Colour.BLACK), Chip(50_000, Colour.PURPLE)
TRAY = ChipSet((WHITE, RED, GREEN, BLACK, PURPLE))


def piles(chips):
    return [len(pile) for pile in cut_down(chips)]


@pytest.mark.parametrize("chip", [WHITE, RED, BLACK])
@pytest.mark.parametrize(
    ("count", "cuts"),
    [
        (3, [3]),
        (5, [5]),
        (6, [3, 3]),
        (7, [3, 3, 1]),
        (8, [4, 4]),
        (9, [4, 4, 1]),
        (10, [5, 5]),
        (13, [5, 5, 3]),
        (20, [5, 5, 5, 5]),
    ],
)
def test_most_chips_are_cut_in_fives_from_ten_up(chip, count, cuts):
    assert piles([chip] * count) == cuts


@pytest.mark.parametrize("chip", [GREEN, PURPLE])
@pytest.mark.parametrize(
    ("count", "cuts"), [(4, [4]), (5, [4, 1]), (7, [4, 3]), (10, [4, 4, 2]), (20, [4] * 5)]
)
def test_chips_of_25_and_500_are_cut_in_fours(chip, count, cuts):
    assert piles([chip] * count) == cuts


def test_full_stacks_stand_whole_and_colours_are_never_mixed():
    assert piles([RED] * 50) == [20, 20, 5, 5]
    assert cut_down([WHITE, GREEN, RED, GREEN]) == [(GREEN, GREEN), (RED,), (WHITE,)]
    assert cut_down([]) == []


@pytest.mark.parametrize(
    ("bet", "pay", "clean"),
    [
        ([RED] * 3, [GREEN] * 3 + [RED] * 3, True),
        ([RED] * 3, [RED] * 2 + [WHITE] * 5, False),
        # Colour for colour, up to a full stack.
        ([RED] * 3, [RED] * 18, True),
        ([RED] * 4, [RED] * 20, True),
        ([RED] * 3, [RED] * 21, False),
        ([GREEN] * 3 + [WHITE] * 4, [GREEN] * 9 + [WHITE] * 12, True),
        # $125 is two chips at the fewest, so seven will do and nine will not.
        ([RED], [GREEN] * 5, True),
        ([RED], [BLACK] + [RED] * 5, True),
        ([RED], [GREEN] * 4 + [RED] * 5, False),
        # $200 is two, and five more is the most.
        ([GREEN] * 3, [BLACK] + [GREEN] * 4, True),
        ([GREEN] * 3, [GREEN] * 8, False),
        # Nothing smaller than is in the bet, unless the amount needs it.
        ([GREEN], [GREEN] + [RED] * 5, False),
        ([GREEN], [GREEN, RED, RED, WHITE, WHITE], True),
    ],
)
def test_a_pay_is_clean_colour_for_colour_or_in_few_chips(bet, pay, clean):
    assert is_clean(TRAY, tuple(bet), tuple(pay)) == clean
