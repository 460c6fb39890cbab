"""Sums, units and base six. Code works each out, since a small model often gets it wrong."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

import numpy as np

from rocky_skills import Request, Sure, Turn, skill
from rocky_skills.language import numbers, sums, units
from rocky_skills.prompts import prompts

_SCHEMA = {"type": "object", "properties": {"sum": {"type": "string"}}, "required": ["sum"]}
_MOST_TOKENS = 40
#: Numbers that a sum may have though nobody said them, as for a half, a week or a percentage.
_IMPLIED = {0.5, 1, 2, 3, 4, 7, 12, 24, 60, 100}
_BASE = re.compile(r"(?i)\b(?P<link>from |(?:in)?to |in )?(?:base[ -](?P<base>\d\d?)|binary)\b")


async def _worked_out(request: Request) -> Mapping[str, Any] | None:
    words = numbers.in_digits(request.words)
    if request.variant == "base" or _BASE.search(words):
        return _in_another_base(words)
    if found := units.conversion_in(request.words):
        amount, result = sums.spoken(found.amount, 2), sums.spoken(found.result, 2)
        return Sure(result=found.result, line=f"{amount} {found.unit} is {result} {found.into}.")
    if plain := sums.written(request.words):
        if (value := sums.value_of(plain)) is None:
            return Sure(result=None, line="That has no answer that I can say.")
        return Sure(result=value, line=f"That is {sums.spoken(value)}.")
    if not (numbers.found_in(words) and await request.confirmed()):
        return None
    form = await request.model.fill_in(prompts()["sum"], request.words, _SCHEMA, _MOST_TOKENS)
    written = str(form.get("sum", "")).strip()
    figures = {float(each) for each in re.findall(r"\d+(?:\.\d+)?", written)}
    is_made_up = figures - _IMPLIED - {abs(each) for each in numbers.found_in(words)}
    if is_made_up or written.isdigit() or (value := sums.value_of(written)) is None:
        return None
    return {"result": value, "line": f"{_aloud(written)} is {sums.spoken(value)}."}


def _in_another_base(words: str) -> Mapping[str, Any] | None:
    """To his own base, unless another is named."""
    named = list(_BASE.finditer(words))
    bases = [int(each["base"] or 2) for each in named] or [6]
    rest = _BASE.sub("", words)
    plain, said = sums.written(rest), numbers.found_in(rest)
    value = sums.value_of(plain) if plain else said[-1] if said else None
    if value is None or value != int(value) or not all(2 <= base <= 10 for base in bases):
        return None
    is_from = (named and named[0]["link"] == "from ") or re.search(r"(?i)decimal|normal", rest)
    source, target = bases[:2] if bases[1:] else (bases[0], 10) if is_from else (10, bases[0])
    if int(max(str(abs(int(value))))) >= source:
        return {"result": None, "line": f"Base {source} has no digit above {source - 1}."}
    digits = np.base_repr(int(str(int(value)), source), target)
    aloud = digits if target == 10 else " ".join(digits)  # "3 2" is not thirty-two
    return {"result": digits, "line": f"In base {target}, that is {aloud.replace('-', 'minus ')}."}


def _aloud(written: str) -> str:
    """The sum that the model wrote is said too, so that a misreading can be heard."""
    names = {"**": "to the power", "*": "times", "/": "divided by", "+": "plus", "-": "minus"}
    spaced = re.sub(r"\*\*|[-+*/]", lambda found: f" {names[found[0]]} ", written)
    return " ".join(spaced.replace("(", "").replace(")", ",").split())


@skill(
    "work out a sum, or convert a number or a unit",
    ["What's 17 times 23?", "How far is five miles in kilometres?", "What's twenty in base six?"],
    topic="Numbers",
    read=_worked_out,
    teaches=True,
    repeatable=True,
)
def calculate(turn: Turn, result: object, line: str) -> str:
    return line
