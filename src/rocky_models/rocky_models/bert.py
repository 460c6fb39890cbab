"""BERT encoders in 8 bits, on CTranslate2, which speech recognition also uses."""

from __future__ import annotations

import shutil
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from ctranslate2.specs import common_spec, transformer_spec
from safetensors.numpy import load_file, save_file
from tokenizers import Tokenizer

#: The file that holds a classifier's last layers, which CTranslate2 does not run.
HEAD = "head.safetensors"
_HEADS = 12  # of attention


def load(folder: Path, most_tokens: int) -> tuple[ctranslate2.Encoder, Tokenizer]:
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(most_tokens)
    return ctranslate2.Encoder(str(folder), compute_type="int8", intra_threads=1), tokenizer


def convert(source: Path, folder: Path) -> None:
    """What CTranslate2's own converter does for BERT and RoBERTa, but without torch."""
    stored = load_file(source / "model.safetensors")
    weights = {name.removeprefix("roberta."): each for name, each in stored.items()}
    is_roberta = weights.keys() != stored.keys()

    def linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = (weights[f"{name}.LayerNorm.{it}"] for it in ("weight", "bias"))

    encoder = transformer_spec.TransformerEncoderSpec(
        sum(name.endswith("query.bias") for name in weights),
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
    positions = positions[2:] if is_roberta else positions  # RoBERTa counts from 2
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
    model.config.unk_token = "<unk>" if is_roberta else "[UNK]"
    model.config.layer_norm_epsilon = 1e-5 if is_roberta else 1e-12
    model.validate()
    model.optimize(quantization="int8")
    folder.mkdir()
    model.save(str(folder))
    shutil.copy(source / "tokenizer.json", folder)
    if head := {name: each for name, each in weights.items() if name.startswith("classifier.")}:
        save_file(head, folder / HEAD)
