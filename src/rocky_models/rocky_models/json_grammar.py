"""Keeps a model's tokens inside a JSON schema, with llama.cpp's grammar sampler."""

from __future__ import annotations

import contextlib
import ctypes
import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from llama_cpp.llama_grammar import SchemaConverter

from rocky_common.errors import RockyError
from rocky_models.llama import Logits, Model, api, owned
from rocky_models.sampling import likeliest

_CANDIDATE = np.dtype([("id", np.int32), ("logit", np.float32), ("p", np.float32)])
_BYTES_WITHIN = 1024  # vocabularies begin with their one-byte tokens


class _CompactConverter(SchemaConverter):
    """Allows no spaces, which would each cost a pass, and takes any text in an enum."""

    def __init__(self) -> None:
        options = {"prop_order": {}, "allow_fetch": False, "dotall": False, "raw_pattern": False}
        super().__init__(**options)  # type: ignore[no-untyped-call]
        self._rules["space"] = '""'

    def _generate_constant_rule(self, value: object) -> str:
        return json.dumps(json.dumps(value, ensure_ascii=False), ensure_ascii=False)


def byte_tokens(model: Model) -> dict[bytes, int]:
    first = range(min(_BYTES_WITHIN, model.vocabulary_size))
    found = {piece: token for token in first if len(piece := model.piece(token)) == 1}
    return found if all(bytes([code]) in found for code in range(32, 127)) else {}


class JsonGrammar:
    def __init__(self, model: Model, schema: Mapping[str, Any], bytes_: dict[bytes, int]) -> None:
        converter: Any = _CompactConverter()
        converter.visit(converter.resolve_refs(json.loads(json.dumps(dict(schema))), "schema"), "")
        rules = converter.format_grammar().encode()
        sampler = api.llama_sampler_init_grammar(model.vocabulary, rules, b"root")
        failure = "llama.cpp cannot make a grammar of this JSON schema"
        self._sampler = owned(self, sampler, api.llama_sampler_free, failure)
        self._model, self._bytes = model, list(bytes_.values())

    def accept(self, token: int) -> None:
        api.llama_sampler_accept(self._sampler, token)

    def best(self, logits: Logits) -> int:
        """The likeliest token that fits. It is nearly always among the first few that are tried."""
        for count in (8, 512, len(logits)):
            for token in _allowed(self._sampler, likeliest(logits, count)):
                if self._model.is_end(token) or not self._model.is_marker(token):
                    return token
        raise RockyError("no token fits the JSON schema")

    def forced(self) -> str:
        """The text that must come next, whatever the model thinks."""
        text = b""
        with self._trial() as trial:
            while len(allowed := _allowed(trial, self._bytes)) == 1:
                if not (piece := self._model.piece(allowed[0])).isascii():
                    break
                api.llama_sampler_accept(trial, allowed[0])
                text += piece
        return text.decode()

    @contextlib.contextmanager
    def _trial(self) -> Iterator[Any]:
        trial = api.llama_sampler_clone(self._sampler)
        try:
            yield trial
        finally:
            api.llama_sampler_free(trial)


def _allowed(sampler: Any, tokens: Sequence[int]) -> list[int]:
    candidates = np.zeros(len(tokens), _CANDIDATE)
    candidates["id"] = tokens
    data = candidates.ctypes.data_as(api.llama_token_data_p)
    array = api.llama_token_data_array(data, len(tokens), -1, False)
    api.llama_sampler_apply(sampler, ctypes.pointer(array))
    return list(map(int, candidates["id"][np.isfinite(candidates["logit"])]))
