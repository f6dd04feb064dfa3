"""Numba, which gives self-play thirty times Python's speed."""

import operator
from collections.abc import Callable, Mapping
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import cgutils
from numba.extending import intrinsic, overload, overload_method
from numpy.typing import NDArray

F = TypeVar("F", bound=Callable[..., Any])
Floats = NDArray[np.float32]
Integers = NDArray[np.signedinteger[Any]]

_UNCOUNTED = {"fastmath": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def compiled(function: F) -> F:
    return cast("F", numba.njit(function, no_cfunc_wrapper=True))


def inner_loop(function: F) -> F:
    """Compiled to allocate nothing: counting references would take most of its time."""
    return cast("F", numba.njit(function, forceinline=True, **_UNCOUNTED))


def inner_routine(function: F) -> F:
    """An `inner_loop` that is too long to be copied into each caller."""
    return cast("F", numba.njit(function, **_UNCOUNTED))


def allocating(function: F) -> F:
    """For an `inner_loop` to call, which would otherwise forbid it to allocate."""
    return cast("F", numba.njit(function, _nrt=True, no_cfunc_wrapper=True))


@intrinsic  # type: ignore[untyped-decorator]
def pointer_to(_typing: Any, value: Any) -> Any:
    """`pointer[0]` gives the value back, until the function that made the pointer returns.

    Numba hands on a tuple array by array, which is slow to run and slower to compile.
    """

    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        packed = context.data_model_manager[value].as_data(builder, args[0])
        return cgutils.alloca_once_value(builder, packed)

    return numba.types.CPointer(value)(value), emit


def compiled_modules(*modules: ModuleType, **replacements: Callable[..., Any]) -> Any:
    """The modules' functions, compiled so that they call one another. The modules stay as is.

    Numba reads no global list, so each becomes an array.
    """
    functions = dict(replacements)
    for module in modules:
        scope = dict(vars(module))
        for name, value in vars(module).items():
            if isinstance(value, FunctionType) and value.__module__ == module.__name__:
                functions[name] = compiled(FunctionType(value.__code__, scope, name))
            elif isinstance(value, list):
                scope[name] = np.array(value)
        scope.update(functions)
    return SimpleNamespace(**functions)


def by_key(numbers: Mapping[Any, int]) -> Integers:
    """Features' numbers as an array, for compiled code. A key is an index, or a tuple of them."""
    keys = np.array(list(numbers), int).reshape(len(numbers), -1)
    array = np.zeros(keys.max(axis=0) + 1, int)
    array[tuple(keys.T)] = list(numbers.values())
    return array


@compiled
def seed_compiled_code(seed: int) -> None:
    np.random.seed(seed)


def _teach_numba() -> None:
    """Two pieces of Python that the hints use and Numba lacks: `int.bit_count` and `not list`."""

    def count_ones(_typing: Any, value: Any) -> Any:
        return value(value), lambda _context, builder, _signature, args: builder.ctpop(args[0])

    def bit_count(value: Any) -> Any:  # noqa: ARG001
        return lambda value: instruction(value)  # noqa: PLW0108

    def is_empty(items: Any) -> Any:
        return (lambda items: len(items) == 0) if isinstance(items, numba.types.List) else None

    instruction = intrinsic(count_ones)
    overload_method(numba.types.Integer, "bit_count", strict=False)(bit_count)
    overload(operator.not_, strict=False)(is_empty)


_teach_numba()
