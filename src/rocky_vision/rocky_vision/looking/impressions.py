"""What a vision model made of a view, and how much of it a second view bears out."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass

MOST_WORDS = 14

_COLOURS = (
    "black blue brown gold gray green grey orange pink purple red silver white yellow".split()
)
_SHAPES = {
    "round": "ball circle circular oval round sphere spherical",
    "like a cylinder": "cylinder cylindrical tube",
    "like a box": "box cube cuboid rectangle rectangular square",
    "pointed": "cone conical pyramid triangle triangular",
}
_SHAPE_OF = {word: shape for shape, words in _SHAPES.items() for word in words.split()}
_FILLER = frozenset(
    "a an and appears are be can image in is it its main object of on picture see seems shows "
    "that the there this to with".split()
)
_DENIALS = frozenset("cannot isn't no none not nothing".split())


@dataclass(frozen=True)
class Impression:
    """Empty where it is not known."""

    answer: str = ""
    colour: str = ""
    shape: str = ""

    @classmethod
    def read(cls, answer: str, colour: str, shape: str) -> Impression:
        """From the model's three replies. Only plain words are kept, so none can act as a tag."""
        sentence = re.split(r"[.!?](?:\s|$)", answer.strip(), maxsplit=1)[0]
        return cls(
            " ".join(_words(sentence)[:MOST_WORDS]),
            _first(colour, _COLOURS).replace("gray", "grey"),
            _SHAPE_OF.get(_first(shape, _SHAPE_OF), ""),
        )


def agreed(one: Impression, other: Impression, question: str) -> Impression:
    """What both views say. Of two answers, one must say all that the other does, and it is the
    more modest that is kept: "cup" and "red cup" agree on a cup, "blue cup" and "red cup" do not.
    """
    modest, fuller = sorted((one.answer, other.answer), key=lambda text: len(_gist(text)))
    asked = _gist(question)
    # "Is it a cup or a bowl?" may be answered in its own words alone.
    less, more = (_gist(text) - asked or _gist(text) for text in (modest, fuller))
    same = less and less <= more and less & _DENIALS == more & _DENIALS
    return Impression(
        modest if same else "",
        one.colour if one.colour == other.colour else "",
        one.shape if one.shape == other.shape else "",
    )


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:['.:-][^\W_]+)*", text.lower())


def _first(text: str, vocabulary: Collection[str]) -> str:
    return next((word for word in _words(text) if word in vocabulary), "")


def _gist(text: str) -> frozenset[str]:
    return frozenset(_words(text)) - _FILLER
