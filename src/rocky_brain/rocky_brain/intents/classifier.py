"""Gives the probability of each label for a sentence, from a YAML file of labelled examples.

It is kernel ridge regression on the sentence's vector and its n-grams. That has a closed form, so
a fit takes seconds and always gives the same result, and it yields leave-one-out scores, to which
the probabilities are calibrated.

Labels such as "volume up" and "volume down" share a first word. They count as one against the
other labels, and then share its probability.
"""

from __future__ import annotations

import contextlib
import hashlib
import io
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from rocky_brain.intents import ngrams
from rocky_brain.intents.encoder import Encoder
from rocky_brain.memory.embedder import Floats
from rocky_common import paths
from rocky_common.data_files import read_yaml
from rocky_common.errors import RockyError
from rocky_common.whole_files import write_whole

_VERSION = 3  # of the method and the cached arrays: raise it with any change to either
_SHARPNESS = 1.5  # how fast an example's influence falls with its distance
_WORDING = 0.1  # the weight of the n-grams, where that of the vector is 1
_RIDGE = 0.08


class _Fit(NamedTuple):
    labels: np.ndarray
    centre: Floats  # the mean of the examples' vectors
    vectors: Floats  # a row for each example
    vector_weights: Floats  # examples by labels
    rarity: Floats  # the inverse document frequency of each n-gram bucket
    ngram_weights: Floats  # buckets by labels
    held_out: Floats  # each example's probabilities, from a fit on all the others


class IntentClassifier:
    """`examples` is a YAML file of label to sentences, or a folder of such files, as is
    each of `more`.

    Without an encoder it goes by wording alone, which is much weaker. The fit is cached.
    """

    def __init__(self, examples: Path, encoder: Encoder | None, *more: Path) -> None:
        self._examples, self._encoder = (examples, *more), encoder
        content = b"".join(file.read_bytes() for file in _files(*self._examples))
        name = encoder.name if encoder else "wording"
        digest = hashlib.sha256(f"{_VERSION} {name} ".encode() + content).hexdigest()[:16]
        cached = paths.cache() / "intents" / f"{examples.stem}-{digest}.npz"
        try:
            with np.load(cached) as arrays:
                self._fit = _Fit(**arrays)
        except (OSError, ValueError, EOFError, zipfile.BadZipFile):
            self._fit = _fit(read_examples(*self._examples), encoder)
            saved = io.BytesIO()
            np.savez(saved, **self._fit._asdict())
            with contextlib.suppress(OSError):  # a full disk only costs another fit next time
                write_whole(cached, saved.getvalue())
        self.labels: list[str] = self._fit.labels.tolist()
        self._kin = _kin(self.labels)

    def probabilities(self, text: str) -> dict[str, float]:
        """They add up to 1, and the likeliest label comes first."""
        fit = self._fit
        scores = _weighted(ngrams.present([text]), fit.rarity) @ fit.ngram_weights
        if self._encoder:
            vector = _centred(self._encoder([text]), fit.centre)
            scores += _kernel(vector, fit.vectors) @ fit.vector_weights
        return self._ranked(_probabilities(scores, self._kin)[0])

    def label(self, text: str) -> str:
        return next(iter(self.probabilities(text)))

    def leave_one_out(self) -> list[tuple[str, str, dict[str, float]]]:
        """Each example, its label, and its probabilities had it been left out of the fit."""
        examples = zip(read_examples(*self._examples), self._fit.held_out, strict=True)
        return [(text, label, self._ranked(row)) for (text, label), row in examples]

    def _ranked(self, row: Floats) -> dict[str, float]:
        return {self.labels[at]: float(row[at]) for at in np.argsort(-row)}


def read_examples(*places: Path) -> list[tuple[str, str]]:
    """Each sentence with its label."""
    labelled: dict[str, str] = {}
    for file in _files(*places):
        for label, texts in read_yaml(file, dict[str, list[str]]).items():
            for text in texts:
                if labelled.setdefault(text, label) != label:
                    raise RockyError(f"{file}: {text!r} is both {labelled[text]} and {label}")
    if len(set(labelled.values())) < 2:
        raise RockyError(f"{places[0]}: there must be examples of at least two labels")
    return list(labelled.items())


def _files(*places: Path) -> list[Path]:
    return [file for x in places for file in (sorted(x.glob("*.yaml")) if x.is_dir() else [x])]


def _fit(examples: Sequence[tuple[str, str]], encoder: Encoder | None) -> _Fit:
    texts = [text for text, _ in examples]
    labels, truth = np.unique([label for _, label in examples], return_inverse=True)
    targets = np.eye(len(labels), dtype=np.float32)[truth]

    present = ngrams.present(texts)
    rarity = (1 + np.log((1 + len(texts)) / (1 + present.sum(axis=0)))).astype(np.float32)
    wording = _weighted(present, rarity)
    share = _WORDING if encoder else 1
    kernel = share * (wording @ wording.T).toarray()
    centre = vectors = np.empty(0, np.float32)
    if encoder:
        vectors = encoder(texts)
        centre = vectors.mean(axis=0)
        vectors = _centred(vectors, centre)
        kernel += _kernel(vectors, vectors)
    kernel[np.diag_indices_from(kernel)] += _RIDGE
    inverse = _inverse(kernel)
    weights = inverse @ targets

    held_out: Floats = targets - weights / inverse.diagonal()[:, None]
    kin = _kin(labels.tolist())
    scale = max(
        np.arange(2, 20, 0.5, dtype=np.float32),
        key=lambda each: np.log(_probabilities(each * held_out, kin)[targets == 1]).sum(),
    )
    weights *= scale
    ngram_weights = share * (wording.T @ weights)
    held_out = _probabilities(scale * held_out, kin)
    return _Fit(labels, centre, vectors, weights, rarity, ngram_weights, held_out)


def _inverse(kernel: Floats) -> Floats:
    from scipy.linalg import cho_factor, cho_solve  # slow to import, and a cached fit does without

    inverse: Floats = cho_solve(cho_factor(kernel), np.eye(len(kernel), dtype=np.float32))
    return inverse


def _centred(vectors: Floats, centre: Floats) -> Floats:
    """Some encoders put every sentence close to every other. This spreads them out."""
    moved: Floats = vectors - centre
    moved /= np.linalg.norm(moved, axis=1, keepdims=True)
    return moved


def _weighted(present: csr_array, rarity: Floats) -> csr_array:
    """Rows of unit length, in which a rare n-gram counts for more."""
    rows = present.copy()
    rows.data = rarity[rows.indices]
    rows.data /= np.repeat(np.sqrt(rows.power(2).sum(axis=1)), np.diff(rows.indptr))
    return rows


def _kernel(these: Floats, those: Floats) -> Floats:
    similarity: Floats = np.exp(_SHARPNESS * (these @ those.T - 1))
    return similarity


def _kin(labels: Sequence[str]) -> Floats:
    """A row for each first word, with a 1 for each label that begins with it."""
    firsts = np.array([label.partition(" ")[0] for label in labels])
    kin: Floats = (np.unique(firsts)[:, None] == firsts).astype(np.float32)
    return kin


def _probabilities(scores: Floats, kin: Floats) -> Floats:
    alone = _softmax(scores) + np.float32(1e-30)
    chances = _softmax(scores @ kin.T) @ kin * alone / (alone @ kin.T @ kin)
    return chances.astype(np.float32)


def _softmax(scores: Floats) -> Floats:
    powers: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    powers /= powers.sum(axis=1, keepdims=True)
    return powers
