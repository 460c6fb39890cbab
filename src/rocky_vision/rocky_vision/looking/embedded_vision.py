"""Answers questions about a picture with SmolVLM, which llama.cpp runs in this process."""

from __future__ import annotations

import ctypes
import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from llama_cpp import mtmd_cpp as mtmd

from rocky_common.errors import RockyError
from rocky_models.llama import Abort, Context, Model, api, owned
from rocky_models.machine import model_threads
from rocky_models.sight_models import END_OF_TURN, LANGUAGE_FILE, PICTURES_FILE
from rocky_vision.pictures import Picture

_CONTEXT_TOKENS = 2048  # a picture takes 64, and a question of any script fits in the rest
_BATCH = 128
_QUIET = api.llama_log_callback(lambda *_: None)


class EmbeddedVision:
    """Made for one picture, since he seldom looks, and the weights load in a fraction of a look."""

    def __init__(self, folder: Path, picture: Picture) -> None:
        self._model = Model(folder / LANGUAGE_FILE)
        self._context = Context(self._model, _CONTEXT_TOKENS, model_threads(), _BATCH)
        self._read(folder / PICTURES_FILE, picture)
        self._seen = list(self._context.tokens)

    def answer(self, question: str, most_tokens: int, abort: Abort) -> str:
        model = self._model
        asked = model.tokens(question) + model.tokens(f"{END_OF_TURN}\nAssistant:", markers=True)
        written: list[int] = []
        while len(written) < most_tokens and not abort.is_set():
            if rows := self._context.read([*self._seen, *asked, *written], 1, abort):
                if model.is_end(token := int(rows[0].argmax())):
                    break
                written.append(token)
        return b"".join(map(model.piece, written)).decode(errors="ignore")

    def _read(self, file: Path, picture: Picture) -> None:
        mtmd.mtmd_helper_log_set(_QUIET, ctypes.c_void_p())
        options = mtmd.mtmd_context_params_default()
        options.use_gpu = options.warmup = options.print_timings = False
        options.n_threads = model_threads()
        options.flash_attn_type = api.LLAMA_FLASH_ATTN_TYPE_DISABLED  # slower on a CPU
        failure = f"llama.cpp cannot read a picture with {file}"
        loaded = mtmd.mtmd_init_from_file(os.fsencode(file), self._model.pointer, options)
        encoder = owned(self, loaded, mtmd.mtmd_free, failure)
        rows, columns = picture.shape[:2]
        pixels = np.ctypeslib.as_ctypes(np.array(picture).ravel())
        made = mtmd.mtmd_bitmap_init(columns, rows, pixels)
        bitmaps = (ctypes.c_void_p * 1)(owned(self, made, mtmd.mtmd_bitmap_free, failure))
        chunks = owned(self, mtmd.mtmd_input_chunks_init(), mtmd.mtmd_input_chunks_free, failure)
        opening = b"<|im_start|>User:" + mtmd.mtmd_default_marker()
        text = ctypes.pointer(mtmd.mtmd_input_text(opening, len(opening), False, True))
        start, end = api.llama_pos(), api.llama_pos()
        context, sequence = self._context.pointer, api.llama_seq_id()
        if mtmd.mtmd_tokenize(encoder, chunks, text, bitmaps, 1) or mtmd.mtmd_helper_eval_chunks(
            encoder, context, chunks, start, sequence, _BATCH, False, ctypes.pointer(end)
        ):
            raise RockyError(failure)
        self._context.tokens = [api.LLAMA_TOKEN_NULL] * end.value  # a picture has no token ids


def answers(
    folder: Path, picture: Picture, questions: Sequence[str], most_tokens: int, abort: Abort
) -> list[str]:
    seen = EmbeddedVision(folder, picture)
    return [seen.answer(question, most_tokens, abort) for question in questions]
