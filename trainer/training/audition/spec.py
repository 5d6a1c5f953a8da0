"""What an audition asks, and the short code that gives a class the same one."""

from zlib import crc32

import msgspec
from msgspec import Struct

from trainer.engine.errors import InputError, quoted
from trainer.engine.rules.documents import terms_of_play
from trainer.engine.rules.house import Rules
from trainer.training.runs.options import AuditionOptions


class Length(Struct, frozen=True):
    name: str
    minutes: int
    questions: dict[str, int]  # by drill
    tables: int


LENGTHS = (
    Length("Short", 7, {"read": 10, "qualify": 5, "payout": 10}, 1),
    Length("Standard", 15, {"read": 20, "qualify": 10, "payout": 20}, 3),
    Length("Long", 30, {"read": 40, "qualify": 20, "payout": 40}, 6),
)
PASS_MARKS = (70, 75, 80, 85, 90, 95, 100)
SEEDS = 1 << 20
STRATEGY_SECONDS = 6  # added to the time for each play-or-fold question

# No I, L, O or U, which are misread; a typed one is taken for its look-alike.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("ILOU", "110V", "- ")
_FIELD_BITS = (2, 3, 1, 20, 16)  # length, pass mark, strategy, seed, rules
_CHECK_BITS = 8
_LETTERS = 10


def rules_mark(rules: Rules) -> int:
    """The same for rules that deal and pay alike, whatever they are called."""
    document = terms_of_play(rules)
    return crc32(msgspec.json.encode(document, order="sorted")) & 0xFFFF


def _check(number: int) -> int:
    return crc32(number.to_bytes(6, "big")) % (1 << _CHECK_BITS)


class AuditionSpec(Struct, frozen=True):
    options: AuditionOptions
    seed: int
    rules_mark: int

    @property
    def length(self) -> Length:
        return LENGTHS[self.options.length]

    @property
    def questions(self) -> dict[str, int]:
        asked = self.length.questions
        return asked | ({"play-fold": asked["qualify"]} if self.options.strategy else {})

    @property
    def seconds(self) -> int:
        return self.length.minutes * 60 + self.questions.get("play-fold", 0) * STRATEGY_SECONDS

    @property
    def code(self) -> str:
        options, number = self.options, 0
        fields = (
            options.length,
            PASS_MARKS.index(options.pass_mark),
            options.strategy,
            self.seed,
            self.rules_mark,
        )
        for field, bits in zip(fields, _FIELD_BITS, strict=True):
            number = number << bits | field
        number = number << _CHECK_BITS | _check(number)
        letters = "".join(_ALPHABET[number >> 5 * place & 31] for place in range(_LETTERS))
        return f"{letters[:5]}-{letters[5:]}"


def spec_from_code(code: str) -> AuditionSpec:
    letters = code.strip().upper().translate(_LOOK_ALIKES)
    if len(letters) != _LETTERS or not set(letters) <= set(_ALPHABET):
        raise InputError(f"a code is ten letters and digits, like 7K2QD-9XM4B, not {quoted(code)}")
    whole = sum(_ALPHABET.index(letter) << 5 * place for place, letter in enumerate(letters))
    number, check = divmod(whole, 1 << _CHECK_BITS)
    sound, fields = check == _check(number), []
    for bits in reversed(_FIELD_BITS):
        number, field = divmod(number, 1 << bits)
        fields.append(field)
    mark, seed, strategy, pass_mark, length = fields
    if not sound or length >= len(LENGTHS) or pass_mark >= len(PASS_MARKS):
        raise InputError(f"{quoted(code)} is not an audition code: check it for a typing error")
    return AuditionSpec(AuditionOptions(length, PASS_MARKS[pass_mark], bool(strategy)), seed, mark)
