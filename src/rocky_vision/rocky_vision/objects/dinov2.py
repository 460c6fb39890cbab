"""DINOv2, run with NumPy straight from its published weights.

It is twelve identical layers of matrix products, which spares Rocky both torch and a conversion.
"""

from __future__ import annotations

from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file

from rocky_common.errors import RockyError
from rocky_vision.pictures import Picture

Features = NDArray[np.float32]

PATCH = 14  # pixels
_HEAD = 64  # numbers in each attention head
_MEAN = np.array([0.485, 0.456, 0.406], np.float32)
_SPREAD = np.array([0.229, 0.224, 0.225], np.float32)


class Dinov2:
    def __init__(self, folder: Path) -> None:
        try:
            self._weights = load_file(folder / "model.safetensors")
        except (OSError, SafetensorError) as error:
            raise RockyError(f"DINOv2 cannot be read ({error}): delete {folder}") from error
        self._layers = sum(name.endswith("norm1.bias") for name in self._weights)

    def __call__(self, square: Picture, patches: int) -> tuple[Features, Features]:
        """The features of the whole picture, and of each of `patches` by `patches` parts of it."""
        tokens = self._tokens(square, patches)
        for layer in range(self._layers):
            at = f"encoder.layer.{layer}"
            attended = self._attend(self._norm(tokens, f"{at}.norm1"), f"{at}.attention")
            tokens += attended * self._weights[f"{at}.layer_scale1.lambda1"]
            hidden = _gelu(self._linear(self._norm(tokens, f"{at}.norm2"), f"{at}.mlp.fc1"))
            mixed = self._linear(hidden, f"{at}.mlp.fc2")
            tokens += mixed * self._weights[f"{at}.layer_scale2.lambda1"]
        tokens = self._norm(tokens, "layernorm")
        return tokens[0], tokens[1:].reshape(patches, patches, -1)

    def _tokens(self, square: Picture, patches: int) -> Features:
        resized = cv2.resize(square, (patches * PATCH,) * 2, interpolation=cv2.INTER_AREA)
        pixels = (resized.astype(np.float32) / 255 - _MEAN) / _SPREAD
        cut = pixels.reshape(patches, PATCH, patches, PATCH, 3).transpose(0, 2, 4, 1, 3)
        parts = self._linear(cut.reshape(patches**2, -1), "embeddings.patch_embeddings.projection")
        places = self._weights["embeddings.position_embeddings"][0]
        trained = round((len(places) - 1) ** 0.5)
        grid = places[1:].reshape(trained, trained, -1)
        parts += cv2.resize(grid, (patches,) * 2, interpolation=cv2.INTER_CUBIC).reshape(
            parts.shape
        )
        return np.vstack([self._weights["embeddings.cls_token"][0] + places[:1], parts])

    def _attend(self, tokens: Features, at: str) -> Features:
        query, key, value = (
            self._linear(tokens, f"{at}.attention.{part}")
            .reshape(len(tokens), -1, _HEAD)
            .transpose(1, 0, 2)
            for part in ("query", "key", "value")
        )
        scores = (query * _HEAD**-0.5) @ key.transpose(0, 2, 1)
        shares = np.exp(scores - scores.max(-1, keepdims=True))
        heads = shares @ value / shares.sum(-1, keepdims=True)
        return self._linear(heads.transpose(1, 0, 2).reshape(tokens.shape), f"{at}.output.dense")

    def _linear(self, tokens: Features, name: str) -> Features:
        matrix = self._weights[f"{name}.weight"]
        return np.asarray(
            tokens @ matrix.reshape(len(matrix), -1).T + self._weights[f"{name}.bias"]
        )

    def _norm(self, tokens: Features, name: str) -> Features:
        centred = tokens - tokens.mean(-1, keepdims=True)
        centred /= np.sqrt((centred * centred).mean(-1, keepdims=True) + 1e-6)
        return np.asarray(centred * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"])


def _gelu(x: Features) -> Features:
    """By the tanh formula, since NumPy has no erf."""
    return np.asarray(0.5 * x * (1 + np.tanh(x * (0.7978846 + 0.0356774 * x * x))), np.float32)
