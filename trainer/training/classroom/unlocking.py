"""The short code that opens a class test, like 7K2-QD9.

The class file holds only a slow hash of each code, and the code chooses the questions. So the file
gives away neither. The last letter is a check, which tells a typing mistake from a wrong code.
"""

from collections.abc import Iterable
from hashlib import pbkdf2_hmac
from random import Random

from trainer.engine.errors import InputError, quoted
from trainer.language import _
from trainer.training.audition.codes import ALPHABET, letters_in
from trainer.training.classroom.set_work import PAPERS, ClassTest

# Without Z there is a prime number of them, so the check catches any one wrong or swapped letter.
_ALPHABET = ALPHABET.removesuffix("Z")
_LETTERS = 6
_HASH_ROUNDS = 20_000


def new_codes(rng: Random) -> list[str]:
    """One for each paper."""
    codes: list[str] = []
    while len(codes) < PAPERS:
        start = "".join(rng.choices(_ALPHABET, k=_LETTERS - 1))
        if (code := _written(start + _check(start))) not in codes:
            codes.append(code)
    return codes


def lock_for(test_id: str, code: str) -> str:
    return pbkdf2_hmac("sha256", code.encode(), test_id.encode(), _HASH_ROUNDS, 16).hex()


def is_for_a_class_test(typed: str, *, has_tests: bool) -> bool:
    """Or else for a mock audition, whose codes are twice as long."""
    count = len(letters_in(typed))
    return count == _LETTERS or (has_tests and count <= _LETTERS + 2)


def read_code(typed: str) -> str:
    """As it is written, whatever the case, the spaces and the look-alikes that were typed."""
    letters = letters_in(typed).replace("Z", "2")
    if len(letters) != _LETTERS:
        problem = _("a test's code is six letters and digits, like 7K2-QD9, not {code}")
    elif not set(letters) <= set(_ALPHABET) or letters[-1] != _check(letters[:-1]):
        problem = _("{code} has a typing mistake: check each letter, or ask to hear it again")
    else:
        return _written(letters)
    raise InputError(problem.format(code=quoted(typed)))


def unlock(code: str, tests: Iterable[ClassTest]) -> tuple[ClassTest, int]:
    """The test that a code opens, and which of its papers."""
    for test in tests:
        if (lock := lock_for(test.id, code)) in test.locks:
            return test, test.locks.index(lock)
    problem = _(
        "{code} opens none of your tests: check the code and your name, "
        "or ask for the newest class file"
    )
    raise InputError(problem.format(code=quoted(code)))


def _check(letters: str) -> str:
    total = sum(weight * _ALPHABET.index(each) for weight, each in enumerate(letters, 1))
    return _ALPHABET[total % len(_ALPHABET)]


def _written(letters: str) -> str:
    return f"{letters[:3]}-{letters[3:]}"
