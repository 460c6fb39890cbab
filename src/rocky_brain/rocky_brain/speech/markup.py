"""Takes out of a model's stream everything that is not speech, and finds its tags."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection

from rocky_brain.speech.piece import Tag

_OPENER = re.compile(r"[\[{<*`]")
_LONGEST_SPAN = 80  # characters after which an unclosed bracket or star was just a character
_BLOCKS = {"```": "```", "<think>": "</think>", "<tool_call>": "</tool_call>"}
_ACTION = re.compile(r"(\w+ly )?\w+([^s]s|ing)\b", re.IGNORECASE)  # nods, slowly turning
_SYMBOLS = {"So", "Sk", "Cf", "Cs", "Co", "Cn", "Me"}  # Unicode categories: emoji and their parts


class MarkupFilter:
    """Text comes out as soon as it is known to be text, however the tokens cut it."""

    def __init__(self, tags: Collection[str]) -> None:
        self._tags = tags
        self._buffer = ""
        self._in_sentence = False

    def feed(self, text: str, *, last: bool = False) -> list[str | Tag]:
        self._buffer += text
        found: list[str | Tag] = []
        while self._buffer:
            opener = _OPENER.search(self._buffer)
            if opener is None or opener.start():
                length = opener.start() if opener else len(self._buffer)
                item: str | Tag = self._buffer[:length]
            elif span := self._span(last):
                length, item = span
            else:
                break
            self._buffer = self._buffer[length:]
            if isinstance(item, str):
                item = _speakable(item)
                if item.strip():
                    self._in_sentence = not item.rstrip().endswith((".", "!", "?"))
            found.append(item)
        return found

    def _span(self, last: bool) -> tuple[int, str | Tag] | None:
        """The length of the span that opens the buffer and what it leaves, or None to wait."""
        text = self._buffer
        for opening, closing in _BLOCKS.items():
            if text.startswith(opening):
                end = text.find(closing, len(opening))
                return (end + len(closing), " ") if end > 0 else (len(text), "") if last else None
            if opening.startswith(text) and not last:
                return None
        if text[0] == "{" or re.match(r'\[\s*[{"]', text):
            length = _end_of_json(text)
            return (length, " ") if length else (len(text), "") if last else None
        if text[0] == "`" or text.startswith("**"):
            return len(text) - len(text.lstrip(text[0])), ""
        if re.match(r"[*<][\s\d]", text):  # a bullet, or arithmetic
            return 1, " "

        end = text.find({"[": "]", "<": ">", "*": "*"}[text[0]], 1, _LONGEST_SPAN)
        if end < 0:
            return (1, "") if last or len(text) >= _LONGEST_SPAN else None
        inside = text[1:end].strip()
        name = re.sub(r"[\s-]+", "_", inside.casefold())
        if text[0] == "*" and self._in_sentence and not _ACTION.match(inside):
            return end + 1, inside  # emphasis
        return end + 1, Tag(name) if name in self._tags else ""


def _end_of_json(text: str) -> int | None:
    depth = 0
    for token in re.finditer(r'"(?:\\.|[^"\\])*"?|[][{}]', text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth == 0:
            return token.end()
    return None


def _speakable(text: str) -> str:
    text = re.sub(r"[][{}<>*`#|~\\\ufe0f]", "", text).replace("_", " ")
    return "".join(c for c in text if c == "°" or unicodedata.category(c) not in _SYMBOLS)
