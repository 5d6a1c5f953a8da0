"""The class key and the personal codes, and all that is signed or sealed with them.

Both are random enough that guessing is hopeless, so a quick hash turns them into keys.
"""

from collections.abc import Iterable
from contextlib import suppress
from hashlib import blake2b
from os import urandom

from nacl.exceptions import CryptoError
from nacl.public import PrivateKey, PublicKey, SealedBox
from nacl.secret import SecretBox
from nacl.signing import SigningKey, VerifyKey

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.training.runs.audition.codes import ALPHABET, letters_in

_KEY_LETTERS, _CODE_LETTERS = 20, 12  # of five bits each
_GROUP = 4


def _written(letters: str) -> str:
    return "-".join(letters[start : start + _GROUP] for start in range(0, len(letters), _GROUP))


def _letters_from(random: bytes) -> str:
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in random)


def _derived(letters: str, purpose: str, size: int = 32) -> bytes:
    return blake2b(purpose.encode(), key=letters.encode(), digest_size=size).digest()


def _is_made_of(letters: str, count: int) -> bool:
    return len(letters) == count and set(letters) <= set(ALPHABET)


class PersonalCode:
    """The code that opens one trainee's work."""

    def __init__(self, typed: str) -> None:
        letters = letters_in(typed)
        if not _is_made_of(letters, _CODE_LETTERS):
            raise InputError(_("a personal code is 12 letters and digits, in three groups of four"))
        self.text = _written(letters)
        self.opener = PrivateKey(_derived(letters, "work"))
        self.public_key = bytes(self.opener.public_key).hex()


class ClassKey:
    """The key that signs a class's changes, and opens everything in its folder."""

    def __init__(self, typed: str) -> None:
        self._letters = letters_in(typed)
        if not _is_made_of(self._letters, _KEY_LETTERS):
            raise InputError(_("a class key is 20 letters and digits, in five groups of four"))
        self.text = _written(self._letters)
        self._signer = SigningKey(_derived(self._letters, "changes"))
        self._private = SecretBox(_derived(self._letters, "private changes"))
        self.opener = self._signer.to_curve25519_private_key()
        self.public_key = bytes(self._signer.verify_key).hex()

    @staticmethod
    def new() -> "ClassKey":
        return ClassKey(_letters_from(urandom(_KEY_LETTERS)))

    def code_for(self, member_id: str) -> PersonalCode:
        random = _derived(self._letters, f"code of {member_id}", _CODE_LETTERS)
        return PersonalCode(_letters_from(random))

    def sign(self, content: bytes) -> bytes:
        return bytes(self._signer.sign(content))

    def consent_to(self, successor: "ClassKey") -> bytes:
        return self.sign(successor.public_key.encode())

    def seal(self, content: bytes) -> bytes:
        return bytes(self._private.encrypt(content))

    def unseal(self, sealed: bytes) -> bytes:
        return self._private.decrypt(sealed)


def verified(public_key: str, signed: bytes) -> bytes:
    """Returns what was signed. Raises `CryptoError` unless the class key signed it."""
    return VerifyKey(bytes.fromhex(public_key)).verify(signed)


def has_consented(public_key: str, successor: str, consent: bytes) -> bool:
    """Says whether a class key agreed to be replaced. Both keys are public halves."""
    with suppress(CryptoError, ValueError):
        return verified(public_key, consent) == successor.encode()
    return False


def seal_work(work: bytes, class_key: str, member_key: str) -> tuple[list[bytes], bytes]:
    """Returns a lock for each public key that is given, and the work, which either lock opens."""
    readers = [VerifyKey(bytes.fromhex(class_key)).to_curve25519_public_key()]
    readers += [PublicKey(bytes.fromhex(member_key))] if member_key else []
    secret = urandom(SecretBox.KEY_SIZE)
    locks = [SealedBox(reader).encrypt(secret) for reader in readers]
    return locks, bytes(SecretBox(secret).encrypt(work))


def unseal_work(locks: Iterable[bytes], sealed: bytes, key: ClassKey | PersonalCode) -> bytes:
    """Returns the work. Raises `CryptoError` if it is damaged, or the key opens no lock."""
    for lock in locks:
        with suppress(CryptoError):
            return SecretBox(SealedBox(key.opener).decrypt(lock)).decrypt(sealed)
    raise CryptoError
