"""The parts that run on real people's words. He thinks them over, and is not asked to reply."""

from __future__ import annotations

import argparse
import json

from rocky_benchmarks.mind.silent_rocky import SilentRocky, share
from rocky_brain.memory import text as texts
from rocky_brain.memory.facts import Fact

_HOLDS = 2 / 3  # the share of a line's words that the facts must have


def lists(rocky: SilentRocky, options: argparse.Namespace) -> None:
    """Each list holds things that are all true of one person, so none should displace another."""
    pairs = json.loads(options.file.read_bytes())["train"][:2000]
    current, kept = [], []
    for lines in [pair["Speaker 1"] for pair in pairs][options.chosen]:
        add = rocky.memory.facts.add if options.as_written else rocky.memory.utterances.add
        for line in lines:
            add(line)
        rocky.settle()
        now, ever = rocky.memory.facts.all(), rocky.memory.facts.all(past=True)
        for line in lines:
            current.append(_is_held(line, [fact for fact in now if not fact.expires]))
            kept.append(_is_held(line, ever))
            if not current[-1]:
                print(
                    f"{'past' if kept[-1] else 'LOST'}: {line} {[x.text for x in now]}", flush=True
                )
        rocky.forget_facts_after(0)
    print(f"lines held by a current fact: {share(current)}; by any fact: {share(kept)}")


def chat(rocky: SilentRocky, options: argparse.Namespace) -> None:
    sessions = json.loads(options.file.read_bytes())
    messages = [m for n in range(1, 100) for m in sessions.get(f"session_{n}", [])][options.chosen]
    seen = 0
    for message in messages:
        if text := message["clean_text"].strip()[: texts.MAX_QUOTE]:
            rocky.memory.utterances.add(text, message["speaker"])
            rocky.settle()
            facts = rocky.memory.facts.all(past=True)
            new = [x.text + " (passing)" * bool(x.expires) for x in facts[seen:]]
            print(f"{message['speaker']}: {text}\n  -> {new}", flush=True)
            seen = len(facts)
    print(f"{seen} facts from {len(messages)} messages")


def _is_held(line: str, facts: list[Fact]) -> bool:
    """A line may have become two facts."""
    wanted = texts.stems(line)
    own = [fact.text for fact in facts if fact.quote == line or line.startswith(fact.text)]
    held = [texts.stems(text) for text in (" ".join(own), *(fact.text for fact in facts))]
    return any(len(wanted & stems) >= _HOLDS * len(wanted) for stems in held)
