"""Repairs a reply, clause by clause, so that it keeps to the character's way of speaking."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from pydantic import with_config

from rocky_brain.speech.piece import Piece, Tag
from rocky_common.data_files import STRICT
from rocky_common.live_turn import CueKind

# A capital A inside a sentence is a letter, and "a lot" is not the same as "lot".
_ARTICLE = re.compile(r"(?:\b(?:an?|the)|^(?:An?|The))(?: (?!(?:lot|little|few|bit)\b)|$)")


@with_config(STRICT)
@dataclass(frozen=True)
class Tics:
    question_particle: str = ""
    drop_articles: bool = False
    third_person: bool = False
    tripled_word_emote: str = ""
    never_say: tuple[str, ...] = ()
    instead: dict[str, str] = field(default_factory=dict)


class Linter:
    """One for each reply."""

    def __init__(self, tics: Tics) -> None:
        self._tics = tics
        self._banned = [_plain(phrase) for phrase in tics.never_say]
        self._phrases = [*self._banned, *map(_plain, tics.instead)]
        self._dropping = False
        self.dropped = False  # some of the reply
        self._sentence_start = True
        self._recent: list[str] = []

    def may_become_phrase(self, text: str) -> bool:
        """Whether `text` could still grow into something that this linter changes."""
        plain = _plain(text)
        return any(phrase.startswith(plain) and phrase != plain for phrase in self._phrases)

    def repair(self, piece: Piece) -> Piece:
        if not piece.text:
            return piece
        if self._dropping or any(phrase in _plain(piece.text) for phrase in self._banned):
            self.dropped, self._dropping = True, not piece.ends_sentence
            return Piece("")
        text = piece.text
        for phrase in sorted(self._tics.instead, key=len, reverse=True):
            pattern = rf"\b{re.escape(phrase)}\b"
            replacement = self._tics.instead[phrase].replace("\\", r"\\")
            text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
        if self._tics.drop_articles:
            text = _ARTICLE.sub("", text).strip()
        if self._sentence_start:
            text = text[:1].upper() + text[1:]
        if particle := self._tics.question_particle:
            ending = rf"(?:,? ?\b(?P<said>{re.escape(particle)}))?[?!]*\?[?!]*(?P<quote>[\"”']?)$"
            text = re.sub(ending, lambda m: _ask(m, particle), text, count=1, flags=re.IGNORECASE)
            if self._sentence_start and text.casefold() == f"{particle}?".casefold():
                return Piece("", piece.tags)  # the model added it after the sentence had ended
        self._sentence_start = piece.ends_sentence
        return Piece(text, (*piece.tags, *self._tripled(text)))

    def _tripled(self, text: str) -> list[Tag]:
        words = _plain(text).split()
        tags = []
        for index, word in enumerate(words):
            self._recent = [*self._recent[-3:], word]
            if self._recent.count(word) == 3 and self._recent[-3:] == [word] * 3:
                at = max(index - 2, 0) / len(words)
                name = self._tics.tripled_word_emote
                tags += [Tag(name, at), Tag(name, at, CueKind.CHORD)] if name else []
        return tags


def _ask(ending: re.Match[str], particle: str) -> str:
    # A clause that is the particle alone follows one that ended in its comma.
    comma = ", " if ending.start() else ""
    return f"{ending['quote']}{comma}{particle}?"


def _plain(text: str) -> str:
    """Lower-case words with a space on each side, so that a match is of whole words."""
    words = re.findall(r"[\w']+", text.casefold().replace("’", "'"))
    return f" {' '.join(words)} "
