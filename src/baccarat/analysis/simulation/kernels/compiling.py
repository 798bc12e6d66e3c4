"""Numba's settings for every kernel, and two instructions that it lacks."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from baccarat.analysis.simulation import plain_counts
from baccarat.analysis.strategies import strategy
from baccarat.game import drawing
from baccarat.game.errors import BaccaratError

try:
    import numba as numba
    from llvmlite import binding
    from llvmlite import ir as ir
    from numba import extending as extending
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

# The user may have told Numba to compile for another processor than this one.
_FEATURES = numba.config.CPU_FEATURES
if _FEATURES is None:
    _FEATURES = binding.get_host_cpu_features().flatten()
VECTOR_BITS = 512 if "+avx512bw" in _FEATURES else 256
"""Narrower processors split a vector in two. No result depends on this."""

_HERE = Path(__file__).parent
# Numba watches only a kernel's own file, and would miss a change to one that it calls or reads.
_FILES = (
    *sorted(_HERE.glob("*.py")),
    Path(plain_counts.__file__),
    Path(strategy.__file__),
    Path(drawing.__file__),
)
_SOURCES = sha256(b"".join(path.read_bytes() for path in _FILES))
_CACHE = _HERE / "__pycache__" / f"{_SOURCES.hexdigest()[:12]}-{VECTOR_BITS}"


def kernel(function: Function) -> Function:
    """Compile a function that makes no array, once for a machine, free to run on every core."""
    return _cached(function, **_settings(makes_arrays=False))


def allocating_kernel(function: Function) -> Function:
    """Compile one that does. It pays to count references, each time that it passes an array on."""
    return _cached(function, **_settings(makes_arrays=True))


def pasted(function: Function) -> Function:
    """Paste a thin layer into its callers, or all that it calls would be optimised once more."""
    return _cached(function, inline="always", **_settings(makes_arrays=False))


def inlined(function: Function) -> Function:
    """Compile a step that makes no array into its callers, which must be kernels."""
    settings = _settings(makes_arrays=False)
    compiled: Function = numba.njit(function, forceinline=True, no_cpython_wrapper=True, **settings)
    return compiled


def _settings(*, makes_arrays: bool) -> dict[str, Any]:
    # The switch is a private one. Unless it is set, a function takes its first caller's.
    has_switch = hasattr(numba.core.cpu.CPUTargetOptions, "_nrt")
    usual = {"error_model": "numpy", "no_cfunc_wrapper": True}
    return usual | ({"_nrt": makes_arrays} if has_switch else {})


def _cached(function: Function, **settings: Any) -> Function:
    compiled: Function
    own_setting = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(Path(own_setting, _CACHE.name) if own_setting else _CACHE)
    try:
        compiled = numba.njit(function, nogil=True, cache=True, **settings)
    except RuntimeError:  # No folder can be written.
        compiled = numba.njit(function, nogil=True, **settings)
    finally:
        numba.config.CACHE_DIR = own_setting
    return compiled


def _high_word(context: Any, left: Any, right: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, words: Any) -> Any:
        wide = ir.IntType(128)
        product = builder.mul(*(builder.zext(word, wide) for word in words))
        return builder.trunc(builder.lshr(product, wide(64)), ir.IntType(64))

    return U(U, U), generate


def _either(context: Any, condition: Any, chosen: Any, otherwise: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        choice = builder.select(*values)
        choice.set_metadata("unpredictable", builder.module.add_metadata([]))
        return choice

    return Signed(numba.boolean, Signed, Signed), generate


either: Any = extending.intrinsic(_either)
"""Choose one of two numbers by a condition, with no branch that could be mispredicted."""
high_word: Any = extending.intrinsic(_high_word)
"""The upper half of the 128-bit product of two words."""
