"""What a game must list to be taught."""

from collections.abc import Callable

from msgspec import Struct

from trainer.engine.game import Hand


class HandTopic(Struct, frozen=True):
    id: str
    title: str
    lesson: str
    fits: Callable[[Hand], bool]
    trap: bool = False


class Topics(Struct, frozen=True):
    """Each list is in teaching order."""

    hands: tuple[HandTopic, ...]
