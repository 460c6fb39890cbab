"""Resemblyzer's voice encoder, a three-layer LSTM, in NumPy."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from rocky_people.weights import Floats, read_weights

_LAYERS = 3
_WIDTH = 256


class Network:
    def __init__(self) -> None:
        weights = read_weights()
        # A sigmoid is (1 + tanh(x / 2)) / 2. With three gates halved, one tanh does all four.
        halved = np.repeat(np.array([0.5, 0.5, 1, 0.5], np.float32), _WIDTH)
        self._layers = [
            (
                np.ascontiguousarray(weights[f"lstm.weight_ih_l{n}"].T * halved),
                np.ascontiguousarray(weights[f"lstm.weight_hh_l{n}"].T * halved),
                (weights[f"lstm.bias_ih_l{n}"] + weights[f"lstm.bias_hh_l{n}"]) * halved,
            )
            for n in range(_LAYERS)
        ]
        self._linear, self._bias = weights["linear.weight"].T, weights["linear.bias"]

    def __call__(self, windows: Sequence[Floats]) -> list[Floats]:
        """The features of each window of mel frames.

        They are the mean outputs of the first two layers, which a room disturbs less than it does
        the last, and the mean of the encoder's own embeddings over the window's second half.
        """
        longest = max(map(len, windows))
        outputs = [np.stack([np.pad(x, ((0, longest - len(x)), (0, 0))) for x in windows], axis=1)]
        for layer in self._layers:
            outputs.append(_lstm(outputs[-1], *layer))
        features = []
        for number, window in enumerate(windows):
            first, second, last = (each[: len(window), number] for each in outputs[1:])
            embedded = np.maximum(last[len(last) // 2 :][::-8] @ self._linear + self._bias, 0)
            embedded /= np.linalg.norm(embedded, axis=1, keepdims=True) + 1e-9
            features.append(np.concatenate([x.mean(axis=0) for x in (embedded, first, second)]))
        return features


def _lstm(inputs: Floats, from_input: Floats, from_state: Floats, bias: Floats) -> Floats:
    """Both the inputs and the outputs are indexed by frame, window and feature."""
    frames, count, width = inputs.shape
    driven = (inputs.reshape(-1, width) @ from_input + bias).reshape(frames, count, -1)
    outputs = np.empty((frames, count, _WIDTH), np.float32)
    state = cell = np.zeros((count, _WIDTH), np.float32)
    for frame in range(frames):
        gates = np.tanh(driven[frame] + state @ from_state).reshape(count, 4, _WIDTH)
        opened = 0.5 * gates + 0.5
        cell = opened[:, 1] * cell + opened[:, 0] * gates[:, 2]
        state = outputs[frame] = opened[:, 3] * np.tanh(cell)
    return outputs
