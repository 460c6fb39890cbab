"""Whether an answer follows from the facts that he was shown.

A small language model takes a near miss for the answer: told of a colleague's asthma, it says
that you have it. An entailment model does not.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from rocky_brain.memory import text as texts
from rocky_brain.understanding.entailment import Entails

_FOLLOWS = 0.5  # the least probability
_AS_THE_TELLER = {
    "you are": "I am",
    "you were": "I was",
    "you're": "I'm",
    "your": "my",
    "you": "I",
}
_SECOND_PERSON = re.compile(rf"\b(?:{'|'.join(_AS_THE_TELLER)})\b", re.IGNORECASE)
_NEGATION = re.compile(r"\b(?:no|not|never|cannot|nobody)\b|n't\b", re.IGNORECASE)
_REPORTING = re.compile(r"\b[Yy]ou (?:(?:told|taught) \w+|said)(?: that)?,? ")


def is_supported(
    entails: Entails, facts: Sequence[str], sentence: str, earlier: Sequence[str] = ()
) -> bool:
    """By the facts, or by the `earlier` turn that has most of its words.

    A question claims nothing, and the entailment model cannot judge a denial.
    """
    if sentence.endswith("?") or _NEGATION.search(sentence):
        return True
    claim = _REPORTING.sub("", sentence)
    claim = _SECOND_PERSON.sub(lambda found: _AS_THE_TELLER[found[0].lower()], claim)
    told = [f"{fact.rstrip('.')}." for fact in facts]
    nearest = sorted(earlier, key=lambda turn: len(texts.stems(turn) & texts.stems(claim)))[-1:]
    premises = dict.fromkeys([" ".join(told), *told, *nearest])
    return any(entails(premise, claim) >= _FOLLOWS for premise in premises)
