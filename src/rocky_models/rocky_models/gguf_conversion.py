"""Turns a Llama-like checkpoint into a quantised GGUF file, without torch.

The weights are read through a memory map and rounded by ggml's own quantiser, so the result is
what llama.cpp's converter and `llama-quantize` would make, without their full-size file between.
"""

from __future__ import annotations

import ctypes
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes
import numpy as np
from gguf import GGMLQuantizationType as Quantisation
from llama_cpp._ggml import libggml

from rocky_common.errors import RockyError
from rocky_models.tuned_card import GGUF_KEY, Card

HUB_FILES = ("model*.safetensors", "config.json", "tokenizer*.json", "chat_template.jinja")

# By `model_type`: llama.cpp's names for the architecture and for its way of splitting words.
_FAMILIES = {"llama": ("llama", "smollm"), "smollm3": ("smollm3", "llama-bpe")}
_NUMBERS = {"BF16": ml_dtypes.bfloat16, "F16": np.float16, "F32": np.float32}
_ROWS_AT_ONCE = 4096

Weights = Mapping[str, Any]


class _Merged(Weights):
    """Weights with a LoRA added. Each sum is made when it is asked for, to save memory."""

    def __init__(self, weights: Weights, adapter: Path) -> None:
        self._weights, self._lora = weights, read_weights(adapter, "adapter_model.safetensors")
        config = json.loads((adapter / "adapter_config.json").read_bytes())
        self._scale = config["lora_alpha"] / config["r"]
        fitting = 0
        for name, values in weights.items():
            if halves := self._halves(name):
                fitting += (len(halves[0]), halves[1].shape[1]) == values.shape
        if not fitting or 2 * fitting != len(self._lora):
            raise RockyError(f"the adapter in {adapter} was trained on another base model")

    def __getitem__(self, name: str) -> Any:
        if not (halves := self._halves(name)):
            return self._weights[name]
        up, down = (each.astype(np.float32) for each in halves)
        return self._weights[name].astype(np.float32) + (self._scale * up) @ down

    def __iter__(self) -> Iterator[str]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def _halves(self, name: str) -> list[Any]:
        keys = (f"base_model.model.{name.removesuffix('weight')}lora_{x}.weight" for x in "BA")
        return [self._lora[key] for key in keys if key in self._lora]


def can_convert(source: Path) -> bool:
    """Most checkpoints of the type "llama" differ from SmolLM2 in ways that this does not write."""
    config = json.loads((source / "config.json").read_bytes())
    if config["model_type"] not in _FAMILIES or not (source / "tokenizer.json").is_file():
        return False
    if config.get("rope_scaling") or "rope_theta" not in config:
        return False
    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    steps = (tokenizer.get("pre_tokenizer") or {}).get("pretokenizers", ())
    has_own_pattern = any(step["type"] == "Split" for step in steps)  # as Llama 3 and SmolLM3 do
    is_sentencepiece = tokenizer["model"].get("byte_fallback")
    return not is_sentencepiece and (config["model_type"] == "smollm3" or not has_own_pattern)


def convert(
    source: Path, target: Path, quantisation: str, tuned: tuple[Path, Card] | None = None
) -> None:
    """`tuned` is the folder of a PEFT LoRA to merge in, and the card that goes with it."""
    config = json.loads((source / "config.json").read_bytes())
    settings = json.loads((source / "tokenizer_config.json").read_bytes())
    weights = _Merged(read_weights(source), tuned[0]) if tuned else read_weights(source)
    out = language_model(target, source, config, weights, quantisation)
    if tuned:
        out.add_string(GGUF_KEY, tuned[1].as_comment())
    template = source / "chat_template.jinja"
    out.add_chat_template(template.read_text() if template.exists() else settings["chat_template"])
    write(out)


def read_weights(folder: Path, pattern: str = "model*.safetensors") -> dict[str, Any]:
    """Views of the safetensors files. Their library would copy each tensor into memory."""
    weights = {}
    for file in sorted(folder.glob(pattern)):
        data = np.memmap(file, mode="r")
        start = 8 + int.from_bytes(data[:8].tobytes(), "little")
        for name, entry in json.loads(data[8:start].tobytes()).items():
            if name != "__metadata__":
                first, last = (start + offset for offset in entry["data_offsets"])
                values = data[first:last].view(_NUMBERS[entry["dtype"]])
                weights[name] = values.reshape(entry["shape"])
    return weights


