"""Cuts streaming text into clauses: a short one first, for speed, then longer ones, for prosody."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace

from rocky_brain.speech.piece import Piece, Tag

_LONGEST = 28  # words
_LONGEST_CHARACTERS = 300
_PHRASE_COST = 0.06  # s by which a longer first clause may delay the first sound
_SYNTHESIS_PER_WORD = 0.012  # s; Piper on a small CPU
_ABBREVIATION = re.compile(
    r"(?:^|\W)(?:[A-HJ-Z]|(?i:dr|mrs?|ms|prof|st|mt|jr|sr|vs|approx|e|e\.g|i|i\.e|a|p))\.$"
)
_WORD = re.compile(r"(\S+)(\s*)")
_LIST_MARK = re.compile(r"^\s*(?:[-•]|\d{1,2}[.)])\s")
# A clause that stopped on one of these would sound broken off.
_LEADS_ON = frozenset(
    """
    a an the my your our of to in on at for with and or but i he she we they
    """.split()
)


class ClauseSplitter:
    def __init__(
        self,
        first_words: int,
        wait: Callable[[str], bool] = lambda _: False,
        clock: Callable[[], float] | None = None,
    ) -> None:
        """`wait` can forbid a cut inside a sentence, until more of it is known.

        With a `clock`, the first clause grows beyond `first_words` while words come quickly.
        """
        self._clock = clock
        self._began: float | None = None  # when the first text came
        self._limit = first_words
        self._wait = wait
        self._first = True
        self._line_start = True
        self._text = ""
        self._tags: list[tuple[int, Tag]] = []

    def feed(self, item: str | Tag) -> list[Piece]:
        if isinstance(item, Tag):
            self._tags.append((len(self._text), item))
            return []
        self._text += item
        if self._clock and self._began is None and item.strip():
            self._began = self._clock()
        pieces: list[Piece] = []
        while True:
            if self._line_start:
                self._text = _LIST_MARK.sub(lambda mark: " " * len(mark[0]), self._text)
            if not (end := self._boundary()):
                return [piece for piece in pieces if piece.text or piece.tags]
            pieces.append(self._cut(end))

    def flush(self) -> list[Piece]:
        piece = self._cut(len(self._text))
        return [piece] if piece.text or piece.tags else []

    def _boundary(self) -> int | None:
        for count, match in enumerate(_WORD.finditer(self._text), start=1):
            word, space = match.groups()
            so_far = self._text[: match.end(1)]
            if len(so_far) > _LONGEST_CHARACTERS:
                return match.start() or _LONGEST_CHARACTERS
            bracketed = so_far.count("(") > so_far.count(")") and count < _LONGEST
            # The first clause does not wait for one more token just to see the space.
            eager = self._first and re.search(r"[^\W\d][.,!?]$", word)
            if bracketed or not (space or eager) or _ABBREVIATION.search(word):
                continue
            ending = word.rstrip("\"')”’")[-1:]
            if "\n" in space or ending in (".", "!", "?"):
                return match.end(1)
            at_pause = ending in (",", ";", ":", "—") and (self._first or 3 * count >= self._limit)
            too_long = count >= self._limit and word.casefold() not in _LEADS_ON
            due = at_pause or (too_long and not self._can_afford_another(count))
            if due and not self._wait(so_far):
                return match.end(1)
        return None

    def _can_afford_another(self, words: int) -> bool:
        """Whether the first clause can take one more word, at the pace of those so far."""
        if not (self._first and self._clock and self._began is not None):
            return False
        finished = max(len(self._text.split()) - 1, 1)  # the last word may be still coming
        per_word = (self._clock() - self._began) / finished + _SYNTHESIS_PER_WORD
        return (words + 1 - self._limit) * per_word < _PHRASE_COST

    def _cut(self, end: int) -> Piece:
        text, self._text = " ".join(self._text[:end].split()), self._text[end:]
        self._line_start = self._text.lstrip(" ")[:1] in ("\n", "")
        tags = tuple(replace(tag, at=at / max(end, 1)) for at, tag in self._tags if at <= end)
        self._tags = [(at - end, tag) for at, tag in self._tags if at > end]
        if not re.search(r"\w", text):
            return Piece("", tags)
        self._first = False
        self._limit = min(2 * max(self._limit, len(text.split())) + 1, _LONGEST)
        return Piece(text, tags)


def split(text: str, first_words: int) -> list[Piece]:
    splitter = ClauseSplitter(first_words)
    return splitter.feed(text) + splitter.flush()
