"""What owning the cache allows. Work is counted in tokens read, never timed."""

import asyncio
import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rocky_brain.llm.chat_template import ChatTemplate
from rocky_brain.llm.embedded_model import EmbeddedModel
from rocky_brain.llm.language_model import Message, ModelError
from rocky_brain.settings import ConversationSettings
from rocky_models import catalogue, gguf_models, prompt_cache
from rocky_models.llama import BATCH, Abort, Context, Model

PERSONA = Message("system", "You are a robot who answers briefly. " * 6, fixed=True)
ASKED = [PERSONA, Message("user", "What is France's capital?")]


@pytest.fixture(scope="module")
def weights():
    return Model(gguf_models.file_of(catalogue.SMOLLM2_135M))


@pytest.fixture
def start(weights, tmp_path, monkeypatch):
    """Each call is a restart with the same cache."""
    monkeypatch.setenv("ROCKY_CACHE", str(tmp_path))

    def started(**changes):
        chosen = {"model": str(weights.file), "threads": 1, "temperature": 0} | changes
        return EmbeddedModel(ConversationSettings(**chosen), 512)

    return started


@pytest.fixture
def passes(monkeypatch):
    """How many tokens each finished forward pass has read."""
    counts, append = [], Context.append

    def counted(self, tokens, *rest):
        if (result := append(self, tokens, *rest)) is not None:
            counts.append(len(tokens))
        return result

    monkeypatch.setattr(Context, "append", counted)
    return counts


async def reply(model, messages=ASKED, most_tokens=10):
    return "".join([piece async for piece in model.stream(messages, most_tokens)])


def job(number, text="Is it so?"):
    return [Message("system", f"{number}: say Yes or No. " * 3, fixed=True), Message("user", text)]


def test_after_reading_ahead_only_the_end_of_the_turn_is_left(start, passes, weights):
    model = start()
    asyncio.run(model.prefill(ASKED))
    passes.clear()
    asyncio.run(reply(model, most_tokens=1))
    assert passes == [len(weights.tokens("<|im_end|>\n<|im_start|>assistant\n", markers=True))]


def test_a_reply_ends_the_reading_ahead_of_a_history_that_has_changed(start, passes):
    async def overtaken():
        await model.prefill(ASKED)
        old = asyncio.create_task(model.prefill([PERSONA, Message("user", "Long ago. " * 60)]))
        await asyncio.sleep(0)
        await reply(model, most_tokens=3)
        await old
        passes.clear()
        await reply(model, most_tokens=1)

    model = start()
    asyncio.run(overtaken())
    assert passes == [1]


def test_background_jobs_evict_neither_the_conversation_nor_each_other(start, passes):
    async def round_of_work():
        for number in range(4):
            await model.choose(job(number), ["Yes", "No"])
        await model.prefill(ASKED)

    model = start()
    asyncio.run(round_of_work())
    passes.clear()
    asyncio.run(round_of_work())
    assert passes == [1] * 4


def test_a_restart_takes_the_persona_from_disk_where_nobodys_words_are(
    start, passes, weights, tmp_path
):
    first, prompt = asyncio.run(reply(start())), ChatTemplate(weights).prompt(ASKED)
    passes.clear()
    assert asyncio.run(reply(start())) == first
    assert passes[0] == len(prompt.tokens) - prompt.fixed
    [file] = (tmp_path / "prompts").iterdir()
    assert (context := Context(weights, 512, 1)).load(file)
    assert b"".join(map(weights.piece, context.tokens)).decode().endswith(PERSONA.content)

    file.write_bytes(file.read_bytes()[:-1000])
    assert asyncio.run(reply(start())) == first


def test_the_cache_on_disk_is_bounded(start, tmp_path, monkeypatch):
    monkeypatch.setattr(prompt_cache, "MOST_BYTES", 1_500_000)
    model = start()
    for number in range(4):
        asyncio.run(model.choose(job(number), ["Yes", "No"]))
    assert 0 < sum(file.stat().st_size for file in (tmp_path / "prompts").iterdir()) <= 1_500_000


