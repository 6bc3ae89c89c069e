"""SOAP (Vyas and others, 2024): Adam, in the eigenbasis of each layer's gradients.

The inputs overlap heavily, and the moves of one position differ in few of them. Plain Adam learns
such small differences very slowly.
"""

import numpy as np

from durak.bots.weight_file import Shape

from .compiled import Array
from .model import layers

MOMENTUM, MEMORY = 0.9, 0.99
NEW_BASIS_EVERY = 64  # steps
DECAY = 0.01


class Optimizer:
    def __init__(self, shape: Shape) -> None:
        self._shape = shape
        self.state: dict[str, Array] = {"steps": np.zeros((), np.int64)}  # all that resuming needs
        for name, size in shape.layers.items():
            for part in ("mean", "square"):
                self.state[f"{name}.{part}"] = np.zeros(size, np.float32)
            for side, length in zip(("left", "right"), size, strict=True):
                self.state[f"{name}.{side}"] = np.eye(length, dtype=np.float32)
                self.state[f"{name}.{side}_sums"] = np.zeros((length, length), np.float32)

    def _renew_basis(self, name: str) -> None:
        """One step of power iteration, which keeps each direction's second moment in its place."""
        state = self.state
        mean = state[f"{name}.left"] @ state[f"{name}.mean"] @ state[f"{name}.right"].T
        for axis, side in enumerate(("left", "right")):
            sums, basis = state[f"{name}.{side}_sums"].astype(float), state[f"{name}.{side}"]
            if state["steps"] <= NEW_BASIS_EVERY:
                basis = np.linalg.eigh(sums)[1]
            stretched = (sums + 1e-9 * np.trace(sums) * np.eye(len(sums))) @ basis
            order = np.argsort(-np.sum(basis * stretched, axis=0))
            basis = np.linalg.qr(stretched[:, order])[0]
            # Tiny values would end in slow subnormal arithmetic.
            state[f"{name}.{side}"] = np.where(abs(basis) > 1e-8, basis, 0).astype(np.float32)
            state[f"{name}.square"] = state[f"{name}.square"].take(order, axis)
        state[f"{name}.mean"] = state[f"{name}.left"].T @ mean @ state[f"{name}.right"]

    def step(self, weights: Array, gradient: Array, rate: float) -> None:
        state, steps = self.state, self.state["steps"]
        steps += 1
        for name, slope in layers(self._shape, gradient).items():
            if steps % 4 == 0:
                for side, sums in (("left", slope @ slope.T), ("right", slope.T @ slope)):
                    state[f"{name}.{side}_sums"] *= MEMORY
                    state[f"{name}.{side}_sums"] += sums + 1e-20
            if steps % NEW_BASIS_EVERY == 0:
                self._renew_basis(name)
            left, right = state[f"{name}.left"], state[f"{name}.right"]
            mean, square = state[f"{name}.mean"], state[f"{name}.square"]
            turned = left.T @ slope @ right
            mean += (1 - MOMENTUM) * (turned - mean + 1e-12)
            square += (1 - MEMORY) * (turned * turned - square + 1e-20)
            layer = layers(self._shape, weights)[name]
            layer *= 1 - DECAY * rate
            layer -= left @ (rate * mean / (np.sqrt(square) + 1e-4)) @ right.T
