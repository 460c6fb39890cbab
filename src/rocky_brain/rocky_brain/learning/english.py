"""What can be told of an English clause from its words alone."""

from __future__ import annotations

import re
from pathlib import Path

from rocky_brain.memory import text as wording
from rocky_common.data_files import read_yaml

_LISTS = read_yaml(Path(__file__).parents[1] / "data" / "english.yaml", dict[str, str])
CHATTER = wording.stems(_LISTS["chatter"])
LIGHT = wording.stems(_LISTS["light"])
TROUBLES = wording.stems(_LISTS["troubles"])
NUMBERS = frozenset(_LISTS["numbers"].split())
LASTING = frozenset(_LISTS["lasting"].split())
BEINGS = [wording.stems(group) for group in _LISTS["beings"].split(",")]
_GROUPS = [group.strip().split("/") for group in _LISTS["synonyms"].split(",")]
_PLAIN = {other: group[0] for group in _GROUPS for other in group[1:]}
_SYNONYM = re.compile(rf"\b({'|'.join(sorted(_PLAIN, key=len, reverse=True))})s?\b", re.IGNORECASE)
_VERBS = frozenset(_LISTS["verbs"].split())
_KINDS = {
    w: kind for kind in ("colours", "days", "months", "numbers") for w in _LISTS[kind].split()
}
_DETERMINERS = frozenset(("my", "our", "the", "a", "an", "his", "her", "their", "its", "your"))
_SUBJECTS = frozenset(("i", "we", "he", "she", "it", "they", "you"))

TOKEN = re.compile(r"\w+(?:['’.:-]\w+)*")
NEGATION = re.compile(r"\b(?:not|never|no longer|cannot|any ?more)\b|n['’]t\b", re.IGNORECASE)
_FLIPS = {
    "i am": "you are",
    "i was": "you were",
    "i'm": "you are",
    "i've": "you have",
    "i'd": "you would",
    "i'll": "you will",
    "we're": "you are",
    "we've": "you have",
    "i": "you",
    "me": "you",
    "my": "your",
    "mine": "yours",
    "myself": "yourself",
    "we": "you",
    "us": "you",
    "our": "your",
    "ours": "yours",
    "you are": "I am",
    "you're": "I am",
    "your": "my",
    "you": "Rocky",
}
_FLIPPED = re.compile(rf"\b({'|'.join(sorted(_FLIPS, key=len, reverse=True))})\b", re.IGNORECASE)


def verb_at(clause: str) -> int | None:
    """Where the main verb seems to begin, in characters."""
    tokens = list(TOKEN.finditer(clause))
    words = [token[0].lower().replace("’", "'") for token in tokens]
    if words and words[0].partition("'")[0] in _SUBJECTS and len(words) > 1:
        return tokens[0].start() + len(words[0].partition("'")[0])
    places = [i for i in range(1, len(words)) if words[i - 1] not in _DETERMINERS]
    sure = [i for i in places if words[i] in _VERBS or words[i].endswith("n't")]
    likely = [i for i in places if re.search(r"[^s']s$|..ed$", words[i]) and tokens[i][0].islower()]
    # In "my parents are", the word that ends like a verb is a plural.
    found = [i for i in likely if i + 1 not in sure] + sure
    if found:
        return tokens[min(found)].start()
    for place, word in enumerate(words[:-1]):
        if word in ("i", "we"):  # every Sunday I visit
            return tokens[place + 1].start()
    for place, word in enumerate(words[:-1][:3]):
        if word.endswith("'s"):  # my name's Sam
            return tokens[place].end() - 2
        if re.search(r"[^s']s$", word) and word not in wording.FUNCTION_WORDS:  # bees sting
            return tokens[place + 1].start()
    return None


def values(clause: str) -> dict[str, str]:
    """The names, numbers, colours, days and months in a clause, each with its kind."""
    found = {}
    for place, word in enumerate(TOKEN.findall(clause)):
        lower = word.lower()
        if word[0].isdigit():
            found[word] = "numbers"
        elif lower in _KINDS and word != "may":
            found[word] = _KINDS[lower]
        elif place and not word[0].islower() and wording.stems(word) - {"rocky", "ok"}:
            found[word] = "names"
    return found


def plainly(clause: str) -> str:
    """With one wording for each thing that has several."""
    return _SYNONYM.sub(lambda match: _PLAIN.get(match[1].lower(), match[0]), clause)


def gist(clause: str) -> set[str]:
    """The stems that any wording of a fact would share."""
    positive = NEGATION.sub(" ", re.sub(r"\b(ca|wo)n['’]t", "not", clause))
    return wording.stems(positive) - LIGHT


def as_told_back(fact: str) -> str:
    """A fact as Rocky would say it to the one who taught it: "my cat" becomes "your cat"."""

    def flip(match: re.Match[str]) -> str:
        return match[0] if match[0] == "US" else _FLIPS[match[0].lower()]

    return _FLIPPED.sub(flip, fact.replace("’", "'")).rstrip(" .!")
