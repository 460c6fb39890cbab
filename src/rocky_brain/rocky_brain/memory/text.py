"""The words of a fact: what may be stored, which texts are the same, and which words carry it."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

import snowballstemmer

from rocky_common.errors import RockyError

MAX_TEXT = 1_000  # characters of a fact or a question
MAX_QUOTE = 4_000  # as long as a typed turn
MAX_PERSON = 100  # characters of a person's name

_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_ACCENT = re.compile("[\u0300-\u036f]")
_NAME = re.compile(r"(?<=[\w,] )[A-Z][a-z]+")
_WORD = re.compile(r"[^\W_]+")
_ARTICLES = ("a", "an", "the")
_FUNCTION_WORDS = """
    a an the this that these those some any there here
    i me my mine myself we us our ours you your yours he him his she her hers it its
    they them their theirs s t d m ll re ve
    is am are was were be been being do does did have has had
    would will can could should shall might
    what when where who whom whose which why how kind type
    of to in on at for with about from by as into and or but so if than then
"""
FUNCTION_WORDS = frozenset(_FUNCTION_WORDS.split())


def cleaned(text: str, what: str, limit: int = MAX_TEXT, *, required: bool = True) -> str:
    """`text` as written, on one line and without terminal codes."""
    if len(text) > limit:
        raise RockyError(f"{what} has {len(text):,} characters; the limit is {limit:,}")
    if _SURROGATE.search(text):
        raise RockyError(f"{what} is not valid Unicode")
    text = _CONTROL.sub(" ", _COLOUR.sub("", text)).strip()
    if required and not key(text):
        raise RockyError(f"{what} is empty")
    return text


def key(text: str) -> str:
    """Equal for texts that differ only in case, composition, punctuation or a first article."""
    folded = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    parts = [bare for part in folded.split() if (bare := part.strip('"“”').rstrip('.,;:!?"”。'))]
    return " ".join(parts[1:] if parts[1:] and parts[0] in _ARTICLES else parts)


def same_person(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def is_about_self(text: str) -> bool:
    return not {"i", "me", "my", "mine", "we", "us", "our"}.isdisjoint(words(text))


def names(text: str) -> list[str]:
    """The words that have a capital, though they begin no sentence."""
    return _NAME.findall(text)


def words(text: str) -> list[str]:
    """Lower-case words without accents."""
    bare = _ACCENT.sub("", unicodedata.normalize("NFKD", text))
    return _WORD.findall(unicodedata.normalize("NFC", bare).lower())


def content_words(text: str) -> list[str]:
    return [word for word in words(text) if word not in FUNCTION_WORDS]


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """The same for bake, bakes, baked and baking."""
    # A stemmer holds the word that it works on, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))


def stems(text: str) -> set[str]:
    return {stem(word) for word in content_words(text)}
