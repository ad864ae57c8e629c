"""How the kernel's functions are compiled and cached. All use of numba is here."""

import hashlib
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar, cast

import numba
from llvmlite.ir import FunctionType
from numba.core import cgutils
from numba.extending import intrinsic, overload, register_jitable

from hundred_one.model.moves import MOVES
from hundred_one.tactics import portable

_Function = TypeVar("_Function", bound=Callable[..., Any])

# The kernel works on records that Python owns, so it need not count references.
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}


def compiled(function: _Function) -> _Function:
    """Let compiled code call this function, which may not allocate."""
    register_jitable(forceinline=False, **_OPTIONS)(function)  # or it would follow its caller
    return function


def inlined(function: _Function) -> _Function:
    """Like ``compiled``, for a step of nearly every move, where a call would cost too much."""
    register_jitable(forceinline=True, **_OPTIONS)(function)
    return function


def entry_point(function: _Function) -> _Function:
    """Compile a function for Python to call, and keep the result on disk if anywhere is writable.

    Numba notices changes only in the function's own file. It names the cached copy after the
    function, so a digest in that name makes it notice changes in all that the function calls.
    """
    function.__qualname__ += f"_{_source_digest()}"
    try:
        return cast(_Function, numba.njit(nogil=True, cache=True)(function))
    except RuntimeError:  # neither the install nor the user's cache folder can be written to
        return cast(_Function, numba.njit(nogil=True)(function))


@cache
def _source_digest() -> str:
    digest = hashlib.sha256(repr(MOVES).encode())
    for package in ("hundred_one.kernel", "hundred_one.tactics"):
        for file in sorted(files(package).iterdir(), key=lambda file: file.name):
            if file.name.endswith(".py"):
                digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def _instruction(emit: Callable[..., Any], operands: int = 1) -> Any:
    """One processor instruction on 64-bit integers."""
    signature = numba.int64(*[numba.int64] * operands)

    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return emit(builder, context.get_constant(numba.boolean, False), *values)

    if operands == 1:
        return intrinsic(lambda _, word: (signature, generate))
    return intrinsic(lambda _, word, amount: (signature, generate))


def _funnel_shift(builder: Any, _: Any, word: Any, amount: Any) -> Any:
    kind = FunctionType(word.type, [word.type] * 3)
    shift = builder.module.declare_intrinsic("llvm.fshl", [word.type], kind)
    return builder.call(shift, [word, word, amount])


def _reserve(_: Any, length: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        word = context.get_value_type(numba.int64)
        words = cgutils.alloca_once(builder, word, length.literal_value)  # type: ignore[no-untyped-call]
        shape = context.get_constant(numba.intp, length.literal_value)
        array = context.make_array(signature.return_type)(context, builder)
        context.populate_array(
            array, data=words, shape=[shape], strides=[shape.type(8)], itemsize=8, meminfo=None
        )
        return array._getvalue()

    return numba.int64[::1](length), generate


scratch: Any = intrinsic(prefer_literal=True)(_reserve)
"""An array of a constant length, on the caller's stack and not cleared."""
_ones = _instruction(lambda builder, _, word: builder.ctpop(word))
_low_zeros = _instruction(lambda builder, no, word: builder.cttz(word, no))
high_zeros: Callable[[int], int] = _instruction(lambda builder, no, word: builder.ctlz(word, no))
rotated: Callable[[int, int], int] = _instruction(_funnel_shift, operands=2)

overload(portable.count)(lambda packed: lambda packed: _ones(packed))
overload(portable.first)(lambda packed: lambda packed: _low_zeros(packed))
for _function in portable.PORTABLE:
    compiled(_function)
