"""Asks the model about a sentence that the guard let through with a doubt."""

from __future__ import annotations

from collections.abc import Sequence

from rocky_brain.llm.language_model import LanguageModel, Message
from rocky_brain.mind import prompt

_EARTH = "a fact about Earth things"
_SCHEMA = {
    "type": "object",
    "properties": {"is": {"enum": ["a feeling or opinion", "a question", "about Rocky", _EARTH]}},
    "required": ["is"],
}


async def is_leak(model: LanguageModel, visit: Sequence[Message], sentence: str) -> bool:
    asked = prompt.aside(
        f'"{sentence}" Is that a feeling or opinion, a question, about Rocky, or {_EARTH}?'
    )
    return (await model.fill_in([*visit, asked], _SCHEMA, 20)).get("is") == _EARTH
