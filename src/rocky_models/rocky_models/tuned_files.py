"""The embedded engine's tuned models: a GGUF file for each name, as Ollama has a model for each."""

from __future__ import annotations

import os
import shutil

from rocky_models import gguf_models
from rocky_models.tuned_card import GGUF_KEY, Card, card_of


class TunedFiles:
    """A `promotion.ModelStore`."""

    def digest(self, name: str) -> str | None:
        return gguf_models.fingerprint(gguf_models.place(name)) if gguf_models.find(name) else None

    def card(self, name: str) -> Card | None:
        import gguf  # slow to import

        field = gguf.GGUFReader(gguf_models.file_of(name)).get_field(GGUF_KEY)
        return card_of(name, field.contents() if field else None)

    def copy(self, name: str, to: str) -> None:
        """A hard link where there can be one. A file is only ever replaced, never rewritten."""
        source, target = gguf_models.file_of(name), gguf_models.place(to)
        draft = target.with_suffix(f".{os.getpid()}")
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.hardlink_to(source)
        except OSError:
            shutil.copyfile(source, draft)
        draft.replace(target)
        draft.unlink(missing_ok=True)  # it stays if both were links to one file

    def delete(self, name: str) -> None:
        gguf_models.place(name).unlink()
