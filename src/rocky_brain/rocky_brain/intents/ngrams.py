"""A sentence's wording as hashed n-grams: the negation, tense and typos that a vector blurs."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array

BUCKETS = 2**16
_LETTERS = 4  # in a character n-gram


def present(texts: Sequence[str]) -> csr_array:
    """A row for each text, with a 1 in the bucket of each n-gram that it has."""
    rows = [{zlib.crc32(gram.encode()) % BUCKETS for gram in _ngrams(text)} for text in texts]
    columns = [bucket for row in rows for bucket in row]
    starts = np.cumsum([0, *map(len, rows)])
    return csr_array((np.ones(len(columns), np.float32), columns, starts), (len(rows), BUCKETS))


def _ngrams(text: str) -> Iterator[str]:
    words = re.findall(r"\w+", re.sub("['’]", "", text.casefold()))
    yield from map(" ".join, pairwise(["^", *words, "$"]))
    for word in words:
        yield f" {word} "
        marked = f"<{word}>"
        yield from (marked[at : at + _LETTERS] for at in range(len(marked) - _LETTERS + 1))
