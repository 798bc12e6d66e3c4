"""The one shuffle, as docs/verifying.md defines it. Saved games depend on every step."""

import builtins
import struct
from collections.abc import Callable, Iterator
from itertools import chain, count
from typing import Protocol, TypeAlias, TypeVar

Item = TypeVar("Item")

_WORD_RANGE = 1 << 32


class RandomBytes(Protocol):
    """Such as `random.Random(1)`."""

    def randbytes(self, count: int, /) -> bytes: ...


class NumPyGenerator(Protocol):
    def bytes(self, length: int, /) -> builtins.bytes: ...


Generator: TypeAlias = RandomBytes | NumPyGenerator


def shuffle(items: list[Item], generator: Generator) -> None:
    """Shuffle without bias, by Fisher-Yates. Drawing words in bulk is twice as quick as usual."""
    draw = getattr(generator, "randbytes", None) or getattr(generator, "bytes", None)
    if draw is None:
        raise TypeError("A shoe is shuffled by a generator, such as random.Random(7).")
    words = _words(draw, len(items))
    always_fair = _WORD_RANGE - len(items)
    for last, word in zip(range(len(items) - 1, 0, -1), words, strict=False):
        # Words past the last whole multiple of the bound would favour the first places.
        while word >= always_fair and word >= _WORD_RANGE - _WORD_RANGE % (last + 1):
            word = next(words)
        chosen = word % (last + 1)
        items[last], items[chosen] = items[chosen], items[last]


def _words(draw: Callable[[int], bytes], batch: int) -> Iterator[int]:
    batches = (struct.unpack(f">{batch}I", draw(4 * batch)) for _ in count())
    return chain.from_iterable(batches)
