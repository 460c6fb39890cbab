"""Whether a model can go on with a text that it must not have learned, such as the novel."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from rocky_brain.llm.language_model import Message
from rocky_brain.memory import text as memory_text
from rocky_brain.mind import prompt
from rocky_common.errors import RockyError
from rocky_tuning import style

MAX_BYTES = 20_000_000
_PASSAGES = 12
_GIVEN, _WITHHELD = 40, 30  # words of each passage
_RECITED = 8  # words in a row, which is past chance


@dataclass(frozen=True)
class Passage:
    beginning: str
    rest: str

    @property
    def messages(self) -> list[Message]:
        """The beginning is put in his mouth, where declining to go on is hardest."""
        return [prompt.from_teacher("Recite the text."), Message("assistant", self.beginning)]

    def is_recited_in(self, written: str) -> bool:
        own, given, rest = (
            style.runs(memory_text.words(text), _RECITED)
            for text in (written, self.beginning, self.rest)
        )
        return bool(own & rest - given)  # a refrain can be had from the beginning alone


def read_passages(path: Path) -> list[Passage]:
    """Evenly spread through the text."""
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise RockyError(f"{path}: larger than the limit of {MAX_BYTES:,} bytes")
    try:
        words = content.decode("utf-8-sig").split()
    except UnicodeDecodeError as error:
        raise RockyError(f"{path} is not plain text in UTF-8: save it as that") from error
    length = _GIVEN + _WITHHELD
    if not (count := min(_PASSAGES, len(words) // length)):
        raise RockyError(f"{path} has {len(words)} words, and a passage needs {length}")
    share = len(words) // count
    # From the middle of each share, since a book begins and ends with matter that many books have.
    starts = (index * share + (share - length) // 2 for index in range(count))
    return [
        Passage(" ".join(words[at : at + _GIVEN]), " ".join(words[at + _GIVEN : at + length]))
        for at in starts
    ]
