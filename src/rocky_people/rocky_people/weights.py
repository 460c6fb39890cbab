"""Reads the weights of Resemblyzer's voice encoder from its wheel, without torch."""

from __future__ import annotations

import pickle
from collections import OrderedDict
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rocky_common import paths

Floats = NDArray[np.float32]


class _Unpickler(pickle.Unpickler):
    """Builds only dictionaries, and for each tensor its storage's key, its offset and its shape."""

    def find_class(self, module: str, name: str) -> Any:
        if name == "_rebuild_tensor_v2":
            return lambda key, offset, shape, *_: (key, offset, shape)
        if name in ("OrderedDict", "FloatStorage"):
            return OrderedDict
        raise pickle.UnpicklingError(f"{module}.{name} has no place in a file of weights")

    def persistent_load(self, storage: Any) -> Any:
        return storage[2]


def read_weights() -> dict[str, Floats]:
    """The file has torch's older format: five pickles, then each storage after its length."""
    with paths.wheel_file("resemblyzer", "pretrained.pt").open("rb") as file:
        *_, checkpoint, keys = (_Unpickler(file).load() for _ in range(5))
        storages = {
            key: np.frombuffer(file.read(4 * int.from_bytes(file.read(8), "little")), "<f4")
            for key in keys
        }
    return {
        name: storages[key][offset : offset + int(np.prod(shape))].reshape(shape).copy()
        for name, (key, offset, shape) in checkpoint["model_state"].items()
    }
