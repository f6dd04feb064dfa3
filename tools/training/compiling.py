"""Numba, which gives self-play thirty times Python's speed."""

import operator
from collections.abc import Callable, Mapping
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic, overload, overload_method
from numpy.typing import NDArray

F = TypeVar("F", bound=Callable[..., Any])
Floats = NDArray[np.float32]
Integers = NDArray[np.signedinteger[Any]]


def compiled(function: F) -> F:
    return cast("F", numba.njit(function, no_cfunc_wrapper=True))


def inner_loop(function: F) -> F:
    """Compiled to allocate nothing: counting references would take most of its time."""
    options = {"fastmath": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
    return cast("F", numba.njit(function, forceinline=True, **options))


def compiled_modules(*modules: ModuleType, **replacements: Callable[..., Any]) -> Any:
    """The modules' functions, compiled so that they call one another. The modules stay as is."""
    functions = dict(replacements)
    for module in modules:
        scope = dict(vars(module))
        for name, value in vars(module).items():
            if isinstance(value, FunctionType) and value.__module__ == module.__name__:
                functions[name] = compiled(FunctionType(value.__code__, scope, name))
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
