"""A question as it is put to the trainee, and the few kinds of answer.

Every answer is a short text, so that it can be stored, exported and marked again.
"""

from msgspec import Struct

from trainer.training.questions.scene import AnyScene, Scene


class AnswerOption(Struct, frozen=True):
    answer: str
    label: str
    key: str


class ChooseOne(Struct, frozen=True):
    options: tuple[AnswerOption, ...]


class PickCards(Struct, frozen=True):
    """Some of the player's cards, answered as their codes: "Ah Kd"."""

    fewest: int


class TypeNumber(Struct, frozen=True):
    """Digits, then Enter; or one of the options."""

    currency: str = ""  # set for an amount of money
    likely: tuple[str, ...] = ()  # offered as buttons, in place of a keypad
    options: tuple[AnswerOption, ...] = ()


class Rack(Struct, frozen=True):
    chips: tuple[tuple[int, str], ...]  # (value, key)
    currency: str
    shows_total: bool = True


class PayAmount(Struct, frozen=True):
    """Pay from the rack or by typing, answered as "pay 45"; or one of the options."""

    rack: Rack
    options: tuple[AnswerOption, ...]


class PointAt(Struct, frozen=True):
    """One of the spots that show a key, answered as its wager; or one of the options."""

    options: tuple[AnswerOption, ...]


class TableMove(Struct, frozen=True):
    """Point at a seat's wager and act on it, as "4 ante take"; or one of the options."""

    options: tuple[AnswerOption, ...]
    on_wager: tuple[AnswerOption, ...] = ()
    rack: Rack | None = None
    selected: tuple[int, str] = (0, "")
    opens_seats: bool = False  # pointing at a seat is itself an answer, "open 4"


class ReadOn(Struct, frozen=True):
    """A lesson, not a question."""

    example: str


Ask = ReadOn | ChooseOne | PickCards | TypeNumber | PayAmount | PointAt | TableMove


class Prompt(Struct, frozen=True):
    text: str
    scene: AnyScene
    ask: Ask
    hint: str = ""
    flash: tuple[int, Scene] | None = None  # after so many milliseconds, show this instead
    bet: str = ""  # the pay table to bring into view
