"""Joins the markup filter, the clause splitter and the linter for one reply."""

from __future__ import annotations

from collections.abc import Callable, Collection

from rocky_brain.speech.clauses import ClauseSplitter
from rocky_brain.speech.markup import MarkupFilter
from rocky_brain.speech.piece import Piece
from rocky_brain.speech.tics import Linter, Tics


class Script:
    def __init__(
        self,
        tics: Tics,
        tags: Collection[str],
        first_words: int,
        most_words: int,
        clock: Callable[[], float] | None = None,
    ) -> None:
        self._markup = MarkupFilter(tags)
        self._linter = Linter(tics)
        self._splitter = ClauseSplitter(first_words, self._linter.may_become_phrase, clock)
        self._most_words = most_words
        self.words = 0
        #: The reply is long enough, and its sentence has ended. Nothing more comes out.
        self.complete = False

    @property
    def is_whole(self) -> bool:
        """All of the words that went in have come out."""
        return not (self.complete or self._linter.dropped)

    def feed(self, text: str, *, last: bool = False) -> list[Piece]:
        items = self._markup.feed(text, last=last)
        clauses = [piece for item in items for piece in self._splitter.feed(item)]
        pieces = []
        for piece in map(self._linter.repair, clauses + (self._splitter.flush() if last else [])):
            if not self.complete and (piece.text or piece.tags):
                pieces.append(piece)
                self.words += len(piece.text.split())
                self.complete = piece.ends_sentence and self.words >= self._most_words
        return pieces