def language_model(
    target: Path, source: Path, config: Mapping[str, Any], weights: Weights, quantisation: str
) -> Any:
    architecture, splitting = _FAMILIES[config["model_type"]]
    # The tensors wait in a temporary file, so that a small machine can convert too.
    out = gguf.GGUFWriter(target, architecture, use_temp_file=True)
    out.add_block_count(config["num_hidden_layers"])
    out.add_context_length(config["max_position_embeddings"])
    out.add_embedding_length(config["hidden_size"])
    out.add_feed_forward_length(config["intermediate_size"])
    out.add_head_count(config["num_attention_heads"])
    out.add_head_count_kv(config["num_key_value_heads"])
    out.add_layer_norm_rms_eps(config["rms_norm_eps"])
    out.add_rope_freq_base(config["rope_theta"])
    out.add_file_type(gguf.LlamaFileType[f"MOSTLY_{quantisation}"])
    out.add_quantization_version(gguf.GGML_QUANT_VERSION)
    _add_tokenizer(out, json.loads((source / "tokenizer.json").read_bytes()), splitting)
    out.add_bos_token_id(config["bos_token_id"])
    out.add_eos_token_id(config["eos_token_id"])

    head = config["hidden_size"] // config["num_attention_heads"]
    output = "output.weight" if "lm_head.weight" in weights else "token_embd.weight"
    for name, values in renamed(weights, gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"]):
        kind, ordered = Quantisation[quantisation], values
        if name.endswith(("attn_q.weight", "attn_k.weight")):
            # Rotary embedding pairs the halves of a head in transformers, and neighbours here.
            halves = values.reshape(-1, 2, head // 2, values.shape[1])
            ordered = halves.swapaxes(1, 2).reshape(values.shape)
        elif name == output and kind != Quantisation.Q8_0:
            # The layer that picks the word suffers most from rounding. Q6_K needs rows of 256.
            kind = Quantisation.Q8_0 if values.shape[1] % 256 else Quantisation.Q6_K
        add_tensor(out, name, ordered, kind)
    return out


def renamed(weights: Weights, architecture: Any, layers: int) -> Iterator[tuple[str, Any]]:
    names = gguf.get_tensor_name_map(architecture, layers)
    for name, values in weights.items():
        yield str(names.get_name(name, (".weight", ".bias"))), values


def add_tensor(out: Any, name: str, values: Any, kind: Quantisation) -> None:
    if values.ndim != 2 or "position" in name:
        out.add_tensor(name, np.array(values, np.float32))
        return
    packed = np.empty(gguf.quant_shape_to_byte_shape(values.shape, kind), np.uint8)
    for first in range(0, len(values), _ROWS_AT_ONCE):
        rows = np.ascontiguousarray(values[first : first + _ROWS_AT_ONCE], np.float32)
        sizes = map(ctypes.c_int64, (0, *rows.shape))
        libggml.ggml_quantize_chunk(int(kind), rows.ctypes, packed[first:].ctypes, *sizes, None)
    out.add_tensor(name, packed, raw_dtype=kind)


def write(out: Any) -> None:
    out.write_header_to_file()
    out.write_kv_data_to_file()
    out.write_tensors_to_file()
    out.close()


def _add_tokenizer(out: Any, tokenizer: Mapping[str, Any], splitting: str) -> None:
    added = {each["content"]: each["id"] for each in tokenizer["added_tokens"]}
    ids = tokenizer["model"]["vocab"] | added
    tokens = sorted(ids, key=ids.__getitem__)
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre(splitting)
    out.add_token_list(tokens)
    # Every added token is a control token, <think> too, so that no plain text can become one.
    out.add_token_types(
        [gguf.TokenType.CONTROL if each in added else gguf.TokenType.NORMAL for each in tokens]
    )
    merges = tokenizer["model"]["merges"]
    out.add_token_merges([each if isinstance(each, str) else " ".join(each) for each in merges])
    out.add_add_bos_token(False)
