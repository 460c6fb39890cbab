"""llama.cpp's model and context as Python objects, for the language and the vision model."""

from __future__ import annotations

import ctypes
import logging
import os
import weakref
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rocky_common.errors import RockyError
from rocky_models.gguf_models import fingerprint
from rocky_models.tuned_card import GGUF_KEY, card_of

# llama.cpp's threads meet after every operation. By default one that is early spins for
# milliseconds, on the very core that a late one needs. libgomp reads this as it is loaded.
os.environ.setdefault("GOMP_SPINCOUNT", "3000")

import llama_cpp as api

__all__ = ["Abort", "Context", "Logits", "Model", "api", "owned"]

logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL + 1)  # it narrates every load

Logits = NDArray[np.float32]
#: Tokens read in one pass. More is hardly faster on a CPU, and an aborted pass is lost whole.
BATCH = 32
_MARKER = api.LLAMA_TOKEN_ATTR_CONTROL | api.LLAMA_TOKEN_ATTR_USER_DEFINED
# llama.cpp asks a thousand times a pass whether to stop. A Python callback would wait for the GIL
# each time, so the callback is C's strlen, and the flag is a string that is empty until it is set.
_IS_SET = ctypes.cast(ctypes.CDLL(None).strlen, api.ggml_abort_callback)


def owned(owner: object, pointer: Any, free: Callable[[Any], object], failure: str) -> Any:
    """A pointer that is freed with its owner. Not at exit, when a thread may still be using it."""
    if not pointer:
        raise RockyError(failure)
    weakref.finalize(owner, free, pointer).atexit = False
    return pointer


class Abort:
    """A flag that any thread may set, to stop a pass within one matrix product."""

    def __init__(self) -> None:
        self.flag = ctypes.create_string_buffer(2)

    def set(self) -> None:
        self.flag.value = b"1"

    def is_set(self) -> bool:
        return bool(self.flag.value)


class Model:
    def __init__(self, file: Path) -> None:
        api.llama_backend_init()
        options = api.llama_model_default_params()
        # The weights are repacked for this CPU. A memory map would hold them a second time.
        options.load_mode = api.LLAMA_LOAD_MODE_NONE
        loaded = api.llama_model_load_from_file(os.fsencode(file), options)
        failure = f"{file} is not a GGUF model that llama.cpp can load, or memory is short"
        self.file = file
        self.pointer = owned(self, loaded, api.llama_model_free, failure)
        self.identity = fingerprint(file)
        self.vocabulary: Any = api.llama_model_get_vocab(self.pointer)
        self.vocabulary_size: int = api.llama_vocab_n_tokens(self.vocabulary)
        self.longest_context: int = api.llama_model_n_ctx_train(self.pointer)
        #: In tokens, if some layers attend only to a sliding window; otherwise 0.
        self.window: int = api.llama_model_n_swa(self.pointer)
        self.card = card_of(file.name, self._field(GGUF_KEY))

    def tokens(self, text: str, *, markers: bool = False) -> list[int]:
        """Without `markers`, text such as <|im_end|> stays text."""
        tokens = self._tokenise(text.encode(errors="replace"), markers)
        if markers:
            return tokens
        # llama.cpp picks out "user-defined" markers, such as <think>, whatever it is told.
        return [part for token in tokens for part in self._spelled_out(token)]

    def piece(self, token: int) -> bytes:
        buffer = ctypes.create_string_buffer(512)
        size = api.llama_token_to_piece(self.vocabulary, token, buffer, len(buffer), 0, True)
        return buffer.raw[:size]

    def is_end(self, token: int) -> bool:
        return bool(api.llama_vocab_is_eog(self.vocabulary, token))

    def is_marker(self, token: int) -> bool:
        special = api.llama_vocab_get_attr(self.vocabulary, token) & _MARKER
        return bool(special) and not self.piece(token).isspace()

    def _field(self, key: str) -> str:
        size = api.llama_model_meta_val_str(self.pointer, key.encode(), b"", 0)
        buffer = ctypes.create_string_buffer(max(size, 0) + 1)
        api.llama_model_meta_val_str(self.pointer, key.encode(), buffer, len(buffer))
        return buffer.value.decode(errors="replace")

    def _spelled_out(self, token: int) -> list[int]:
        if not self.is_marker(token):
            return [token]
        letters = self.piece(token).decode(errors="ignore")
        return [part for letter in letters for part in self._tokenise(letter.encode(), False)]

    def _tokenise(self, text: bytes, markers: bool) -> list[int]:
        room = (api.llama_token * (len(text) + 8))()
        count = api.llama_tokenize(
            self.vocabulary, text, len(text), room, len(room), False, markers
        )
        return list(room[:count])