@pytest.mark.parametrize("cancelled", [False, True])
def test_a_background_pass_is_aborted_and_what_was_read_is_kept(
    start, passes, weights, monkeypatch, cancelled
):
    long, append, reached = job(0, "Is it so? " * 30), Context.append, threading.Event()
    aborted = []

    def held_once(self, tokens, outputs, abort):
        if len(self.tokens) > BATCH and not reached.is_set():
            reached.set()
            while not abort.is_set():
                threading.Event().wait(0.001)
            aborted.append(append(self, tokens, outputs, abort) is None)
            return None
        return append(self, tokens, outputs, abort)

    async def interrupt():
        background = asyncio.create_task(model.choose(long, ["Yes", "No"]))
        await asyncio.to_thread(reached.wait)
        if cancelled:
            background.cancel()
            await model.choose(long, ["Yes", "No"])
        else:
            await reply(model, most_tokens=1)
            assert not background.done()
            await background

    monkeypatch.setattr(Context, "append", held_once)
    model, template = start(), ChatTemplate(weights)
    asyncio.run(interrupt())
    assert aborted == [True]
    prompts = [long] if cancelled else [long, ASKED]
    assert sum(passes) == sum(len(template.prompt(each).tokens) for each in prompts)


def test_a_choice_may_be_awaited_in_the_middle_of_a_reply(start):
    async def checked():
        return [
            piece async for piece in model.stream(ASKED, 4) if await model.choose(job(0), ["Yes"])
        ]

    model = start()
    assert "".join(asyncio.run(checked())) == asyncio.run(reply(model, most_tokens=4))


def test_what_a_schema_forces_takes_no_passes_of_its_own(start, passes):
    fields = {"the_name_of_the_city": {"const": 'São "Paulo"'}, "is_it_large": {"type": "boolean"}}
    schema = {"type": "object", "properties": fields, "required": list(fields)}
    model = start()
    asyncio.run(model.choose(ASKED, ["Yes"]))
    passes.clear()
    assert asyncio.run(model.fill_in(ASKED, schema, 60))["the_name_of_the_city"] == 'São "Paulo"'
    assert len(passes) < sum(passes) / 4


def test_a_seed_repeats_a_reply(start):
    first, again, other = (asyncio.run(reply(start(temperature=2, seed=s))) for s in (1, 1, 2))
    assert first == again != other


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.sampled_from(["<|im_end|>", "<|im_start|>", "\ue000", "<"]) | st.text()))
def test_no_text_becomes_a_marker(weights, parts):
    def markers(text):
        prompt = ChatTemplate(weights).prompt([Message("user", text)])
        return list(filter(weights.is_marker, prompt.tokens))

    assert markers("".join(parts)) == markers("")


def test_an_aborted_pass_leaves_the_context_as_it_was(weights):
    context, tokens = Context(weights, 256, 1), weights.tokens("One, two, three,")
    (abort := Abort()).set()
    assert context.read(tokens, 1, abort) is None
    [logits] = context.read(tokens, 1, Abort())
    assert weights.piece(int(logits.argmax())) == b" four"


def test_a_prompt_or_a_file_that_cannot_be_read_is_refused_with_the_cause(start, tmp_path):
    with pytest.raises(ModelError, match="at most 8192 fit"):
        asyncio.run(reply(start(), [Message("user", "1 " * 9000)]))
    (file := tmp_path / "broken.gguf").write_text("not a model")
    with pytest.raises(ModelError, match=r"broken\.gguf is not a GGUF model"):
        asyncio.run(reply(start(model=str(file))))


def test_a_stall_fails_the_turn_and_frees_the_worker(start, monkeypatch):
    def stalled(self, tokens, outputs, abort):
        while not abort.is_set():
            threading.Event().wait(0.001)

    model = start(model_timeout=0.2)
    with monkeypatch.context() as patch:
        patch.setattr(Context, "append", stalled)
        with pytest.raises(ModelError, match="stalled"):
            asyncio.run(reply(model))
    assert asyncio.run(model.choose(job(0), ["Yes"])) == {"Yes": 1}
