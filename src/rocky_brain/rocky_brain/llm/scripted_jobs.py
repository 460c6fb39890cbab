"""What the scripted model answers to the mind's jobs: it matches words, and understands nothing."""

from __future__ import annotations

import json
import re
from functools import cache
from typing import Any

from rocky_brain import DATA
from rocky_brain.memory import text as texts
from rocky_common.data_files import read_yaml

_REQUESTS = {
    "forget": re.compile(r"(?i)^(?:please,? )?forget\b"),
    "sleep": re.compile(r"(?i)^(?:i'm|i am) going to (?:sleep|bed)|^good ?night"),
}
_INTRODUCTION = re.compile(r"(?:(?i:\b(?:my name is|i'm|i am|it's) )|^(?=\w+\.$))([A-Z]\w+)")
_NO_STATEMENT = {
    *"what who where when why how is are do does can".split(),
    *"hello good thanks please tell look".split(),
}
_FORGETTING = texts.stems("please forget everything")


def answer(instruction: str, case: str) -> str | None:
    """JSON, or one of the job's options. None if `instruction` is not that of a job."""
    job = next((job for job, begins in _instructions().items() if begins in instruction), "")
    parts = dict(re.findall(r"(?m)^([\w, ]+?)[:.] (.*)", case))
    match job:
        case "introduction":
            named = _INTRODUCTION.search(parts.get("Said", ""))
            return json.dumps({"name": named[1] if named else ""})
        case "extract":
            return _extracted(parts.get("Said", ""))
        case "compare":
            is_same = texts.stems(parts.get("Old", "")) == texts.stems(parts.get("New", ""))
            return "same" if is_same else "both"
        case "erase":
            return "yes" if _request(parts.get("Sentence", "").strip('"')) == "forget" else "no"
        case "contradicts":
            return "yes"  # it only confirms what another job has said
        case "emergency":
            return "yes"
        case "real" | "trivia" | "hazard":
            return "no"
        case "fits":
            return "yes" if _fits(parts) else "no"
        case "pick":
            return _picked(parts.pop("Answer", ""), parts)
    return None


@cache
def _instructions() -> dict[str, str]:
    jobs = read_yaml(DATA / "jobs.yaml", dict[str, dict[str, Any]])
    return {name: job["instruction"].strip() for name, job in jobs.items()}


def _extracted(said: str) -> str:
    """Each statement of three words or more is a fact, as it was said."""
    facts = [
        sentence.rstrip(".!")
        for sentence in re.split(r"(?<=[.!?])\s+", said)
        if len(words := texts.words(sentence)) > 2 and words[0] not in _NO_STATEMENT
        if not (sentence.endswith("?") or _request(sentence))
    ]
    topic = "".join(texts.content_words(facts[0])[:1]) if facts else ""
    return json.dumps({"kind": "fact" if facts else "chat", "topic": topic, "facts": facts})


def _request(said: str) -> str:
    return next((name for name, pattern in _REQUESTS.items() if pattern.search(said)), "")


def _fits(parts: dict[str, str]) -> bool:
    """The fact has every word that was asked for. With no such word, it was said just now."""
    asked = texts.stems(parts.get("Request", "")) - _FORGETTING
    return asked <= texts.stems(parts.get("Note", "")) if asked else "Note, said just now" in parts


def _picked(said: str, offered: dict[str, str]) -> str:
    words = set(texts.words(said))
    named = [
        n for n, fact in offered.items() if n in words or texts.stems(said) & texts.stems(fact)
    ]
    if len(named) == 1:
        return named[0]
    return "all" if words & {"all", "both"} else "none" if words & {"none", "neither"} else "other"
