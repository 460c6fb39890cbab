"""His own name and the words that he has been taught, found in a transcript by their sound."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence

from rocky_common.sound_alike import readings, sounds_alike, sounds_near

_WORD = re.compile(r"[^\W_]+")
_BREAK_BEFORE = re.compile(r"(?:^|[,.!?;:…—]|\b(?:hey|hi|hello|ok|okay))\W*$", re.IGNORECASE)
_BREAK_AFTER = re.compile(r"\s*(?:$|[,.!?;:…—])")
_SENTENCE_BEFORE = re.compile(r"(?:^|[.!?])\W*$")
_ARTICLE_BEFORE = re.compile(r"\b(?:a|an|the)\s+$", re.IGNORECASE)  # "the Rocky Mountains"
_LONGER_NAME = re.compile(r"['’]s\b|\s+(?!I\b)[A-Z]")  # "Rocky's", "Rocky Balboa"
# "Ana, my sister, is six", "Ana, Ben and I", or the answer "Ana, because she is older".
_GOES_ON_ABOUT_THEM = re.compile(r"[A-Z]|(?:my|our|the|who|she|he|and|or|but|because|not|of)\b")
_SHORTEST = 3  # letters; shorter words sound like too many others


class KnownWords:
    def __init__(
        self,
        name: str,
        words: Sequence[str],
        is_common: Callable[[str], bool],
        people: Sequence[str] = (),
    ) -> None:
        """`is_common` says whether the recogniser knows a word as an everyday one."""
        self.name, self._is_common, self._people = name, is_common, people
        #: Those that the recogniser may need help with, the likeliest first.
        self.rare = [word for word in words if len(word) >= _SHORTEST and not is_common(word)]
        self._spellings = {word.casefold() for word in (name, *words)}
        self._by_sound = {sound: word for word in reversed(self.rare) for sound in readings(word)}

    def calls_him(self, text: str) -> bool:
        # Some scripts put no spaces round a name.
        unspaced = not self.name.isascii() and self.name in text
        return unspaced or any(self._calls(text))

    def calls_another(self, text: str) -> bool:
        """It opens by calling one of the household, as "Ana, come here" does, and not him."""
        first, _, rest = text.partition(", ")
        is_call = first in self._people and rest and not _GOES_ON_ABOUT_THEM.match(rest)
        return bool(is_call) and not self.calls_him(text)

    def opens_with_call(self, text: str) -> bool:
        """His name comes first, and more follows."""
        calls = self._calls(text)
        return any(len(_WORD.findall(text[:at])) < 2 and _WORD.search(text, to) for at, to in calls)

    def respelt(self, text: str) -> str:
        """With his name and the taught words spelt as he knows them."""
        for start, end in reversed(list(self._calls(text))):
            text = text[:start] + self.name + text[end:]
        return _WORD.sub(self._respelt_word, text)

    def _respelt_word(self, found: re.Match[str]) -> str:
        word = found[0]
        if not self._by_sound or len(word) < _SHORTEST or word.casefold() in self._spellings:
            return word
        is_name = word.istitle() and not _SENTENCE_BEFORE.search(found.string[: found.start()])
        if is_name or not self._is_common(word):
            return next(filter(None, map(self._by_sound.get, readings(word))), word)
        return word

    def _calls(self, text: str) -> Iterator[tuple[int, int]]:
        """Where he is called. The recogniser may have split his name into one more word."""
        words, most, done = list(_WORD.finditer(text)), len(_WORD.findall(self.name)) + 1, 0
        for at, first in enumerate(words if self.name else ()):
            for last in words[at : at + most]:
                if first.start() >= done and self._is_call(text, first.start(), last.end()):
                    done = last.end()
                    yield first.start(), done

    def _is_call(self, text: str, start: int, end: int) -> bool:
        """The less it is set off as a call, the more it must look and sound like his name."""
        before, heard, after = text[:start], text[start:end], text[end:]
        opens, closes = bool(_BREAK_BEFORE.search(before)), bool(_BREAK_AFTER.match(after))
        capital = not heard.islower() or text.islower()
        if _ARTICLE_BEFORE.search(before) or not (capital or (opens and closes)):
            return False
        if not opens and _LONGER_NAME.match(after):
            return False
        if heard.casefold() == self.name.casefold():
            return True
        if heard.casefold() in self._spellings:  # somebody else's name
            return False
        if all(map(self._is_common, _WORD.findall(heard))):
            return opens and closes and sounds_alike(heard, self.name)
        return (sounds_near if opens or closes else sounds_alike)(heard, self.name)
