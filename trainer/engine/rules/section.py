"""One table of a rule file, read forgivingly in spelling and strictly in meaning."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NoReturn, TypeVar

from trainer.engine.errors import InputError, quoted
from trainer.engine.figures import number_text
from trainer.engine.money import parse_amount
from trainer.engine.pays import LARGEST_ODDS, FixedAmount, MeterShare, Pay, parse_pay
from trainer.engine.words import one_of
from trainer.language import _

Value = TypeVar("Value", bound=str | int | bool)

_GAPS = re.compile(r"[\s-]+")
_SYNONYMS = {"yes": "true", "no": "false", "gray": "grey", "violet": "purple"} | {
    word + suffix: word[0] for word in ("jack", "queen", "king", "ace") for suffix in ("", "_high")
}


def plain_word(text: object) -> str:
    """Returns a key or a value in the one spelling by which it is compared.

    >>> plain_word(" Pair-Plus "), plain_word("three same color")
    ('pair_plus', 'three_same_colour')
    """
    if isinstance(text, float) and text.is_integer():
        text = int(text)
    return _GAPS.sub("_", str(text).strip().lower()).replace("color", "colour")


def _as_text(value: object) -> str:
    """Returns a value as text, with a number's decimals padded so as not to look like thousands."""
    return f"{value:.6f}" if isinstance(value, float) and round(value, 6) == value else str(value)


def _written(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Mapping | list):
        return "[…]" if isinstance(value, list) else "{…}"
    return quoted(value) if isinstance(value, str) else quoted(value).strip('"')


class FileSection:
    def __init__(self, entries: Mapping[str, object], path: str = "") -> None:
        self._path = path
        self._entries: dict[str, object] = {}
        for key, value in entries.items():
            if plain_word(key) in self._entries:
                raise InputError(_("{key} is given twice").format(key=self.full(plain_word(key))))
            self._entries[plain_word(key)] = value

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def full(self, key: str) -> str:
        return f"{self._path}.{key}" if self._path else key

    def allow_only(self, keys: Collection[str], elsewhere: Mapping[str, str] | None = None) -> None:
        """Refuses any other key. `elsewhere` has the error for each {key} that is out of place."""
        for key in self._entries:
            if key in keys:
                continue
            if elsewhere and self.full(key) in elsewhere:
                raise InputError(elsewhere[self.full(key)].format(key=self.full(key)))
            from difflib import get_close_matches  # only a faulty file needs it

            close = get_close_matches(key, keys, n=1)
            if close:
                problem = _("unknown key {key}: did you mean {known}?")
            else:
                problem = _("unknown key {key}: use {known}")
            known = one_of(close or keys)
            raise InputError(problem.format(key=quoted(self.full(key), 80), known=known))

    def section(self, key: str) -> "FileSection":
        """Returns a table. A missing one is empty, so that the error names the key it lacks."""
        entries = self._entries.get(key, {})
        if not isinstance(entries, Mapping):
            self.refuse(key, _("{key} must be a table, written [{key}], not {found}"))
        return FileSection(entries, self.full(key))

    def text(self, key: str, longest: int, *, keep_lines: bool = False) -> str:
        if key not in self:
            self.refuse(key, _("{key} is missing: give it some text in quotes"))
        value = self._entries[key]
        if not isinstance(value, str) or not 0 < len(value.strip()) <= longest:
            problem = _("{key} must be text in quotes, of 1 to {longest} characters, not {found}")
            self.refuse(key, problem, longest=longest)
        return value.strip() if keep_lines else " ".join(value.split())

    def choice(self, key: str, allowed: Sequence[Value]) -> Value:
        word = plain_word(self._entries.get(key))
        found = [value for value in allowed if str(value).lower() == _SYNONYMS.get(word, word)]
        if not found:
            if key in self:
                problem = _("{key} must be {choices}, not {found}")
            else:
                problem = _("{key} is missing: set it to {choices}")
            self.refuse(key, problem, choices=one_of(map(_written, allowed)))
        return found[0]

    def amount(self, key: str) -> int:
        if key not in self:
            self.refuse(key, _("{key} is missing: give it an amount, like 10 or 7.50"))
        value = self._entries[key]
        problem = _("{key} must be an amount above 0, like 10 or 7.50, not {found}")
        if isinstance(value, bool) or not isinstance(value, str | int | float):
            self.refuse(key, problem)
        return parse_amount(_as_text(value), self.full(key)) or self.refuse(key, problem)

    def optional_amount(self, key: str) -> int | None:
        return self.amount(key) if key in self else None

    def pay(self, key: str) -> Pay:
        if isinstance(self._entries[key], Mapping):
            fixed = self.section(key)
            fixed.allow_only(["amount"])
            return FixedAmount(fixed.amount("amount"))
        pay = parse_pay(_as_text(self._entries[key]).strip(), self.full(key))
        if isinstance(pay, MeterShare):
            if pay.share > 1:
                self.refuse(key, _("{key} must be at most 100% of the meter, not {found}"))
        elif pay is None or not 1 <= pay.to_one <= LARGEST_ODDS:
            problem = _(
                "{key} must be odds from 1 to 1 up to {most} to 1, "
                'like 40, "3 to 2" or "6 for 1", not {found}'
            )
            self.refuse(key, problem, most=number_text(LARGEST_ODDS))
        return pay

    def items(self, key: str, fewest: int, most: int, example: str) -> "FileSection":
        """Returns a list as a table whose keys count from 1."""
        items = self._entries[key]
        if not isinstance(items, list):
            problem = _("{key} must be a list like {example}, not {found}")
            self.refuse(key, problem, example=example)
        if not fewest <= len(items) <= most:
            problem = _("{key} must have from {fewest} to {most} items, but it has {count}")
            self.refuse(key, problem, fewest=fewest, most=most, count=len(items))
        return FileSection({str(n): item for n, item in enumerate(items, 1)}, self.full(key))

    def refuse(self, key: str, problem: str, **details: object) -> NoReturn:
        """Raises `problem`, a whole sentence that can name the {key} and what was {found} there."""
        found = _written(self._entries.get(key, ""))
        raise InputError(problem.format_map({"key": self.full(key), "found": found} | details))
