"""Turns a sentence into vectors: one for the whole, and one for each word that carries it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rocky_brain.memory.text import FUNCTION_WORDS

Floats = NDArray[np.float32]
LENGTH = 384  # numbers in a vector
_MAX_TOKENS = 128


@dataclass(frozen=True)
class Meaning:
    sentence: Floats  # of unit length
    words: Floats  # a row of unit length for each piece of a content word


Embedder = Callable[[str], Meaning]


class MiniLm:
    """all-MiniLM-L6-v2, quantised, on one thread."""

    def __init__(self, folder: Path) -> None:
        # Slow to import, and a scripted start does without them.
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            folder / "onnx" / "model_quantized.onnx", options, ["CPUExecutionProvider"]
        )
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)

    def __call__(self, text: str) -> Meaning:
        # One sentence at a time: quantisation would make each vector depend on its batch.
        encoded = self._tokenizer.encode(text)
        ids = np.array([encoded.ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        states = self._session.run(None, feed)[0][0]
        carrying = [token[-1].isalnum() and token not in FUNCTION_WORDS for token in encoded.tokens]
        words = states[carrying] if any(carrying) else states
        return Meaning(_unit(states.mean(axis=0)), _unit(words))


def _unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled
