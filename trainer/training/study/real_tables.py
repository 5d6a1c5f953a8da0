"""Pay tables and chips that casinos use, for picking from."""

from fractions import Fraction

from msgspec import Struct

from trainer.engine.chips import Chip, Chips, Colour
from trainer.engine.money import UNIT
from trainer.engine.pays import FixedAmount, MeterShare, Odds, Pay


class RealTable(Struct, frozen=True):
    figures: str  # the numbers that tell it from the others, best hand first
    pays: dict[str, Pay]
    suit: str = ""
    envy_per_unit: dict[str, int] = {}  # for each 1 staked


def _to_one(lines: str, *tables: str) -> list[RealTable]:
    return [RealTable(figures, _odds(lines, figures)) for figures in tables]


def _odds(lines: str, figures: str, *, for_one: bool = False) -> dict[str, Pay]:
    pairs = zip(lines.split(), figures.split("/"), strict=False)
    return {line: Odds(Fraction(wins), 1, for_one) for line, wins in pairs}


def _progressive(figures: str) -> RealTable:
    pays = _odds(f"mini_royal {_THREE_CARDS}", f"500/{figures}", for_one=True)
    return RealTable(
        f"100%/500/{figures}",
        {"jackpot_royal": MeterShare(Fraction(1)), **pays},
        envy_per_unit={"jackpot_royal": 100, "mini_royal": 25},
    )


_THREE_CARDS = "straight_flush three_of_a_kind straight flush pair"
_SIX_CARDS = "royal_flush straight_flush four_of_a_kind full_house flush straight three_of_a_kind"
_USUAL_SIX = "1000/200/50/25/20/10/5"
_SUPER_ROYALS: dict[str, Pay] = {
    "jackpot_super_royal": FixedAmount(1_000_000 * UNIT),
    "super_royal": FixedAmount(100_000 * UNIT),
}

# By bet, with the one that a newly ticked bet starts on first.
REAL_TABLES = {
    "ace_plus": _to_one(
        "three_aces two_aces_ten two_aces ace_two_tens ace_ten ace", "100/25/15/5/3/1"
    ),
    "ante_bonus": _to_one(_THREE_CARDS, "5/4/1", "5/3/1", "4/3/1", "3/2/1", "9/8/1", "12.5/10/1"),
    "pair_plus": [
        *_to_one(_THREE_CARDS, "40/30/6/3/1", "40/30/6/4/1", "40/30/5/4/1", "40/25/6/4/1"),
        *_to_one(_THREE_CARDS, "35/33/6/4/1", "35/25/6/4/1", "50/30/6/3/1"),
        *_to_one(f"mini_royal {_THREE_CARDS}", "200/40/30/6/3/1"),
    ],
    "six_card": [
        *_to_one(_SIX_CARDS, _USUAL_SIX, "1000/200/100/20/15/10/7"),
        RealTable("1M/100K/1000/200…", _SUPER_ROYALS | _odds(_SIX_CARDS, _USUAL_SIX), "diamonds"),
    ],
    "prime": _to_one("six_same_colour three_same_colour", "4/3"),
    "progressive": [
        *map(_progressive, ("70/60/6", "100/90", "75/50/5", "80/60/7", "120/100", "100/50/6"))
    ],
}


def _chips(**values: int) -> Chips:
    return tuple(Chip(value * UNIT, Colour(colour)) for colour, value in values.items())


US_CHIPS = _chips(white=1, red=5, green=25, black=100, purple=500, orange=1000, grey=5000)
BRITISH_CHIPS = _chips(yellow=1, red=5, black=25, pink=100, white=1000)
