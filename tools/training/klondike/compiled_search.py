"""The hint's own search and features, compiled by Numba, with the network in floating point.

Self-play needs thirty times Python's speed. Compiling the shipped source, not a copy of it,
means that the weights are trained for exactly the player that uses them.
"""

import operator
from collections.abc import Callable
from importlib import import_module
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from game.klondike.hint import features, search, state
from game.klondike.hint.search import NO_NODE, Effort, Tree
from game.klondike.hint.state import Given, SeenState
from game.klondike.packed import board, cardsets

F = TypeVar("F", bound=Callable[..., Any])
Floats = NDArray[np.float32]
Integers = NDArray[np.int64]

_numba = import_module("numba")  # by name, so that the type check does not need it installed
as_tuple = import_module("numba.np.unsafe.ndarray").to_fixed_tuple


class FloatNetwork(NamedTuple):
    rows: Floats
    """What each card of each plane adds to the lanes."""
    outputs: Floats
    """A weight for each lane, then the bias."""
    planes: Integers
    lanes: Floats
    """The last planes scored, and their sum. The next ones differ in only a few cards."""


def jitted(function: F) -> F:
    return cast("F", _numba.njit(function))


def vectorised(function: F) -> F:
    """Compiled, and free to add floating-point numbers in any order."""
    return cast("F", _numba.njit(function, fastmath=True, error_model="numpy"))


def _teach_numba() -> None:
    """Two pieces of Python that the hint uses and Numba lacks: `int.bit_count` and `not list`."""

    def count_ones(_typing: Any, value: Any) -> Any:
        return value(value), lambda _context, builder, _signature, args: builder.ctpop(args[0])

    def bit_count(value: Any) -> Any:  # noqa: ARG001
        return lambda value: instruction(value)  # noqa: PLW0108

    def is_empty(items: Any) -> Any:
        return (lambda items: len(items) == 0) if isinstance(items, _numba.types.List) else None

    extending = import_module("numba.extending")
    instruction = extending.intrinsic(count_ones)
    extending.overload_method(_numba.types.Integer, "bit_count", strict=False)(bit_count)
    extending.overload(operator.not_, strict=False)(is_empty)


@vectorised
def evaluate(network: FloatNetwork, planes: Any) -> float:
    rows, outputs, last, lanes = network
    for plane, cards in enumerate(planes):
        changed = cards ^ last[plane]
        last[plane] = cards
        while changed:
            card = changed & -changed
            changed ^= card
            bit, sign = (card - 1).bit_count(), np.float32(1 if cards & card else -1)
            for lane in range(len(lanes)):
                lanes[lane] += sign * rows[plane, bit, lane]
    score = outputs[-1]
    for lane in range(len(lanes)):
        score += outputs[lane] * max(lanes[lane], np.float32(0))
    return float(min(max(score, -20.0), 20.0))


def _compiled(*modules: ModuleType) -> Any:
    """The modules' functions, compiled so that they call one another. The modules stay as is."""
    functions: dict[str, Any] = {"evaluate": evaluate}
    for module in modules:
        scope = dict(vars(module))
        for name, value in vars(module).items():
            if isinstance(value, FunctionType) and value.__module__ == module.__name__:
                functions[name] = jitted(FunctionType(value.__code__, scope, name))
        scope.update(functions)
    return SimpleNamespace(**functions)


_teach_numba()
compiled = _compiled(cardsets, board, state, features, search)
planted, grow = compiled.planted, compiled.grow


@jitted
def explore(
    network: FloatNetwork, given: Given, root: SeenState, effort: Effort, lazily: bool
) -> Tree:
    """The hint's search, without its pauses."""
    tree: Tree = planted(given, root)
    grow(network, given, tree, effort, lazily, effort.patience)
    return tree


@jitted
def best_end(
    network: FloatNetwork, given: Given, root: SeenState, effort: Effort
) -> tuple[Tree, int]:
    """The hint's choice, without second thoughts."""
    tree = explore(network, given, root, effort, True)
    if not tree.ends:
        tree = explore(network, given, root, effort, False)
    return tree, tree.ends[0][1] if len(tree.ends) else NO_NODE
