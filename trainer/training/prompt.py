"""A question as it is put to the trainee, and the few kinds of answer.

Every answer is a short text, so that it can be stored, exported and marked again.
"""

from msgspec import Struct

from trainer.training.scene import Scene


class Option(Struct, frozen=True):
    answer: str
    label: str
    key: str


class ChooseOne(Struct, frozen=True):
    options: tuple[Option, ...]


class PickCards(Struct, frozen=True):
    """Some of the player's cards, answered as their codes: "Ah Kd"."""

    fewest: int


Ask = ChooseOne | PickCards


class Prompt(Struct, frozen=True):
    text: str
    scene: Scene
    ask: Ask
    hint: str = ""
