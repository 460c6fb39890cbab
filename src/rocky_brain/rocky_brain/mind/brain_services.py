"""What the mind works with, besides the language model."""

from __future__ import annotations

import time
from collections.abc import Callable

from rocky_brain.character.persona import Persona
from rocky_brain.character.sleep_watch import SleepWatch
from rocky_brain.household.introductions import Introductions
from rocky_brain.household.speakers import Speakers
from rocky_brain.intents.encoder import SharedEncoder
from rocky_brain.memory.embedder import Embedder
from rocky_brain.memory.search import Search
from rocky_brain.memory.store import Memory
from rocky_brain.mind.claims import Claims
from rocky_brain.safety.responder import load_safety
from rocky_brain.settings import ConversationSettings
from rocky_brain.understanding.entailment import load_entailment
from rocky_brain.understanding.intent import IntentReader
from rocky_brain.understanding.similarity import Similarity


class BrainServices:
    def __init__(
        self,
        persona: Persona,
        memory: Memory,
        embedder: Embedder | None,
        settings: ConversationSettings,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        encoder = SharedEncoder(embedder) if embedder else None
        self.persona = persona
        self.memory = memory
        self.search = Search(memory, embedder)
        self.similarity = Similarity(embedder)
        self.entails = load_entailment(settings.entailment_model)
        self.intents = IntentReader(encoder)
        self.claims = Claims(persona.name, encoder)
        self.introductions = Introductions(encoder)
        self.speakers = Speakers(memory.people, clock, settings.visit_gap)
        self.safety = load_safety(
            memory.database, encoder, settings.danger_model, settings.emergency_number
        )
        self.watch = SleepWatch(clock)
