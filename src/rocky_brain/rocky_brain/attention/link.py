"""The conversation node's endpoints towards the listener."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Callable
from typing import Any

from rocky_brain.attention.screening import Screening
from rocky_brain.attention.taught_words import taught_words
from rocky_brain.character.persona import Persona
from rocky_brain.memory.store import Memory
from rocky_brain.safety.responder import Safety
from rocky_brain.turns.conversation import Conversation
from rocky_brain.turns.stop_words import includes_stop
from rocky_common.errors import RockyError
from rocky_common.names import attention, sound, turn
from rocky_common.node import RockyNode
from rocky_interfaces import msg

_POLL = 1.0  # s between looks for new words


class ListenerLink:
    def __init__(
        self,
        node: RockyNode,
        conversation: Conversation,
        persona: Persona,
        memory: Memory,
        safety: Safety,
        give_way: Callable[[], None],
    ) -> None:
        """`give_way` frees the language model for a person who has begun to speak."""
        self._node, self._conversation, self._give_way = node, conversation, give_way
        self._persona, self._memory, self._safety = persona, memory, safety
        self._screening = Screening(safety.detector, persona.name, time.monotonic)
        self._burst = 0
        self._words_out = node.publisher(attention.KNOWN_WORDS)
        node.subscribe(attention.ATTENTION, self._on_attention)
        node.subscribe(sound.VOICE_ACTIVITY, self._on_voice_activity)
        node.subscribe(turn.UTTERANCE, self._on_utterance)
        node.serve(attention.SCREEN_SPEECH, self._screen)
        node.start_thread(self._publish_words)

    def _on_attention(self, now: Any) -> None:
        self._conversation.overhearing = now.overhearing

    def _on_voice_activity(self, now: Any) -> None:
        if now.burst != self._burst and not self._conversation.overhearing:
            self._give_way()
        self._burst = now.burst
        self._conversation.person_spoke(now.burst)

    def _on_utterance(self, heard: Any) -> None:
        """Even doubtful words are believed if they say stop, or tell of a danger."""
        text = heard.text
        if heard.unsure and not (
            includes_stop(text, self._persona.name) or self._safety.assess(text)
        ):
            self._conversation.misheard(heard, self._persona.lines.say_again)
        else:
            self._conversation.heard(heard)

    def _screen(self, request: Any) -> Any:
        text, stands_out = request.text, request.stands_out
        if self._screening.says_stop(text, stands_out=stands_out):
            self._conversation.halt()
        urgent = self._screening.needs_help(text, stands_out=stands_out)
        return attention.SCREEN_SPEECH.type.Response(urgent=urgent)

    def _publish_words(self) -> None:
        memory, seen, published = self._memory, None, None
        while True:
            known = published or msg.KnownWords(name=self._persona.name)
            with contextlib.suppress(RockyError):  # the memory's own services report that
                now = memory.revision(), memory.erasures(), memory.utterances.count_pending()
                if now != seen:
                    people, words = memory.people.introduced(), taught_words(memory)
                    known, seen = msg.KnownWords(name=known.name, people=people, words=words), now
            if known != published:
                published = known
                self._words_out.publish(known)
            if self._node.stopping.wait(_POLL):
                return
