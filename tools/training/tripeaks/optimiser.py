"""Adam in the eigenbasis of the gradient's row and column covariances.

The idea is that of the SOAP optimiser. The features are strongly correlated, and plain Adam
pushes them all the same way at once.
"""

import numpy as np

from .compiling import Floats

_MOMENTUM, _MEMORY = 0.9, 0.99
_STEPS_PER_BASIS = 40


class Optimiser:
    """Updates one matrix in place."""

    def __init__(self, weights: Floats) -> None:
        self._weights = weights
        self._steps = 0
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._covariances = [np.zeros((size, size), np.float32) for size in weights.shape]
        self._bases = [np.eye(size, dtype=np.float32) for size in weights.shape]

    def step(self, gradient: Floats, rate: float) -> None:
        for covariance, side in zip(self._covariances, (gradient, gradient.T), strict=True):
            covariance[:] += (1 - _MEMORY) * (side @ side.T - covariance)
        if self._steps % _STEPS_PER_BASIS == 0 or self._steps < _STEPS_PER_BASIS:
            self._change_basis()
        self._steps += 1
        rows, columns = self._bases
        self._mean += (1 - _MOMENTUM) * (gradient - self._mean)
        self._square += (1 - _MEMORY) * ((rows.T @ gradient @ columns) ** 2 - self._square)
        spread = np.sqrt(self._square / (1 - _MEMORY**self._steps)) + 1e-3
        self._weights -= rate * (rows @ (rows.T @ self._mean @ columns / spread) @ columns.T)

    def _change_basis(self) -> None:
        new = [np.linalg.eigh(covariance)[1] for covariance in self._covariances]
        rows, columns = ((old.T @ basis) ** 2 for old, basis in zip(self._bases, new, strict=True))
        self._square = rows.T @ self._square @ columns
        self._bases = new
