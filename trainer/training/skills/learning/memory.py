"""How long a skill will be remembered, by FSRS, from one rating a day."""

from datetime import UTC, datetime
from enum import IntEnum
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:  # it is 3% of a launch, and is not needed until there is an answer
    import fsrs

_LONGEST_GAP_DAYS = 180
_RETENTION = 0.9
# The defaults of fsrs 6.3. Other versions have others, which would move every review.
_PARAMETERS = (
    *(0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796),
    *(1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542),
)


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
    import fsrs

    # Within a day Practice chooses for itself, so there are no learning steps.
    return fsrs.Scheduler(
        parameters=_PARAMETERS,
        desired_retention=_RETENTION,
        learning_steps=(),
        relearning_steps=(),
        maximum_interval=_LONGEST_GAP_DAYS,
        enable_fuzzing=False,
    )


@lru_cache(maxsize=1024)
def _midnight(day: int) -> datetime:
    """Returns a practice day's midnight in UTC, so that no time zone can move a review."""
    return datetime.fromordinal(day).replace(tzinfo=UTC)


@lru_cache(maxsize=4096)  # a class meets the same skills on the same days, so many histories agree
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
