"""The only node that mints turn ids. It joins the turn state machine, the graph and the mind."""

from __future__ import annotations

import itertools
import time
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rocky_brain.attention.link import ListenerLink
from rocky_brain.character.persona import load_persona
from rocky_brain.character.services import serve_characters
from rocky_brain.llm.engines import open_model
from rocky_brain.memory.embedder import MiniLm
from rocky_brain.memory.services import MemoryServices, fact_message
from rocky_brain.memory.store import Memory
from rocky_brain.mind import prompt
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.mind.mind import Mind
from rocky_brain.mind.thinking_thread import ThinkingThread
from rocky_brain.mind.turn_memory import TurnMemory
from rocky_brain.recording import RecorderFeed
from rocky_brain.safety.services import SafetyServices
from rocky_brain.settings import ConversationSettings
from rocky_brain.skills.household import KnownHousehold
from rocky_brain.skills.lessons import Lessons
from rocky_brain.skills.own_turns import OwnTurns
from rocky_brain.speech import clauses
from rocky_brain.turns.conversation import Conversation
from rocky_brain.turns.ports import State
from rocky_brain.turns.turn import Outcome, Source, Turn, refusal
from rocky_common.awaiting import ActionCaller
from rocky_common.chance import seeded
from rocky_common.errors import ErrorCode, RockyError
from rocky_common.goals import Goal, serve_goals
from rocky_common.launch_flag import LaunchFlag
from rocky_common.live_turn import NO_TURN, CueKind
from rocky_common.names import body, memory, sound, turn
from rocky_common.node import RockyNode, run
from rocky_common.request_copies import RequestCopies
from rocky_interfaces import msg
from rocky_people.human_voices import HumanVoices
from rocky_skills.graph.presence import Presence
from rocky_skills.graph.wiring import connect_skills

_BATCHES_BEFORE_READY = 50  # about 3,000 facts


