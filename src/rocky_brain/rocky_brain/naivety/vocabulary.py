"""The words that Rocky knows from the start."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, with_config

from rocky_brain.character.persona import DATA, Persona
from rocky_brain.learning import english
from rocky_brain.memory import text as wording
from rocky_common import paths
from rocky_common.data_files import STRICT, read_yaml

_AFFIX = re.compile(
    r"^(?:un|re)(?=\w{4})|(?<=\w{3})(?:ly|ness|ful|less|er|est|ment|ion|ive|able)s?$"
)


@with_config(STRICT)
@dataclass(frozen=True)
class _File:
    lore: str = ""
    plain: str = ""
    version: Annotated[int, Field(ge=1, le=1)] = 1


class Vocabulary:
    def __init__(self, persona: Persona) -> None:
        lists = read_yaml(paths.character_file("vocabulary.yaml", DATA), _File)
        self.lore = wording.stems(lists.lore)
        own = " ".join([lists.plain, persona.prompt, *persona.wonders])
        self._known = self.lore | wording.stems(own) | english.CHATTER

    def foreign(self, text: str, also_known: set[str]) -> list[str]:
        """The words of `text`, as written, that are neither his nor among these stems."""
        return [
            token
            for token in english.TOKEN.findall(english.NEGATION.sub(" ", text))
            if not all(self._knows(word, also_known) for word in wording.content_words(token))
        ]

    def _knows(self, word: str, also_known: set[str]) -> bool:
        root = _AFFIX.sub("", word)
        forms = {wording.stem(each) for each in (word, root, re.sub("i$", "y", root))}
        return (len(word) == 1 and not word.isdigit()) or any(
            form in self._known or form in also_known for form in forms
        )
