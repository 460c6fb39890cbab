"""What the language model is asked besides replies. data/jobs.yaml has each job's prompt."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Any

from rocky_brain import DATA
from rocky_brain.llm.language_model import LanguageModel, Message
from rocky_common.data_files import read_yaml
from rocky_skills.prompts import Prompt, prompts


class Job(StrEnum):
    INTRODUCTION = auto()
    EXTRACT = auto()
    REAL = auto()
    EMERGENCY = auto()
    TRIVIA = auto()
    HAZARD = auto()
    COMPARE = auto()
    CONTRADICTS = auto()
    ERASE = auto()
    FITS = auto()
    PICK = auto()


class Jobs:
    def __init__(self, model: LanguageModel) -> None:
        self._model = model
        self._prompts = read_yaml(DATA / "jobs.yaml", dict[str, Prompt])
        #: To be read before anyone has to wait for them.
        self.all: list[Job | Prompt] = [*prompts().values(), *Job]

    async def choose(self, job: Job | Prompt, case: str) -> dict[str, float]:
        """The probability of each of the job's options."""
        return await self._model.choose(self.messages(job, case), self._prompt(job).options)

    async def fits(self, request: str, note: str, *, just_now: bool = False) -> float:
        """The probability that a question, or a request to forget, is about this note."""
        label = "Note, said just now" if just_now else "Note"
        return (await self.choose(Job.FITS, f'Request: "{request}"\n{label}: "{note}"'))["yes"]

    async def fill_in(
        self, job: Job | Prompt, case: str, schema: Mapping[str, Any], most_tokens: int
    ) -> dict[str, Any]:
        return await self._model.fill_in(self.messages(job, case), schema, most_tokens)

    async def warm_up(self, job: Job | Prompt) -> None:
        """Have the job's examples read now, so that no person has to wait for that."""
        await self._model.choose(self.messages(job, "?"), ("yes", "no"))

    def messages(self, job: Job | Prompt, case: str) -> list[Message]:
        prompt = self._prompt(job)
        messages = [Message("system", prompt.instruction.strip(), fixed=True)]
        for asked, answer in prompt.examples:
            messages += [Message("user", f"{asked}\n{prompt.question}".strip(), fixed=True)]
            messages += [Message("assistant", answer, fixed=True)]
        return [*messages, Message("user", f"{case}\n{prompt.question}".strip())]

    def _prompt(self, job: Job | Prompt) -> Prompt:
        return job if isinstance(job, Prompt) else self._prompts[job]
