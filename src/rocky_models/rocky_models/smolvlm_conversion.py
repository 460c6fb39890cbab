"""Turns a SmolVLM checkpoint into the two GGUF files that llama.cpp reads: language and pictures.

The published files read a picture as 17 tiles, each as slow as the whole picture is here.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import gguf
import numpy as np

from rocky_models.gguf_conversion import add_tensor, language_model, read_weights, renamed, write

HUB_FILES = ("model.safetensors", "config.json", "tokenizer.json")
_SIDE = 384  # pixels. The checkpoint's 512 take twice as long, for much the same answers.


def convert(source: Path, language: Path, pictures: Path, end_of_turn: str) -> None:
    config = json.loads((source / "config.json").read_bytes())
    added = json.loads((source / "tokenizer.json").read_bytes())["added_tokens"]
    end = next(each["id"] for each in added if each["content"] == end_of_turn)
    weights = read_weights(source)
    text = {
        name.replace("text_model.", ""): weights.pop(name)
        for name in list(weights)
        if name.startswith(("model.text_model.", "lm_head."))
    }
    text_config = config["text_config"] | {"eos_token_id": end}
    write(language_model(language, source, text_config, text, "Q8_0"))
    write(_pictures(pictures, config, weights))


def _pictures(file: Path, config: Mapping[str, Any], weights: Mapping[str, Any]) -> Any:
    vision = config["vision_config"]
    out = gguf.GGUFWriter(file, "clip")
    out.add_type(gguf.GGUFType.MMPROJ)
    out.add_clip_has_vision_encoder(True)
    out.add_clip_projector_type(gguf.VisionProjectorType.IDEFICS3)
    out.add_vision_projection_dim(config["text_config"]["hidden_size"])
    out.add_vision_projector_scale_factor(config["scale_factor"])
    out.add_vision_image_size(_SIDE)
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
    # A processor with instructions for BF16 reads a picture faster in that than in 8 bits.
    has_bf16 = "avx512_bf16" in Path("/proc/cpuinfo").read_text()
    kind = gguf.GGMLQuantizationType["BF16" if has_bf16 else "Q8_0"]
    for name, values in renamed(weights, gguf.MODEL_ARCH.MMPROJ, vision["num_hidden_layers"]):
        add_tensor(out, name, _thinned(values, vision) if "position" in name else values, kind)
    return out


def _thinned(positions: Any, vision: Mapping[str, Any]) -> Any:
    """The position embeddings of a smaller picture: each patch takes that of the same place."""
    trained, used = (side // vision["patch_size"] for side in (vision["image_size"], _SIDE))
    kept = np.arange(used) * trained // used
    return positions.reshape(trained, trained, -1)[np.ix_(kept, kept)].reshape(used * used, -1)
