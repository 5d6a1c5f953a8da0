"""How long a skill will be remembered, by FSRS, from one rating a day."""

from datetime import UTC, datetime
from enum import IntEnum
from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    import fsrs

_LONGEST_GAP_DAYS = 180


class Rating(IntEnum):
    AGAIN = 1
    HARD = 2
    GOOD = 3


class Memory(Struct, frozen=True, array_like=True):
    stability: float
    difficulty: float
    day: int
    due: int


@cache
def scheduler() -> "fsrs.Scheduler":
    import fsrs  # not needed until there is an answer

    # Within a day Practice chooses for itself, so there are no learning steps.
    return fsrs.Scheduler(
        learning_steps=(),
        relearning_steps=(),
        maximum_interval=_LONGEST_GAP_DAYS,
        enable_fuzzing=False,
    )


def _midnight(day: int) -> datetime:
    """FSRS sees practice days only, so no time zone can move a review."""
    return datetime.fromordinal(day).replace(tzinfo=UTC)


def review(before: Memory | None, rating: Rating, day: int) -> Memory:
    import fsrs

    card = fsrs.Card(card_id=1, due=_midnight(day))
    if before:
        card.state, card.step, card.last_review = (
            fsrs.State.Review,
            None,
            _midnight(min(before.day, day)),
        )
        card.stability, card.difficulty = before.stability, before.difficulty
    card, _ = scheduler().review_card(card, fsrs.Rating(rating), _midnight(day))
    assert card.stability is not None
    assert card.difficulty is not None
    return Memory(card.stability, card.difficulty, day, card.due.toordinal())