class Context:
    """One sequence of tokens, and its attention cache. Only one thread may use it at a time."""

    def __init__(self, model: Model, size: int, threads: int, batch: int = BATCH) -> None:
        options = api.llama_context_default_params()
        options.n_ctx, options.n_batch, options.n_ubatch = size, batch, batch
        options.n_threads = options.n_threads_batch = threads
        options.flash_attn_type = api.LLAMA_FLASH_ATTN_TYPE_DISABLED  # slower on a CPU
        created = api.llama_init_from_model(model.pointer, options)
        failure = f"there is not enough memory for a context of {size} tokens"
        # The closure keeps the model alive for as long as the context.
        self.pointer = owned(self, created, lambda it: (api.llama_free(it), model), failure)
        self.model, self.size = model, size
        self.tokens: list[int] = []
        self._abort = Abort()

    def shared_with(self, tokens: Sequence[int]) -> int:
        """How many of these have been read already."""
        pairs = enumerate(zip(self.tokens, tokens, strict=False))
        return next((i for i, (a, b) in pairs if a != b), min(len(self.tokens), len(tokens)))

    def keep(self, count: int) -> None:
        """Forget all but the first tokens. A recurrent model can only forget them all."""
        memory: Any = api.llama_get_memory(self.pointer)
        # A saved sliding window holds only the last tokens, and llama.cpp would go on without
        # the earlier ones that come back into it.
        oldest_needed = max(0, count - self.model.window + 1)
        goes_back = self.model.window and count < len(self.tokens)
        has_gap = goes_back and api.llama_memory_seq_pos_min(memory, 0) > oldest_needed
        if has_gap or not api.llama_memory_seq_rm(memory, 0, count, -1):
            api.llama_memory_clear(memory, True)
            count = 0
        del self.tokens[count:]

    def read(self, tokens: Sequence[int], outputs: int, abort: Abort) -> list[Logits] | None:
        """Read one batch of what is new in `tokens`.

        Once all are read, this gives the logits after each of the last `outputs`; before, None.
        """
        self.keep(min(self.shared_with(tokens), len(tokens) - outputs))
        new = tokens[len(self.tokens) :]
        if len(new) > BATCH:
            self.append(new[: min(BATCH, len(new) - outputs)], 0, abort)
            return None
        return self.append(new, outputs, abort) if new else []

    def append(self, tokens: Sequence[int], outputs: int, abort: Abort) -> list[Logits] | None:
        """One forward pass. None if it was aborted, which leaves the context as it was."""
        self._abort = abort  # llama.cpp keeps the flag's address
        api.llama_set_abort_callback(
            self.pointer, _IS_SET, ctypes.cast(abort.flag, ctypes.c_void_p)
        )
        count = len(tokens)
        ids = (api.llama_token * count)(*tokens)
        wanted = (ctypes.c_int8 * count)(*(i >= count - outputs for i in range(count)))
        batch = api.llama_batch_get_one(ids, count)
        batch.logits = wanted
        if (status := api.llama_decode(self.pointer, batch)) == 2:
            return None
        if status:
            raise RockyError(f"llama.cpp failed on {self.model.file.name}, with status {status}")
        self.tokens += tokens
        return [self.logits(i) for i in range(count - outputs, count)]

    def logits(self, index: int = -1) -> Logits:
        row = api.llama_get_logits_ith(self.pointer, index)
        return np.ctypeslib.as_array(row, (self.model.vocabulary_size,)).copy()

    def save(self, file: Path) -> bool:
        ids = (api.llama_token * len(self.tokens))(*self.tokens)
        path = os.fsencode(file)
        return bool(api.llama_state_seq_save_file(self.pointer, path, 0, ids, len(ids)))

    def load(self, file: Path) -> bool:
        """Take up what `save` wrote. One from another kind of context leaves the context empty."""
        self.keep(0)
        ids, count = (api.llama_token * self.size)(), ctypes.c_size_t()
        path, found = os.fsencode(file), ctypes.pointer(count)
        if api.llama_state_seq_load_file(self.pointer, path, 0, ids, len(ids), found):
            self.tokens = list(ids[: count.value])
        self.keep(len(self.tokens))
        return bool(self.tokens)
