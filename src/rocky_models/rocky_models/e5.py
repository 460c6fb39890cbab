"""The e5-base-v2 sentence encoder, in 8 bits on CTranslate2, which speech recognition also uses."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from ctranslate2.specs import common_spec, transformer_spec
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

_LAYERS = _HEADS = 12
_LENGTH = 768  # numbers in a vector
_MAX_TOKENS = 96
_BATCH = 32
_PREFIX = "query: "  # the model was trained with it


class E5:
    name = "e5-base-v2"

    def __init__(self, folder: Path) -> None:
        self._model = ctranslate2.Encoder(str(folder), compute_type="int8", intra_threads=1)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)

    def __call__(self, texts: Sequence[str]) -> NDArray[np.float32]:
        ids = [self._tokenizer.encode(_PREFIX + text).ids for text in texts]
        by_length = sorted(range(len(ids)), key=lambda row: len(ids[row]))  # for less padding
        vectors = np.empty((len(ids), _LENGTH), np.float32)
        for start in range(0, len(ids), _BATCH):
            rows = by_length[start : start + _BATCH]
            output = self._model.forward_batch([ids[row] for row in rows])
            for row, states in zip(rows, np.array(output.last_hidden_state), strict=True):
                vectors[row] = states[: len(ids[row])].mean(axis=0)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors


def convert(source: Path, folder: Path) -> None:
    """What CTranslate2's own converter does for BERT, but without torch."""
    weights = load_file(source / "model.safetensors")

    def linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = (weights[f"{name}.LayerNorm.{it}"] for it in ("weight", "bias"))

    encoder = transformer_spec.TransformerEncoderSpec(
        _LAYERS,
        _HEADS,
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
    )
    encoder.scale_embeddings = False
    words, positions, token_types = (
        weights[f"embeddings.{name}_embeddings.weight"]
        for name in ("word", "position", "token_type")
    )
    encoder.embeddings[0].weight = words
    encoder.position_encodings.encodings = positions + token_types[0]  # there is one segment
    norm(encoder.layernorm_embedding, "embeddings")
    for number, layer in enumerate(encoder.layer):
        at, attention = f"encoder.layer.{number}", layer.self_attention
        projections = (f"{at}.attention.self.{name}" for name in ("query", "key", "value"))
        linear(attention.linear[0], *projections)
        linear(attention.linear[1], f"{at}.attention.output.dense")
        norm(attention.layer_norm, f"{at}.attention.output")
        linear(layer.ffn.linear_0, f"{at}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{at}.output.dense")
        norm(layer.ffn.layer_norm, f"{at}.output")

    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    model = transformer_spec.TransformerEncoderModelSpec(encoder)
    model.register_vocabulary([tokenizer.id_to_token(number) for number in range(len(words))])
    model.config.unk_token, model.config.layer_norm_epsilon = "[UNK]", 1e-12
    model.validate()
    model.optimize(quantization="int8")
    folder.mkdir()
    model.save(str(folder))
    shutil.copy(source / "tokenizer.json", folder)
