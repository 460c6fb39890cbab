"""Fills in the templates from which a family of training examples is made.

`{a|b}` is a choice. `{pet}` is a value of that slot, and the same one all through an example;
`{pet2}` is another. If the values have parts, as in `dog/barks`, then `{pet.1}` is the second part.
"""

from __future__ import annotations

import random
import re
from collections.abc import Mapping, Sequence

from rocky_common.errors import unknown

Slots = Mapping[str, Sequence[str]]

_SLOT = re.compile(r"\{([A-Za-z_]+)(\d?)(?:\.(\d))?\}")
_CHOICE = re.compile(r"\{([^{}]*\|[^{}]*)\}")
_DEEPEST = 8  # slots within slots


def alternatives(text: str) -> list[str]:
    """Split at each line's end, and at each `|` that is outside braces."""
    found, depth = [""], 0
    for letter in text.strip():
        depth += (letter == "{") - (letter == "}")
        if letter == "\n" or (letter == "|" and not depth):
            found.append("")
        else:
            found[-1] += letter
    return [each.strip() for each in found]


def filled(template: str, slots: Slots, chance: random.Random) -> str:
    """`{Pet}` is `{pet}` with a capital letter. A template that is wrong is a ValueError."""
    drawn: dict[str, dict[str, str]] = {}  # by slot, and then by the digit after its name

    def value(found: re.Match[str], depth: int) -> str:
        name, digit, part = found[1].lower(), found[2], int(found[3] or 0)
        if name not in slots:
            raise ValueError(unknown("slot", name, slots))
        own = drawn.setdefault(name, {})
        if digit not in own:
            left = [each for each in slots[name] if each not in own.values()]
            own[digit] = chance.choice(left or slots[name])
        if part >= len(parts := own[digit].split("/")):
            raise ValueError(f"{own[digit]!r} has no part {part}")
        text = fill(parts[part], depth + 1)
        return text[:1].upper() + text[1:] if found[1][0].isupper() else text

    def fill(text: str, depth: int) -> str:
        if depth > _DEEPEST:
            raise ValueError("a slot holds itself")
        text, chosen = _SLOT.sub(lambda found: value(found, depth), text), 1
        while chosen:
            text, chosen = _CHOICE.subn(lambda found: chance.choice(found[1].split("|")), text)
        if "{" in text or "}" in text:
            raise ValueError("braces must hold a slot's name, or choices with `|` between them")
        return text

    text = " ".join(fill(template, 0).split())
    return re.sub(r"\b([Aa]) (?=[aeiou](?!ni|ku))", r"\1n ", text)
