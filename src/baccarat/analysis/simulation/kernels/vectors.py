"""Vectors of whole numbers, for kernels that work on many shoes at once.

Numba does not vectorise the dealer's loops by itself, so this adds a type that takes the usual
operators, lane by lane. A plain number beside a vector stands in every lane. LLVM fits the vectors
to whatever registers a processor has.
"""

import operator
from collections.abc import Callable
from typing import Any

from baccarat.analysis.simulation.kernels.compiling import (
    VECTOR_BITS,
    extending,
    inlined,
    ir,
    numba,
)

LANES = VECTOR_BITS // 16


class _Vector(numba.types.Type):  # type: ignore[misc]
    def __init__(self, lane_bits: int) -> None:
        self.in_llvm = ir.VectorType(ir.IntType(lane_bits), VECTOR_BITS // lane_bits)
        super().__init__(f"vector{lane_bits}")


class _Model(extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: _Vector) -> None:
        super().__init__(manager, vector, vector.in_llvm)


extending.register_model(_Vector)(_Model)
_SHORTS, _WORDS = _Vector(16), _Vector(64)


def _spread(builder: Any, value: Any, kind: Any) -> Any:
    """Give a vector as it is, or put a number in every lane."""
    if value.type == kind:
        return value
    first = ir.IntType(32)(0)
    alone = builder.insert_element(kind(None), builder.trunc(value, kind.element), first)
    return builder.shuffle_vector(alone, alone, ir.VectorType(first.type, kind.count)(None))


def _lane_by_lane(build: Callable[[Any, Any, Any], Any], *functions: Any) -> None:
    """Let some functions take a vector, and then a vector or a number."""

    def result_type(left: Any, right: Any) -> Any:
        return left if isinstance(left, _Vector) else None

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return build(builder, values[0], _spread(builder, values[1], values[0].type))

    for function in functions:
        extending.type_callable(function)(lambda context: result_type)
        for right in (_Vector, numba.types.Integer):
            extending.lower_builtin(function, _Vector, right)(generate)


def _comparison(sign: str, compare: Any = ir.IRBuilder.icmp_signed) -> Any:
    """Make a comparison that gives a mask: -1 in the lanes where it holds, and 0 elsewhere."""
    return lambda builder, left, right: builder.sext(compare(builder, sign, left, right), left.type)


def _high_halves(builder: Any, left: Any, right: Any) -> Any:
    wide = ir.VectorType(ir.IntType(32), LANES)
    product = builder.mul(builder.zext(left, wide), builder.zext(right, wide))
    return builder.trunc(builder.lshr(product, wide([16] * LANES)), left.type)


def high_halves(left: Any, right: Any) -> Any:
    """Give the upper 16 bits of each unsigned product. Only a kernel can call this."""


def unsigned_less(left: Any, right: Any) -> Any:
    """Compare as `<` does, but with no lane taken as negative. Only a kernel can call this."""


_lane_by_lane(ir.IRBuilder.add, operator.add, operator.iadd)
_lane_by_lane(ir.IRBuilder.sub, operator.sub, operator.isub)
_lane_by_lane(ir.IRBuilder.and_, operator.and_, operator.iand)
_lane_by_lane(ir.IRBuilder.or_, operator.or_, operator.ior)
_lane_by_lane(ir.IRBuilder.xor, operator.xor, operator.ixor)
_lane_by_lane(ir.IRBuilder.mul, operator.mul)
_lane_by_lane(ir.IRBuilder.shl, operator.lshift)
_lane_by_lane(ir.IRBuilder.lshr, operator.rshift)
_lane_by_lane(_comparison("<"), operator.lt)
_lane_by_lane(_comparison(">"), operator.gt)
_lane_by_lane(_comparison("=="), operator.eq)
_lane_by_lane(_comparison("<", ir.IRBuilder.icmp_unsigned), unsigned_less)
_lane_by_lane(_high_halves, high_halves)


def _row_pointer(context: Any, builder: Any, array: Any, values: Any) -> Any:
    assert array.layout == "C"
    start = context.make_array(array)(context, builder, values[0]).data
    vectors = builder.bitcast(start, _Vector(array.dtype.bitwidth).in_llvm.as_pointer())
    return builder.gep(vectors, [values[1]])


def _load(typing: Any, array: Any, place: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_row_pointer(context, builder, array, values), align=2)

    return _Vector(array.dtype.bitwidth)(array, numba.int64), generate


def _store(typing: Any, array: Any, place: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[2], _row_pointer(context, builder, array, values), align=2)

    return numba.void(array, numba.int64, vector), generate


def _converter(kind: _Vector) -> Any:
    def convert(typing: Any, value: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            if isinstance(value, _Vector):
                return builder.bitcast(values[0], kind.in_llvm)
            return _spread(builder, values[0], kind.in_llvm)

        return kind(value), generate

    return extending.intrinsic(convert)


def _any_lane(typing: Any, mask: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        signs = builder.icmp_signed("<", values[0], _SHORTS.in_llvm(None))
        bits = builder.bitcast(signs, ir.IntType(LANES))
        return builder.icmp_unsigned("!=", bits, bits.type(0))

    return numba.boolean(mask), generate


def _align_stack(typing: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        with builder.goto_entry_block():
            slot = builder.alloca(ir.IntType(8))
        slot.align = VECTOR_BITS // 8
        builder.asm(ir.FunctionType(ir.VoidType(), [slot.type]), "", "r", [slot], side_effect=True)

    return numba.void(), generate


align_stack: Any = extending.intrinsic(_align_stack)
"""Keep vectors that spill from the registers within one cache line each, which is much quicker."""
load: Any = extending.intrinsic(_load)
"""Read an array as a list of vectors, and give the one at a place."""
store: Any = extending.intrinsic(_store)
"""Write the vector at a place, likewise."""
shorts: Any = _converter(_SHORTS)
"""Give 16-bit lanes: a number in every one, or a vector of words cut up."""
words: Any = _converter(_WORDS)
"""Give 64-bit lanes, likewise."""
any_lane: Any = extending.intrinsic(_any_lane)
"""Say whether a mask holds in any lane."""


@inlined
def where(mask: Any, within: Any, otherwise: Any) -> Any:
    """Choose between two vectors or numbers, lane by lane."""
    return (mask & within) | ((mask ^ -1) & otherwise)
