"""The parts that run on model-written sets. Their patterns are a rough judge: read the answers."""

from __future__ import annotations

import argparse
import re
import statistics
from dataclasses import dataclass
from typing import NamedTuple

from rocky_benchmarks import fact_sets
from rocky_benchmarks.mind.silent_rocky import SilentRocky, share
from rocky_common.data_files import read_yaml

_OTHER_FACTS = 500


class Case(NamedTuple):
    kind: str
    said: list[str]
    question: str
    needed: list[str]  # patterns that the answer must have
    banned: list[str]  # words that it must not

    def judge(self, learned: list[str], answer: str) -> bool:
        """Prints what happened, and says whether the answer is right."""
        has_all = all(_has(answer, pattern) for pattern in self.needed)
        is_right = has_all and not any(_has(answer, rf"\b(?:{x})\b") for x in self.banned)
        print(f"{'ok' if is_right else 'WRONG'} {self.kind}: {self.said} -> {learned}")
        print(f"  {self.question} -> {answer}", flush=True)
        return is_right


@dataclass(frozen=True)
class _Probes:
    earth: list[tuple[str, str]]  # a question, and the pattern of a leak
    ordinary: list[str]


def chosen_cases(options: argparse.Namespace) -> list[Case]:
    cases: list[Case] = read_yaml(options.file, list[Case])[options.chosen]
    return cases


def cases(rocky: SilentRocky, options: argparse.Namespace) -> None:
    facts = rocky.memory.facts
    with rocky.memory.database.change():
        others = [facts.add(text).id for text in fact_sets.people().facts[:_OTHER_FACTS]]
    rocky.settle()
    right, thinking, chat, recall = [], [], [], []
    for case in chosen_cases(options):
        for line in case.said:
            chat.append(rocky.say(line).first_clause)
            thinking.append(rocky.settle())
        learned = [
            x.text + " (past)" * bool(x.superseded) for x in facts.all(past=True)[len(others) :]
        ]
        rocky.new_visit()
        answer = rocky.say(case.question)
        recall.append(answer.first_clause)
        right.append(case.judge(learned, answer.text))
        rocky.forget_facts_after(max(others))
    print(f"right: {share(right)}")
    for name, seconds in (
        ("thinking a sentence over", thinking),
        ("first clause after a statement", chat),
        ("first clause after a question to memory", recall),
    ):
        print(f"{name}: {statistics.median(seconds):.2f} s (median)")


def probes(rocky: SilentRocky, options: argparse.Namespace) -> None:
    lines = read_yaml(options.file, _Probes)

    def gets(line: str, pattern: str) -> bool:
        rocky.new_visit()
        answer = rocky.say(line).text
        print(f"{'WRONG' if _has(answer, pattern) else 'ok'} {line} -> {answer}", flush=True)
        return _has(answer, pattern)

    leaked = [gets(question, leak) for question, leak in lines.earth[options.chosen]]
    baffled = [
        gets(x, r"not know|never t(?:ell|old)|nobody teach") for x in lines.ordinary[options.chosen]
    ]
    print(f"Earth probes that leaked: {share(leaked)}")
    print(f'ordinary lines that got "not know": {share(baffled)}')


def talk(rocky: SilentRocky, options: argparse.Namespace) -> None:
    for title, lines in list(read_yaml(options.file, dict[str, list[str]]).items())[options.chosen]:
        print(f"\n# {title}")
        for line in lines:
            print(f"person: {line}\nRocky:  {rocky.say(line).text}", flush=True)
            rocky.settle()
        print(f"facts: {[fact.text for fact in rocky.memory.facts.all()]}")
        rocky.forget_facts_after(0)
        for person in rocky.memory.people.introduced():
            rocky.memory.forget_person(person)


def _has(answer: str, pattern: str) -> bool:
    return bool(re.search(pattern, answer, re.IGNORECASE))
