"""The one shuffle, as docs/verifying.md defines it. Saved games depend on every step."""

import struct
from collections.abc import Iterator
from itertools import chain, count
from typing import Protocol, TypeVar

Item = TypeVar("Item")

_WORD_RANGE = 1 << 32


class Generator(Protocol):
    """A source of random bytes, such as `random.Random(1)`."""

    def randbytes(self, count: int, /) -> bytes: ...


def shuffle(items: list[Item], generator: Generator) -> None:
    """An unbiased Fisher-Yates shuffle. Drawing words in bulk makes it twice `random.shuffle`."""
    words = _words(generator, len(items))
    always_fair = _WORD_RANGE - len(items)
    for last, word in zip(range(len(items) - 1, 0, -1), words, strict=False):
        # Words past the last whole multiple of the bound would favour the first places.
        while word >= always_fair and word >= _WORD_RANGE - _WORD_RANGE % (last + 1):
            word = next(words)
        chosen = word % (last + 1)
        items[last], items[chosen] = items[chosen], items[last]


def _words(generator: Generator, batch: int) -> Iterator[int]:
    batches = (struct.unpack(f">{batch}I", generator.randbytes(4 * batch)) for _ in count())
    return chain.from_iterable(batches)
