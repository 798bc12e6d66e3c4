"""Numba's settings for every kernel, and the one instruction that it lacks."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from baccarat.game.errors import BaccaratError

try:
    import numba
    from llvmlite import ir
    from numba.extending import intrinsic
except (ImportError, OSError) as error:  # The second is llvmlite's, for a library that won't load.
    raise BaccaratError(
        "The simulator needs Numba, which is missing here: install baccarat with Python 3.13 "
        "on Windows, macOS or a Linux with glibc (not Alpine)."
    ) from error

Function = TypeVar("Function", bound=Callable[..., Any])
Array: TypeAlias = Any
"""Kernels mix signed and unsigned numbers by Numba's rules, which no type checker follows."""

U: Any = numba.uint64
"""An unsigned index spares Numba its test for a negative one."""
Signed: Any = numba.int64

_HERE = Path(__file__).parent
# Numba watches only a kernel's own file, and would miss a change to one that it calls.
_SOURCES = sha256(b"".join(path.read_bytes() for path in sorted(_HERE.glob("*.py"))))
_CACHE = _HERE / "__pycache__" / _SOURCES.hexdigest()[:12]


def kernel(function: Function) -> Function:
    """Compile a function once for a machine, free to run on every core."""
    compiled: Function
    own_setting = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(Path(own_setting, _CACHE.name) if own_setting else _CACHE)
    try:
        compiled = numba.njit(function, nogil=True, error_model="numpy", cache=True)
    except RuntimeError:  # No folder can be written.
        compiled = numba.njit(function, nogil=True, error_model="numpy")
    finally:
        numba.config.CACHE_DIR = own_setting
    return compiled


def inlined(function: Function) -> Function:
    """Compile a small step that makes no array into its callers."""
    # Counting references to arrays would cost more than the step. The switch is a private one.
    uncounted = {"_nrt": False} if hasattr(numba.core.cpu.CPUTargetOptions, "_nrt") else {}
    compiled: Function = numba.njit(function, error_model="numpy", forceinline=True, **uncounted)
    return compiled


def _high_word(context: Any, left: Any, right: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, words: Any) -> Any:
        wide = ir.IntType(128)
        product = builder.mul(*(builder.zext(word, wide) for word in words))
        return builder.trunc(builder.lshr(product, wide(64)), ir.IntType(64))

    return U(U, U), generate


high_word: Any = intrinsic(_high_word)
"""The upper half of the 128-bit product of two words."""
