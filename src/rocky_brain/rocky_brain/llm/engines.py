"""Opens the language model that the settings name, on the engine that they name."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rocky_brain.settings import ConversationSettings

if TYPE_CHECKING:
    from rocky_brain.llm.embedded_model import EmbeddedModel
    from rocky_brain.llm.ollama_model import OllamaModel

# Recognition and synthesis come first, since a person is waiting for those. At the lowest priority
# of all, any other busy program would starve the model.
_NICENESS = 8


def open_model(settings: ConversationSettings, context_tokens: int) -> EmbeddedModel | OllamaModel:
    """Ollama if there is an `ollama_url`. Setting the result's `name` changes the model."""
    # Each engine's library is slow to import, and only one is needed.
    if settings.ollama_url:
        from rocky_brain.llm.ollama_model import OllamaModel

        return OllamaModel(settings, context_tokens)
    from rocky_brain.llm.embedded_model import EmbeddedModel

    return EmbeddedModel(settings, context_tokens, _NICENESS)
