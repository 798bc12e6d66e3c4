"""What decides a simulation's shoes: a seed, and one of two dealers."""

import re
import secrets
from dataclasses import dataclass
from hashlib import sha256
from importlib.util import find_spec
from typing import TYPE_CHECKING, Self

from baccarat.game.errors import InvalidPlanError, blamed_on
from baccarat.game.rules.values import read_choice
from baccarat.text.message import setting

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

VECTOR, SHUFFLE = "vector", "shuffle"

_MADE_FOR_VECTOR = re.compile(rf"{VECTOR}-[0-9a-f]{{12}}")


@dataclass(frozen=True)
class Seed:
    text: str
    dealer: str
    is_plain: bool = False
    """Whether to do without the kernels. The shoes are the same, and only the shuffle can."""

    @classmethod
    def of(cls, text: str | int | None, dealer: str | None = None) -> Self:
        """Fill in what was not given.

        A seed alone means the shuffle, which keeps its result from before there was a choice. So
        one that is made up for the vector dealer says so, and alone repeats its run too.
        """
        if dealer is not None:
            with blamed_on(setting("dealer"), InvalidPlanError):
                dealer = read_choice(dealer, (VECTOR, SHUFFLE))
        is_plain = find_spec("numba") is None
        if text is None:
            is_shuffled = dealer == SHUFFLE or is_plain
            text = secrets.token_hex(6) if is_shuffled else f"{VECTOR}-{secrets.token_hex(6)}"
        dealer = dealer or (VECTOR if _MADE_FOR_VECTOR.fullmatch(str(text)) else SHUFFLE)
        if is_plain and dealer == VECTOR:
            raise InvalidPlanError(
                "The vector dealer needs Numba, which is missing here. Give {setting}.",
                setting=setting("dealer", SHUFFLE),
            )
        return cls(str(text), dealer, is_plain)

    def as_json(self) -> dict[str, str]:
        return {"seed": self.text, "dealer": self.dealer}

    @property
    def is_vector(self) -> bool:
        return self.dealer == VECTOR

    @property
    def key(self) -> "NDArray[np.uint64]":
        """Make what every random stream of a run comes from."""
        # Every command loads this module, and NumPy would slow them all.
        import numpy as np

        words = f"baccarat simulation of seed {self.text}".encode(errors="surrogatepass")
        return np.frombuffer(sha256(words).digest(), "<u8").astype(np.uint64)
