"""Lets Numba compile the computer's own feature and evidence code, so there is one copy of it."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from typing import Any, SupportsFloat, TypeAlias, TypeVar, cast

import numba
from llvmlite import ir
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload_method, register_jitable

from durak.bots.anna2 import evidence, features, features_for_two, inputs, seats
from durak.engine import cards

Array: TypeAlias = Any  # NumPy's types do not describe what compiled code may do with an array
_Function = TypeVar("_Function", bound=Callable[..., Any])


def jit(function: _Function) -> _Function:
    return cast(_Function, numba.njit(fastmath=True, error_model="numpy", nogil=True)(function))


def kernel(function: _Function) -> _Function:
    """For code that allocates nothing: without reference counts, small calls cost far less."""
    options: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "_nrt": False}
    return cast(_Function, numba.njit(nogil=True, **options)(function))


def _population(_context: Any, value: Any) -> Any:
    return value(value), lambda _context, builder, _signature, args: builder.ctpop(args[0])


def vector_adder(width: int) -> Callable[[Array, int, Array, int, SupportsFloat], None]:
    """Makes `add(into, i, source, j, x)`, which is `into[i] += x * source[j]` on rows this wide.

    As one vector operation it runs about three times as fast as the loop that Numba would make.
    """
    vector = ir.VectorType(ir.FloatType(), width)
    lanes = ir.VectorType(ir.IntType(32), width)

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        def row(at: int) -> Any:
            array = context.make_array(signature.args[at])(context, builder, args[at])
            start = builder.mul(args[at + 1], args[at + 1].type(width))
            return builder.bitcast(builder.gep(array.data, [start]), vector.as_pointer())

        first = builder.insert_element(vector(None), args[4], ir.IntType(32)(0))
        factor = builder.shuffle_vector(first, first, lanes(None))
        scaled = builder.fmul(factor, builder.load(row(2), align=4), flags=["fast"])
        total = builder.fadd(builder.load(row(0), align=4), scaled, flags=["fast"])
        builder.store(total, row(0), align=4)

    def add(_context: Any, into: Any, _i: Any, source: Any, _j: Any, _x: Any) -> Any:
        return numba.void(into, numba.int64, source, numba.int64, numba.float32), generate

    return cast(Callable[..., None], cast(Any, intrinsic)(add))


_count, _zeros = cast(Any, intrinsic)(_population), cast(Any, leading_zeros)
_method, _register = cast(Any, overload_method), cast(Any, register_jitable)
_method(numba.types.Integer, "bit_count")(lambda value: lambda value: _count(value))
_method(numba.types.Integer, "bit_length")(lambda value: lambda value: 64 - _zeros(value))

_register(_nrt=False)(cards.ranks_of)
for _module in (evidence, inputs, seats, features_for_two, features):
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__:
            _register(_nrt=False, error_model="numpy")(_function)
