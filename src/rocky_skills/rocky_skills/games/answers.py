"""The plain forms of a player's answers, which are read with no model."""

from __future__ import annotations

import re
from difflib import SequenceMatcher

from rocky_skills.language import numbers

_YES = r"yes|yeah|yep|yup|sure|ok|okay|correct|right|true|of course|definitely|you got it|uh.huh"
_NO = r"no|nope|nah|wrong|false|never|not(?: really| at all| quite)?"
_ECHO = r"(?:it|they|that)(?:'s|'re| is| are| does| do| can| has| have)"
_VERDICT = re.compile(
    rf"(?i)(?P<no>(?:{_NO}|{_ECHO}(?:n't|'t|not| not)(?: it| right)?)\b)"
    rf"|(?P<yes>(?:{_YES}|{_ECHO}(?: it| right)?)\b)"
)
_FILLER = r"um+|uh+|er+m?|hm+|oh|ah|well|wait|so|then|sorry|actually|please|thanks|thank you"
_HEDGE = r"i (?:think|guess|mean)(?: so)?|maybe|perhaps"
_LEAD = (
    r"is it|is that|are they|is your \w+|it(?:'s| is| was| must be)|could it be|they(?:'re| are)"
    r"|is s?he|s?he(?:'s| is)"
    r"|(?:how|what) about|i was thinking of|mine (?:is|was)|my \w+ (?:is|was)|yes|no|ok|okay"
)
_GUESS = re.compile(
    rf"(?:(?:{_FILLER}|{_HEDGE}|{_LEAD}) )*(?:(?:an?|the|my|your|some) )?(?P<name>\S+(?: \S+)?)"
)
_NO_NAME = re.compile(
    rf"\b(?:{_YES}|{_NO}|{_FILLER}|i|i'm|you|it|it's|is|are|an?|what|why|how|who)\b"
)
_IRREGULAR = {"mouse": "mice", "goose": "geese", "wolf": "wolves", "sheep": "sheep", "fish": "fish"}
_SINGULAR = {many: one for one, many in _IRREGULAR.items()} | {"has": "have"}
_MISHEARD = 0.75  # the likeness of spelling from which a long word counts as the same


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'\w+)?", text.casefold().replace("’", "'"))


def singular(word: str) -> str:
    """Also a verb's plain form: "flies" gives "fly"."""
    word = re.sub(r"(?<=\w\w)ies$", "y", _SINGULAR.get(word, word))
    return re.sub(r"(?:(?<=ch|sh|ss|go|to)|(?<=x)|(?<=\w\wus))es$|(?<=\w[^sui])s$", "", word)


def plural(noun: str) -> str:
    if noun in _IRREGULAR:
        return _IRREGULAR[noun]
    return (
        re.sub(r"(?<=[^aeiou])y$", "ie", noun) + "e" * bool(re.search("(s|x|ch|sh)$", noun)) + "s"
    )


def stems(text: str) -> tuple[str, ...]:
    """Equal for wordings that differ only in articles, number and how numbers are written."""
    return tuple(
        singular(x) for x in words_of(numbers.in_digits(text)) if x not in ("a", "an", "the")
    )


def yes_or_no(words: str) -> bool | None:
    """If they say nothing else. The last counts, as in "Yes. No, wait, no."."""
    said = re.sub(rf"\b(?:{_FILLER}|{_HEDGE})\b", "", " ".join(words_of(words)))
    verdicts = list(_VERDICT.finditer(said))
    if not verdicts or _VERDICT.sub("", said).strip():
        return None
    return bool(verdicts[-1]["yes"])


def name_in(words: str) -> str | None:
    """From "Is it a polar bear?", "It was a cow" or "Mug". The last sentence or clause counts."""
    clauses = [each for each in map(words_of, re.split(r"[.,!?]", words)) if each]
    found = _GUESS.fullmatch(" ".join(clauses[-1])) if clauses else None
    return found["name"] if found and not _NO_NAME.search(found["name"]) else None


def says(words: str, answer: str) -> bool:
    """Whether the answer is among the words, allowing for a name that was misheard."""
    said, wanted = stems(words), stems(answer)
    return all(any(_is_same(one, other) for other in said) for one in wanted)


def _is_same(one: str, other: str) -> bool:
    is_long = one.isalpha() and len(one) > 3 and one[0] == other[0]
    return one == other or (is_long and SequenceMatcher(None, one, other).ratio() >= _MISHEARD)
