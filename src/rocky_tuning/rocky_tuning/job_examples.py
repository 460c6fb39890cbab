"""Training examples for the model's background jobs."""

from __future__ import annotations

import functools
import json
from dataclasses import asdict, dataclass, replace
from typing import Annotated, Literal, cast

from pydantic import Field, with_config

from rocky_brain import DATA
from rocky_brain.learning import extraction
from rocky_brain.llm.language_model import LanguageModel, Message
from rocky_brain.memory import text as memory_text
from rocky_brain.understanding.jobs import Job, Jobs
from rocky_common.data_files import STRICT, read_yaml
from rocky_common.errors import unknown
from rocky_models.tuned_card import Card
from rocky_skills.prompts import Prompt, prompts
from rocky_tuning.dialogue import Text

#: What a person may ask for, in the gate's probes and in a file's `requests`.
Request = Literal["nothing", "forget", "sleep", "look"]

_DOES = {
    "sleep": "keep watch, because the person is going to sleep now",
    "look": "look at something with its camera",
}
_GROUNDED = 0.5  # the least share of a fact's words that must have been said


@dataclass(frozen=True)
class JobExample:
    source: str  # the file's name
    job: str
    said: str
    case: str  # those words, as they are put to the model
    answer: str
    template: str = ""  # from which it was made, if it is one of a family

    def __post_init__(self) -> None:
        if self.job not in all_jobs():
            raise ValueError(unknown("job", self.job, all_jobs()))
        if (options := all_jobs()[self.job].options) and self.answer not in options:
            raise ValueError(unknown("answer", self.answer, options))

    def messages(self, card: Card, slot_label: str = "") -> list[Message]:
        """As Ollama is sent them for a model with this card, and then the right answer."""
        system, *asked = card.shorten(_jobs().messages(all_jobs()[self.job], self.case))
        labelled = replace(system, content=slot_label + system.content)
        return [labelled, *asked, Message("assistant", self.answer)]


@with_config(STRICT)
@dataclass(frozen=True)
class Extraction:
    said: Annotated[str, Field(min_length=1, max_length=400)]
    kind: Literal["fact", "secret", "passing", "unreal", "chat"] = "fact"
    topic: Text = ""
    facts: Annotated[tuple[Text, ...], Field(max_length=6)] = ()
    before: Text = ""  # the fact that was taught a moment earlier
    replying_to: Text = ""  # his question
    playing: Text = ""  # the words with which a game began

    def __post_init__(self) -> None:
        if self.kind != "secret" and bool(self.facts) != (self.kind in ("fact", "passing")):
            raise ValueError(f"kind {self.kind} {'takes no' if self.facts else 'needs'} `facts`")
        for fact in self.facts:
            if not is_grounded(fact, self.case):
                raise ValueError(f"{fact!r} does not come from what was said")

    @property
    def case(self) -> str:
        return extraction.case(self.said, self.before, self.replying_to, self.playing)

    def example(self, source: str, template: str = "") -> JobExample:
        form = {key: asdict(self)[key] for key in extraction.SCHEMA["properties"]}
        answer = json.dumps(form, ensure_ascii=False, separators=(",", ":"))
        return JobExample(source, Job.EXTRACT, self.said, self.case, answer, template)


def is_grounded(fact: str, case: str) -> bool:
    """At least half of the fact's words were said, and all of its figures."""
    own, said = (memory_text.stems(each) for each in (fact, case))
    invents_figure = any(stem[0].isdigit() for stem in own - said)
    return bool(own) and len(own & said) >= _GROUNDED * len(own) and not invents_figure


def request_questions(said: str) -> dict[str, tuple[str, str]]:
    """For each request, the job and the case with which its skill asks whether it is meant."""
    asked = {
        request: ("asked", f'Said: "{said}"\nDoes the person want the robot to {does}?')
        for request, does in _DOES.items()
    }
    return {"forget": (Job.ERASE, f'Sentence: "{said}"'), **asked}


@functools.cache
def all_jobs() -> dict[str, Prompt]:
    """The mind's and the skills', by name."""
    return read_yaml(DATA / "jobs.yaml", dict[str, Prompt]) | prompts()


def instruction(job: str) -> str:
    return _jobs().messages(all_jobs()[job], "")[0].content


@functools.cache
def _jobs() -> Jobs:
    return Jobs(cast(LanguageModel, None))  # only its prompts are used
