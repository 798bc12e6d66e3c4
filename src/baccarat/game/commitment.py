"""Committed shoes, as docs/verifying.md defines them. Saved games depend on every byte."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from hashlib import sha256

SECRET_BYTES = 32


@lru_cache(maxsize=4096)
def commitment_to(secret: str) -> str:
    """Give what the table publishes before anyone contributes. Both are written in hexadecimal."""
    return sha256(bytes.fromhex(secret)).hexdigest()


def practice_secret(seed: str, shoe_number: int) -> str:
    text = f"baccarat practice shoe {shoe_number} of seed {seed}"
    return sha256(text.encode()).hexdigest()


def private_coin(secret: str, label: str) -> Fraction:
    """Draw a number below 1 that only the table can foresee, and that says nothing of a card."""
    digest = sha256(f"baccarat coin {label} {secret}".encode()).digest()
    return Fraction(int.from_bytes(digest[:8], "big"), 1 << 64)


class HashStream:
    """A generator whose every byte follows from a secret and the players' contributions."""

    def __init__(self, secret: str, contributions: Iterable[str] = ()) -> None:
        # Hashed one by one, so that "ab", "c" and "a", "bc" give different shoes.
        hashes = b"".join(sha256(text.encode()).digest() for text in contributions)
        self._key = sha256(bytes.fromhex(secret) + hashes).digest()
        self._blocks_made = 0
        self._unread = b""

    def randbytes(self, count: int, /) -> bytes:
        while len(self._unread) < count:
            self._unread += sha256(self._key + self._blocks_made.to_bytes(4, "big")).digest()
            self._blocks_made += 1
        taken, self._unread = self._unread[:count], self._unread[count:]
        return taken
