"""The short code that opens a class test, like 7K2-QD9.

A laptop holds only a slow hash of each code, and the code chooses the questions. So the laptop
gives away neither. The last letter is a check, which tells a typing mistake from a wrong code.
"""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import pbkdf2_hmac, sha256
from random import Random

from trainer.engine.errors import InputError, quoted
from trainer.language import _
from trainer.training.classroom.set_work import PAPERS, ClassTest
from trainer.training.runs.audition.codes import ALPHABET, letters_in

# Without Z there is a prime number of them, so the check catches any one wrong or swapped letter.
_ALPHABET = ALPHABET.removesuffix("Z")
_LETTERS = 6
_HASH_ROUNDS = 20_000


def new_codes(rng: Random) -> list[str]:
    """Returns a different new code for each paper."""
    codes: list[str] = []
    while len(codes) < PAPERS:
        start = "".join(rng.choices(_ALPHABET, k=_LETTERS - 1))
        if (code := _written(start + _check(start))) not in codes:
            codes.append(code)
    return codes


def lock_for(test_id: str, code: str) -> str:
    return pbkdf2_hmac("sha256", code.encode(), test_id.encode(), _HASH_ROUNDS, 16).hex()


def is_for_a_class_test(typed: str, *, has_tests: bool) -> bool:
    """Says whether a code is for a class test. A mock audition's are twice as long."""
    count = len(letters_in(typed))
    return count == _LETTERS or (has_tests and count <= _LETTERS + 2)


def read_code(typed: str) -> str:
    """Returns a code as it is written, whatever case, spaces and look-alikes were typed."""
    letters = letters_in(typed).replace("Z", "2")
    if len(letters) != _LETTERS:
        problem = _("a test's code is six letters and digits, like 7K2-QD9, not {code}")
    elif not set(letters) <= set(_ALPHABET) or letters[-1] != _check(letters[:-1]):
        problem = _("{code} has a typing mistake: check each letter, or ask to hear it again")
    else:
        return _written(letters)
    raise InputError(problem.format(code=quoted(typed)))


def code_for_one(code: str, trainee_id: str) -> str:
    """Returns a spare paper's code in a form that opens it for this trainee alone."""
    return _shifted(code, trainee_id, 1)


def unlock(
    code: str, tests: Iterable[ClassTest], trainee_ids: Sequence[str]
) -> tuple[ClassTest, int, str]:
    """Returns the test that a code opens for this trainee, which paper, and that paper's code."""
    for test in tests:
        for paper_code, papers in _readings(code, test, trainee_ids):
            lock = lock_for(test.id, paper_code)
            if lock in test.locks and (paper := test.locks.index(lock)) in papers:
                return test, paper, paper_code
    problem = _(
        "{code} opens none of your tests: check the code and your name, "
        "or choose Hand in to get the newest test"
    )
    raise InputError(problem.format(code=quoted(code)))


def _readings(
    code: str, test: ClassTest, trainee_ids: Sequence[str]
) -> Iterator[tuple[str, Sequence[int]]]:
    """Yields each paper's code that this could stand for, with the papers that it may open."""
    # A class of format 1 gave out spare codes as they are. Those work for whoever has the void.
    yield code, (0, test.first_paper_for(trainee_ids))
    for trainee_id in trainee_ids:
        yield _shifted(code, trainee_id, -1), range(1, PAPERS)


def _shifted(code: str, trainee_id: str, direction: int) -> str:
    shifts = sha256(trainee_id.encode()).digest()
    start = "".join(
        _ALPHABET[(_ALPHABET.index(letter) + direction * shift) % len(_ALPHABET)]
        for letter, shift in zip(letters_in(code)[:-1], shifts, strict=False)
    )
    return _written(start + _check(start))


def _check(letters: str) -> str:
    total = sum(weight * _ALPHABET.index(each) for weight, each in enumerate(letters, 1))
    return _ALPHABET[total % len(_ALPHABET)]


def _written(letters: str) -> str:
    return f"{letters[:3]}-{letters[3:]}"
