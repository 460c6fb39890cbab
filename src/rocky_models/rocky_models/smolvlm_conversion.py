"""Turns a SmolVLM checkpoint into the two GGUF files that Ollama reads: language and pictures.

Ollama cannot import this architecture, and llama.cpp's converter would need torch.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401 - teaches NumPy bfloat16
import numpy as np
from safetensors.numpy import load_file

HUB_FILES = ("model.safetensors", "config.json", "tokenizer.json")
END_OF_TURN = "<end_of_utterance>"
TEMPLATE = (
    "<|im_start|>{{ range .Messages }}"
    '{{ if eq .Role "assistant" }}Assistant: {{ else }}User:{{ end }}'
    f"{{{{ .Content }}}}{END_OF_TURN}\n{{{{ end }}}}Assistant:"
)


def convert(source: Path, target: Path) -> list[Path]:
    config = json.loads((source / "config.json").read_bytes())
    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    weights = load_file(source / "model.safetensors")
    text = {
        name.replace("text_model.", ""): weights.pop(name)
        for name in list(weights)
        if name.startswith(("model.text_model.", "lm_head."))
    }
    files = [target / "language.gguf", target / "pictures.gguf"]
    _write(_language(files[0], config["text_config"], tokenizer, text))
    _write(_pictures(files[1], config, weights))
    return files


def _language(
    file: Path, config: Mapping[str, Any], tokenizer: Mapping[str, Any], weights: Mapping[str, Any]
) -> Any:
    out = gguf.GGUFWriter(file, "llama")
    out.add_block_count(config["num_hidden_layers"])
    out.add_context_length(config["max_position_embeddings"])
    out.add_embedding_length(config["hidden_size"])
    out.add_feed_forward_length(config["intermediate_size"])
    out.add_head_count(config["num_attention_heads"])
    out.add_head_count_kv(config["num_key_value_heads"])
    out.add_layer_norm_rms_eps(config["rms_norm_eps"])
    out.add_rope_freq_base(config["rope_theta"])
    out.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)

    special = {each["content"]: each["id"] for each in tokenizer["added_tokens"]}
    ids = tokenizer["model"]["vocab"] | special
    tokens = sorted(ids, key=ids.__getitem__)
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre("smollm")
    out.add_token_list(tokens)
    out.add_token_types(
        [gguf.TokenType.CONTROL if each in special else gguf.TokenType.NORMAL for each in tokens]
    )
    out.add_token_merges([" ".join(pair) for pair in tokenizer["model"]["merges"]])
    out.add_bos_token_id(config["bos_token_id"])
    out.add_eos_token_id(special[END_OF_TURN])
    out.add_add_bos_token(False)

    for name, values in _renamed(weights, gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"]):
        if name.endswith(("attn_q.weight", "attn_k.weight")):
            # Rotary embedding pairs the halves of a head in transformers, and neighbours here.
            halves = values.reshape(-1, 2, config["head_dim"] // 2, values.shape[1])
            _add(out, name, halves.swapaxes(1, 2).reshape(values.shape))
        else:
            _add(out, name, values)
    return out


def _pictures(file: Path, config: Mapping[str, Any], weights: Mapping[str, Any]) -> Any:
    vision = config["vision_config"]
    out = gguf.GGUFWriter(file, "clip")
    out.add_type(gguf.GGUFType.MMPROJ)
    out.add_clip_has_vision_encoder(True)
    out.add_clip_projector_type(gguf.VisionProjectorType.IDEFICS3)
    out.add_vision_projection_dim(config["text_config"]["hidden_size"])
    out.add_vision_projector_scale_factor(config["scale_factor"])
    out.add_vision_image_size(vision["image_size"])
    # Zero reads a picture whole. The checkpoint would add 16 enlarged tiles, each as slow.
    out.add_vision_preproc_image_size(0)
    out.add_vision_patch_size(vision["patch_size"])
    out.add_vision_embedding_length(vision["hidden_size"])
    out.add_vision_feed_forward_length(vision["intermediate_size"])
    out.add_vision_block_count(vision["num_hidden_layers"])
    out.add_vision_head_count(vision["num_attention_heads"])
    out.add_vision_attention_layernorm_eps(vision["layer_norm_eps"])
    out.add_vision_image_mean([0.5] * 3)
    out.add_vision_image_std([0.5] * 3)
    out.add_vision_use_gelu(True)
    for name, values in _renamed(weights, gguf.MODEL_ARCH.MMPROJ, vision["num_hidden_layers"]):
        _add(out, name, values)
    return out


def _renamed(weights: Mapping[str, Any], kind: Any, layers: int) -> Iterator[tuple[str, Any]]:
    names = gguf.get_tensor_name_map(kind, layers)
    for name, values in weights.items():
        yield str(names.get_name(name, (".weight", ".bias"))), values.astype(np.float32)


def _add(out: Any, name: str, values: Any) -> None:
    if values.ndim == 2 and "position" not in name:
        kind = gguf.GGMLQuantizationType.Q8_0
        out.add_tensor(name, gguf.quantize(values, kind), raw_dtype=kind)
    else:
        out.add_tensor(name, values)


def _write(out: Any) -> None:
    out.write_header_to_file()
    out.write_kv_data_to_file()
    out.write_tensors_to_file()
    out.close()
