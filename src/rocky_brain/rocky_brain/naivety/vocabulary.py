"""The words that Rocky knows from the start."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, with_config

from rocky_brain import DATA
from rocky_brain.character.persona import Persona
from rocky_brain.memory import text as texts
from rocky_common import paths
from rocky_common.data_files import STRICT, read_yaml

_CONTRACTION = re.compile(r"\w+n['’]t\b")


@with_config(STRICT)
@dataclass(frozen=True)
class _File:
    lore: str = ""
    plain: str = ""
    version: Annotated[int, Field(ge=1, le=1)] = 1


class Vocabulary:
    def __init__(self, persona: Persona) -> None:
        lists = read_yaml(paths.character_file("vocabulary.yaml", DATA), _File)
        talk = (DATA / "small_talk.txt").read_text()
        self._known = texts.stems(
            " ".join([lists.lore, lists.plain, talk, persona.prompt, *persona.lore])
        )

    def foreign(self, sentence: str) -> set[str]:
        """The stems in a sentence that are not his own."""
        return texts.stems(_CONTRACTION.sub("", sentence)) - self._known
