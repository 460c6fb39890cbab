"""What a tuned model says about itself: the prompts and the tools that it was trained with.

The card is a comment in the model's Ollama template, so it follows the weights through every copy.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from rocky_brain.llm.language_model import Message, ModelError

_COMMENT = re.compile(r"\{\{/\* rocky (.*?) \*/\}\}")


@dataclass(frozen=True)
class Card:
    base: str
    prompts: Annotated[dict[str, str], Field(min_length=1)]  # by growth stage
    tools: tuple[str, ...] = ()
    version: Annotated[int, Field(ge=1, le=1)] = 1

    def prompt(self, stage: str) -> str:
        """A stage that was added to the persona after training gets the first one's."""
        return self.prompts.get(stage) or next(iter(self.prompts.values()))

    def shorten(self, messages: Sequence[Message]) -> list[Message]:
        """Put the trained prompt in place of the persona's rules and examples."""
        if not (messages and messages[0].stage):
            return list(messages)
        system = Message("system", self.prompt(messages[0].stage))
        return [system, *(message for message in messages if not message.stage)]

    def as_comment(self) -> str:
        text = TypeAdapter(Card).dump_json(self).decode().replace("*", r"\u002a")
        return f"{{{{/* rocky {text} */}}}}"


def card_of(name: str, template: str | None) -> Card | None:
    """The card in a model's template. A stock model has none."""
    if not (found := _COMMENT.match(template or "")):
        return None
    try:
        return TypeAdapter(Card).validate_json(found[1])
    except ValidationError as error:
        raise ModelError(f"{name} was tuned by another version of Rocky: tune it again") from error