class ConversationNode(RockyNode):
    def __init__(self) -> None:
        super().__init__("conversation")
        settings = self.declare(ConversationSettings, self._change_settings)
        persona = load_persona()
        # First, since it goes on loading on a thread of its own.
        self._model = open_model(settings, prompt.context_tokens(persona, settings.history_tokens))
        embedder = MiniLm(Path(settings.embedder)) if settings.embedder else None
        services = BrainServices(persona, Memory(), embedder, settings)
        # What was added while he was off is embedded before he is ready, unless there is very much.
        sum(itertools.islice(services.search.catching_up(), _BATCHES_BEFORE_READY))
        MemoryServices(self, services.memory, services.search, persona.progress)
        SafetyServices(self, services.safety)
        HumanVoices(self, services.speakers.recognise)
        self._speakers = services.speakers
        self.subscribe(memory.PEOPLE, self._on_people)
        serve_characters(self, persona.name)
        self._safety = services.safety
        self._watch = services.watch
        self._watch.chance = seeded(settings.seed)
        self._was_watching = LaunchFlag("watching")
        if self._was_watching.is_set:  # before this node was restarted
            self._watch.begin()
        self._copies = RequestCopies(self)
        feed = RecorderFeed(self, services, awaited=settings.recorded)
        mind = Mind(feed.recording(self._model), services, settings, self.health)
        mind.turn_memories.publish = self._publish_turn_memory
        lessons = Lessons(ActionCaller(self, body.RECORD_MOVE), services.memory.moves, mind.skills)
        mind.skills.add(*lessons.skills)
        connect_skills(self, mind.skills, seeded(settings.seed))
        Presence(self, mind.skills, KnownHousehold(services.memory, services.intents))
        self._thinker = ThinkingThread(mind, self.call_soon)
        # Ids start from the time in ms, so that those of a restarted node are new.
        first_id = time.time_ns() // 1_000_000
        self._conversation = conversation = Conversation(
            self, self._thinker, time.monotonic, first_id, settings.speech_timeout, persona.name
        )
        self._thinker.events = conversation
        self._own_turns = OwnTurns(self, mind.skills, conversation, self._thinker.speak_up)
        self._state: tuple[State, bool] | None = None

        self._state_out = self.publisher(turn.TURN_STATE)
        self._clauses_out = self.publisher(turn.CLAUSES)
        self._cues_out = self.publisher(turn.CUES)
        self._records_out = self.publisher(turn.TURN_RECORD)
        self._memory_out = self.publisher(memory.TURN_MEMORY)
        give_way = self._thinker.give_way
        ListenerLink(self, conversation, persona, services.memory, services.safety, give_way)
        self.subscribe(sound.PLAYBACK, self._on_playback)
        self.subscribe(
            turn.SYNTHESIS_FAILURES,
            lambda failure: conversation.synthesis_failed(failure.turn_id, failure.cause),
        )
        serve_goals(self, turn.CONVERSE, lambda goal: self._serve(goal, Source.TYPED, "reply"))
        serve_goals(self, turn.SAY, self._say)
        self.serve(turn.HUSH, self._hush)
        self.serve(memory.WATCH, self._set_watch)
        self.create_timer(0.5, self._tick)

        conversation.publish_state()
        self.health.note(model=settings.model, ollama_url=settings.ollama_url)
        self.start_thread(self._thinker.run)

    def _change_settings(self, settings: ConversationSettings) -> None:
        self._safety.set_emergency_number(settings.emergency_number)
        self._model.name = settings.model
        self.health.note(model=settings.model)
        self._thinker.forget_cache()

    def _on_people(self, _: Any) -> None:
        self.start_thread(self._speakers.refresh)  # an import may hold the memory for seconds

    def _tick(self) -> None:
        self._conversation.check_progress()
        self._conversation.publish_state()
        if self._watch.chord_is_due():
            self.publish_cue(NO_TURN, CueKind.CHORD, "still_watching")

    def _publish_turn_memory(self, used: TurnMemory) -> None:
        facts = {
            name: list(map(fact_message, getattr(used, name))) for name in ("recalled", "stored")
        }
        self._memory_out.publish(msg.TurnMemory(header=self.header(), **vars(used) | facts))

    def _on_playback(self, report: Any) -> None:
        self._conversation.speaker_reported(report.turn_id, speaking=report.speaking)
        played = report.clause + report.fraction
        self._conversation.played(
            report.turn_id, played, finished=report.finished, paused=report.paused
        )

    def _serve(self, goal: Goal, source: Source, result_field: str) -> Turn | None:
        if reason := refusal(goal.request.text):
            goal.finish(RockyError(reason, ErrorCode.INVALID_REQUEST))
            return None
        kind = msg.OwnerRequest.SAY if source is Source.SAY else msg.OwnerRequest.CONVERSE
        asked = goal.request
        self._copies.note(kind, asked.text, asked.speaker if source is Source.TYPED else "")
        typed = {"silent": asked.silent, "speaker": asked.speaker} if source is Source.TYPED else {}
        begun = self._conversation.begin(source, asked.text, **typed)

        def ended(outcome: Outcome) -> None:
            problem = outcome.error or ("he was interrupted" if outcome.interrupted else "")
            error = RockyError(problem, begun.error_code) if problem else None
            goal.finish(error, **{result_field: outcome.spoken})

        begun.on_clause = lambda text: goal.feedback(clause=text)
        begun.on_end = ended
        goal.on_cancel = lambda: self._cancel(begun.id)
        return begun

    def _cancel(self, turn_id: int | None = None) -> None:
        self._copies.note(msg.OwnerRequest.HUSH)
        self._conversation.cancel(turn_id)

    def _say(self, goal: Goal) -> None:
        if begun := self._serve(goal, Source.SAY, "spoken"):
            for piece in clauses.split(goal.request.text, first_words=8):
                self._conversation.wrote(begun.id, piece)
            self._conversation.finished_writing(begun.id)

    def _hush(self, _: Any) -> Any:
        self._cancel()
        return turn.HUSH.type.Response(success=True)

    def _set_watch(self, request: Any) -> Any:
        self._copies.note(msg.OwnerRequest.WATCH if request.data else msg.OwnerRequest.WAKE)
        if request.data:
            self._conversation.cancel()
            self._watch.begin()
        else:
            self._watch.end()
        self._conversation.publish_state()
        return memory.WATCH.type.Response(success=True)

    def publish_state(self, state: State) -> None:
        self._own_turns.follow(state)
        watching = self._watch.watching
        if (state, watching) != self._state:
            self._state = state, watching
            self._was_watching.set(watching)
            message = msg.TurnState(header=self.header(), watching=watching, **asdict(state))
            self._state_out.publish(message)

    def publish_clause(self, turn_id: int, index: int, text: str, *, last: bool) -> None:
        self._clauses_out.publish(
            msg.Clause(header=self.header(), turn_id=turn_id, index=index, text=text, last=last)
        )

    def publish_cue(self, turn_id: int, kind: CueKind, name: str) -> None:
        self._cues_out.publish(msg.Cue(header=self.header(), turn_id=turn_id, kind=kind, name=name))

    def publish_record(self, outcome: Outcome) -> None:
        if outcome.error:
            self.log.error(f"turn {outcome.turn_id} failed: {outcome.error}")
        self.health.set(
            "the conversation", outcome.error and f"the last turn failed: {outcome.error}"
        )
        fields = asdict(outcome) | {"timings": msg.StageTimings(**outcome.timings)}
        self._records_out.publish(msg.TurnRecord(header=self.header(), **fields))


def main() -> None:
    run(ConversationNode)
