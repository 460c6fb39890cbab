"""Turns a Whisper checkpoint in the transformers layout into the one that faster-whisper reads.

CTranslate2's own converter would need torch, several gigabytes, only to rename these arrays.
"""

from __future__ import annotations

import json
import shutil
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401 - teaches NumPy bfloat16
import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import SafetensorError
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from rocky_common.errors import RockyError

Weights = dict[str, Any]


def convert(source: Path, target: Path) -> None:
    try:
        config = json.loads((source / "config.json").read_bytes())
        if (source / "generation_config.json").exists():
            config |= json.loads((source / "generation_config.json").read_bytes())
        weights = {
            name.removeprefix("model."): values.astype(np.float32)
            for file in source.glob("model*.safetensors")
            if ".fp32" not in file.name
            for name, values in load_file(file).items()
        }
        if not weights or not (source / "tokenizer.json").exists():
            raise ValueError("it needs model.safetensors and tokenizer.json")
        spec = _spec(config, weights)
    except (OSError, KeyError, ValueError, SafetensorError) as error:
        raise RockyError(f"{source} is not a Whisper checkpoint: {error}") from error

    vocabulary = Tokenizer.from_file(str(source / "tokenizer.json")).get_vocab()
    tokens = sorted(vocabulary, key=vocabulary.__getitem__)
    timestamps = [f"<|{step * 0.02:.2f}|>" for step in range(config["vocab_size"] - len(tokens))]
    spec.register_vocabulary(tokens + timestamps)
    spec.validate()
    spec.optimize(quantization="float16")

    partial = target.with_suffix(".partial")
    partial.mkdir(parents=True, exist_ok=True)
    spec.save(str(partial))
    # The second gives the number of mel bands, which is not the usual 80 in the largest models.
    for file in (source / "tokenizer.json", *source.glob("preprocessor_config.json")):
        shutil.copyfile(file, partial / file.name)
    partial.rename(target)


def _spec(config: dict[str, Any], weights: Weights) -> Any:
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    spec.config.suppress_ids = config.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = config.get("begin_suppress_tokens") or []
    spec.config.lang_ids = sorted(config.get("lang_to_id", {}).values())
    spec.config.alignment_heads = config.get("alignment_heads", [])

    _linear(spec.encoder.conv1, weights, "encoder.conv1")
    _linear(spec.encoder.conv2, weights, "encoder.conv2")
    spec.decoder.embeddings.weight = weights["decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = weights.get("proj_out.weight", spec.decoder.embeddings.weight)
    for name, half in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        half.position_encodings.encodings = weights[f"{name}.embed_positions.weight"]
        _norm(half.layer_norm, weights, f"{name}.layer_norm")
        for index, layer in enumerate(half.layer):
            at = f"{name}.layers.{index}"
            _attention(layer.self_attention, weights, f"{at}.self_attn", ["qkv"])
            if name == "decoder":
                _attention(layer.attention, weights, f"{at}.encoder_attn", ["q", "kv"])
            _linear(layer.ffn.linear_0, weights, f"{at}.fc1")
            _linear(layer.ffn.linear_1, weights, f"{at}.fc2")
            _norm(layer.ffn.layer_norm, weights, f"{at}.final_layer_norm")
    return spec


def _attention(spec: Any, weights: Weights, name: str, fused: list[str]) -> None:
    for linear, parts in zip(spec.linear, [*fused, ["out"]], strict=True):
        _linear(linear, weights, *(f"{name}.{part}_proj" for part in parts))
    _norm(spec.layer_norm, weights, f"{name}_layer_norm")


def _linear(spec: Any, weights: Weights, *names: str) -> None:
    matrices = {name: weights[f"{name}.weight"] for name in names}
    spec.weight = np.concatenate(list(matrices.values()))
    # Whisper's key projections have no bias.
    biases = [weights.get(f"{n}.bias", np.zeros(len(m), np.float32)) for n, m in matrices.items()]
    spec.bias = np.concatenate(biases)


def _norm(spec: Any, weights: Weights, name: str) -> None:
    spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]
