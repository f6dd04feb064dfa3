"""Numba, and the array types that its functions take."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

F = TypeVar("F", bound=Callable[..., Any])
Floats = NDArray[np.float32]
Ints = NDArray[Any]


def compiled(function: F) -> F:
    """For functions that allocate nothing: counting references would take most of their time."""
    compile_function = import_module("numba").njit(fastmath=True, error_model="numpy", _nrt=False)
    return cast("F", compile_function(function))
