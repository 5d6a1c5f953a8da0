"""Buy-ins, change and colour-ups: the notes that come in, and the chips that should go out."""

from collections.abc import Iterator
from functools import lru_cache

from trainer.engine.chips import Chip, Chips, ChipSet, by_colour, worth
from trainer.engine.money import UNIT
from trainer.engine.rules.house import Rules
from trainer.engine.tray import tray

Notes = tuple[int, ...]  # their values in cents, highest first

BETS_TO_START = 5  # minimum bets that a player should be able to make from new chips
NOTES_IN_A_COLUMN = 5
FLOOR_FROM = 100 * UNIT
_USUAL_NOTES = (100, 50, 20, 10, 5)
_NOTES = {"£": (50, 20, 10, 5), "€": (200, 100, 50, 20, 10, 5)}
_MOST_NOTES = 20


def note_values(rules: Rules) -> Notes:
    """Returns the notes that players bring. Where the minimum dwarfs them, they gain noughts."""
    values, scale = _NOTES.get(rules.currency, _USUAL_NOTES), UNIT
    while values[0] * scale < 2 * rules.limits.low:
        scale *= 10
    return tuple(value * scale for value in values)


def notes_for(rules: Rules, cents: int) -> Notes:
    """Returns notes for a sum, largest first. It is play money, so one note can be any odd sum."""
    values = note_values(rules)
    while cents > _MOST_NOTES * values[0]:
        values = (values[0] * 10, *values)
    notes: list[int] = []
    for value in (*values, UNIT) if values[-1] <= 5 * UNIT else values:
        count, cents = divmod(cents, value)
        notes += [value] * count
    return (*notes, cents) if cents else tuple(notes)


def spread(notes: Notes) -> list[Notes]:
    """Lays the notes out by value, in columns of five.

    >>> spread((20,) * 6 + (100,))
    [(100,), (20, 20, 20, 20, 20), (20,)]
    """
    return [
        (value,) * min(NOTES_IN_A_COLUMN, left)
        for value in sorted(set(notes), reverse=True)
        for left in range(notes.count(value), 0, -NOTES_IN_A_COLUMN)
    ]


def needs_the_floor(cents: int) -> bool:
    """Says whether a buy-in waits for the floor. A colour-up always does, and change never."""
    return cents >= FLOOR_FROM


def bets_allowed(rules: Rules, cents: int) -> int:
    """Returns how many minimum bets, up to five, leave a sum that the tray can still make."""
    low, chips = rules.limits.low, tray(rules)
    most = min(BETS_TO_START, cents // low)
    return next((n for n in range(most, 0, -1) if chips.can_make(cents - n * low)), 0)


def bets_made(rules: Rules, chips: Chips) -> int:
    """Returns how many bets of just the minimum the chips can make at once, up to five."""
    low = rules.limits.low
    held = tuple((chip.value, count) for chip, count in by_colour(chips) if chip.value <= low)
    return next(n for n in range(BETS_TO_START, -1, -1) if _can_bet(held, low, n))


_Held = tuple[tuple[int, int], ...]  # (value, how many), highest first


@lru_cache(maxsize=4096)
def _can_bet(held: _Held, stake: int, times: int) -> bool:
    if sum(value * count for value, count in held) < stake * times:
        return False
    return not times or any(_can_bet(left, stake, times - 1) for left in _after_bet(held, stake))


def _after_bet(held: _Held, stake: int) -> Iterator[_Held]:
    """Yields the chips that are left, for each way of making the stake."""
    if not stake:
        yield held
    elif sum(value * count for value, count in held) >= stake:
        value, count = held[0]
        for used in range(min(count, stake // value), -1, -1):
            for rest in _after_bet(held[1:], stake - used * value):
                yield ((value, count - used), *rest)


def is_clean_buy_in(rules: Rules, chips: Chips) -> bool:
    """Says whether a buy-in's chips, or change, make as many minimum bets as the sum allows."""
    return bets_made(rules, chips) >= bets_allowed(rules, worth(chips))


def clean_buy_in(rules: Rules, cents: int) -> Chips:
    """Returns the minimum bets and the rest in the fewest chips, as far as the tray can make it."""
    chips, low = tray(rules), rules.limits.low
    cents = chips.round_down(cents)
    bets = bets_allowed(rules, cents)
    return tuple(sorted(chips.stack(low) * bets + chips.stack(cents - bets * low), reverse=True))


def clean_change(rules: Rules, chip: Chip) -> Chips:
    """Returns the change for a chip, or the chip itself if no smaller ones make it."""
    if not tray(rules).can_make(chip.value):
        return (chip,)
    change = clean_buy_in(rules, chip.value)
    smaller = ChipSet(tuple(each for each in tray(rules).chips if each.value < chip.value))
    if change == (chip,) and smaller.chips and smaller.can_make(chip.value):
        return smaller.stack(chip.value)
    return change


def clean_colour_up(rules: Rules, chips: Chips) -> Chips:
    return tray(rules).stack(worth(chips))


def is_clean_colour_up(rules: Rules, chips: Chips) -> bool:
    return len(chips) <= len(clean_colour_up(rules, chips))
