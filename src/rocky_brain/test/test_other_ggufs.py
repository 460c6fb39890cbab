"""Kinds of GGUF file that an owner may bring, as tiny models with random weights."""

import asyncio

import gguf
import numpy as np
import pytest

from rocky_brain.llm.chat_template import ChatTemplate
from rocky_brain.llm.embedded_model import EmbeddedModel
from rocky_brain.llm.language_model import Message, ModelError
from rocky_brain.settings import ConversationSettings
from rocky_models import gguf_conversion
from rocky_models.llama import Abort, Context, Model

WIDTH, WINDOW = 32, 8
MARKERS = ["<unk>", "<s>", "</s>", "<start_of_turn>", "<end_of_turn>", "[INST]", "[/INST]"]
PIECES = [*MARKERS, *(f"<0x{byte:02X}>" for byte in range(256)), "▁"]
_SQUARE = ["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"]
_NORMS = ["attn", "attn_q", "attn_k", "post_attention", "ffn", "post_ffw"]
LAYERS = {
    "gemma3": {f"{name}.weight": (WIDTH, WIDTH) for name in _SQUARE}
    | {f"{name}_norm.weight": (WIDTH,) for name in _NORMS},
    "mamba": {
        "attn_norm.weight": (WIDTH,),
        "ssm_in.weight": (4 * WIDTH, WIDTH),
        "ssm_conv1d.weight": (2 * WIDTH, 4),
        "ssm_conv1d.bias": (2 * WIDTH,),
        "ssm_x.weight": (2 + 2 * 16, 2 * WIDTH),
        "ssm_dt.weight": (2 * WIDTH, 2),
        "ssm_dt.bias": (2 * WIDTH,),
        "ssm_a": (2 * WIDTH, 16),
        "ssm_d": (2 * WIDTH,),
        "ssm_out.weight": (WIDTH, 2 * WIDTH),
    },
}
sliding_or_recurrent = pytest.mark.parametrize("architecture", LAYERS)


@pytest.fixture
def tiny(tmp_path, monkeypatch):
    """Its tokenizer is SentencePiece. `template` is the name of one of llama.cpp's formats."""
    monkeypatch.setenv("ROCKY_CACHE", str(tmp_path))

    def written(architecture="gemma3", template="gemma", *, adds_space=False):
        out = gguf.GGUFWriter(file := tmp_path / "tiny.gguf", architecture)
        out.add_block_count(1)
        out.add_context_length(1024)
        out.add_embedding_length(WIDTH)
        out.add_layer_norm_rms_eps(1e-5)
        if architecture == "mamba":
            out.add_ssm_conv_kernel(4)
            out.add_ssm_inner_size(2 * WIDTH)
            out.add_ssm_state_size(16)
            out.add_ssm_time_step_rank(2)
        else:
            out.add_feed_forward_length(WIDTH)
            out.add_head_count(1)
            out.add_sliding_window(WINDOW)
        out.add_tokenizer_model("llama")
        out.add_token_list(PIECES)
        kinds = gguf.TokenType
        out.add_token_types([*[kinds.CONTROL] * len(MARKERS), *[kinds.BYTE] * 256, kinds.NORMAL])
        out.add_add_space_prefix(adds_space)
        out.add_chat_template(template)
        shapes = {"token_embd.weight": (len(PIECES), WIDTH), "output_norm.weight": (WIDTH,)}
        shapes |= {f"blk.0.{name}": shape for name, shape in LAYERS[architecture].items()}
        chance = np.random.default_rng(1)
        for name, shape in shapes.items():
            values = chance.normal(0, 0.3, shape).astype(np.float32)
            out.add_tensor(name, -abs(values) if name.endswith("ssm_a") else values)
        gguf_conversion.write(out)
        return Model(file)

    return written


def logits_after(context, tokens):
    while (rows := context.read(tokens, 1, Abort())) is None:
        pass
    return rows[0]


def text_of(model, *roles):
    prompt = ChatTemplate(model).prompt([Message(role, role.upper()) for role in roles])
    return b"".join(map(model.piece, prompt.tokens)).decode()


@sliding_or_recurrent
@pytest.mark.parametrize("shared", [3, 20, 38, 40])
def test_going_back_into_a_restored_prompt_is_as_good_as_reading_afresh(
    tiny, tmp_path, architecture, shared
):
    model, saved = tiny(architecture), list(range(50, 90))
    first, restored, fresh = (Context(model, 256, 1) for _ in range(3))
    logits_after(first, saved)
    assert first.save(tmp_path / "state")
    assert restored.load(tmp_path / "state")
    changed = [*saved[:shared], 100, 101]
    assert logits_after(restored, changed) == pytest.approx(logits_after(fresh, changed), abs=0.01)


@sliding_or_recurrent
def test_an_aborted_pass_changes_no_later_answer(tiny, architecture):
    model, tokens = tiny(architecture), list(range(50, 90))
    context, fresh = (Context(model, 256, 1) for _ in range(2))
    logits_after(context, tokens[:30])
    (abort := Abort()).set()
    assert context.read(tokens, 1, abort) is None
    assert logits_after(context, tokens) == pytest.approx(logits_after(fresh, tokens), abs=0.01)


@sliding_or_recurrent
def test_it_replies_chooses_and_fills_in_forms(tiny, architecture):
    async def work(question):
        asked = [Message("system", "Answer briefly. " * 5, fixed=True), Message("user", question)]
        await model.prefill(asked)
        reply = [piece async for piece in model.stream(asked, 5, greedy=True)]
        shares = await model.choose(asked, ["Yes", "No"])
        return reply, round(shares["Yes"], 2), await model.fill_in(asked, schema, 20)

    schema = {"type": "object", "properties": {"so": {"type": "boolean"}}, "required": ["so"]}
    settings = ConversationSettings(model=str(tiny(architecture).file), threads=1)
    model = EmbeddedModel(settings, 256)
    first, _, again = (asyncio.run(work(each)) for each in ("Is it?", "Why not?", "Is it?"))
    assert first == again
    assert list(first[2]) == ["so"]


def test_a_format_with_no_system_role_keeps_the_messages_in_order(tiny):
    assert text_of(tiny(), "system", "user", "assistant", "system") == (
        "<s><start_of_turn>user\nSYSTEM\n\nUSER<end_of_turn>\n"
        "<start_of_turn>model\nASSISTANT<end_of_turn>\n"
        "<start_of_turn>user\nSYSTEM<end_of_turn>\n<start_of_turn>model\n"
    )


def test_a_tokenizer_that_adds_a_space_does_not_double_the_formats_own(tiny):
    model = tiny(template="mistral-v3", adds_space=True)
    expected = "<s>[INST] USER[/INST] ASSISTANT</s>[INST] USER[/INST]"
    assert text_of(model, "user", "assistant", "user") == expected


def test_mistrals_newer_format_has_no_spaces(tiny):
    model = tiny(template="[SYSTEM_PROMPT][INST]")
    assert text_of(model, "user") == "<s>[INST]USER[/INST]"


def test_an_unknown_chat_format_is_refused(tiny):
    with pytest.raises(ModelError, match="chat format: use Ollama"):
        ChatTemplate(tiny(template="{{ messages }}"))
