"""What a tuned model says about itself: the prompts that it was trained with.

The card is a comment in the model's Ollama template, or a field of its GGUF file, so it follows the
weights through every copy.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from rocky_common.errors import ErrorCode, RockyError

GGUF_KEY = "rocky.card"
_COMMENT = re.compile(r"\{\{/\* rocky (.*?) \*/\}\}")
_Message = TypeVar("_Message", bound=Any)  # the brain's, which this package cannot import


@dataclass(frozen=True)
class Card:
    base: str
    prompts: Annotated[dict[str, str], Field(min_length=1)]  # by growth stage
    #: For the instruction of each background job that it was trained on, the line that stands for
    #: it. Version 1 had none.
    jobs: dict[str, str] = field(default_factory=dict)
    version: Annotated[int, Field(ge=1, le=2)] = 2

    def prompt(self, stage: str) -> str:
        """A stage that was added to the persona after training gets the first one's."""
        return self.prompts.get(stage) or next(iter(self.prompts.values()))

    def shorten(self, messages: Sequence[_Message]) -> list[_Message]:
        """Put the trained prompt in place of the persona's or a job's rules and examples.

        A job whose instruction has changed since training is put in full, as to a stock model.
        """
        if messages and messages[0].fixed and (line := self.jobs.get(messages[0].content)):
            return [replace(messages[0], content=line), *(x for x in messages if not x.fixed)]
        if not (messages and messages[0].stage):
            return list(messages)
        system = replace(messages[0], content=self.prompt(messages[0].stage), stage="")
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
        problem = f"{name} was tuned by another version of Rocky: tune it again"
        raise RockyError(problem, ErrorCode.MODEL_FAILED) from error
