import json

import pytest

from rocky_models.gguf_conversion import can_convert


@pytest.mark.parametrize(
    ("config", "first_step", "byte_fallback", "expected"),
    [
        pytest.param({}, "Digits", False, True, id="SmolLM2"),
        pytest.param({"model_type": "smollm3"}, "Split", False, True, id="SmolLM3"),
        pytest.param({}, "Metaspace", True, False, id="Llama 2"),
        pytest.param({}, "Split", False, False, id="Llama 3"),
        pytest.param({"rope_scaling": {"factor": 2}}, "Digits", False, False, id="stretched"),
        pytest.param({"model_type": "qwen2"}, "Split", False, False, id="Qwen"),
    ],
)
def test_a_checkpoint_that_would_come_out_wrong_is_not_converted(
    tmp_path, config, first_step, byte_fallback, expected
):
    steps = {"pretokenizers": [{"type": first_step}, {"type": "ByteLevel"}]}
    tokenizer = {"pre_tokenizer": steps, "model": {"byte_fallback": byte_fallback}}
    config = {"model_type": "llama", "rope_theta": 1e5, "rope_scaling": None} | config
    (tmp_path / "config.json").write_text(json.dumps(config))
    (tmp_path / "tokenizer.json").write_text(json.dumps(tokenizer))
    assert can_convert(tmp_path) is expected
