"""The memory's ROS services, and its latched state."""

from __future__ import annotations

import array
import io
import itertools
import threading
from collections.abc import Callable
from typing import Any

from rocky_brain.memory import archive, objects, transfer
from rocky_brain.memory.facts import Confidence, Fact
from rocky_brain.memory.moves import Move
from rocky_brain.memory.people import Person
from rocky_brain.memory.search import Search
from rocky_brain.memory.store import Memory
from rocky_common.errors import RockyError
from rocky_common.health import Level
from rocky_common.names import Service
from rocky_common.names import memory as names
from rocky_common.node import RockyNode
from rocky_common.queued_services import Answer, QueuedServices
from rocky_interfaces import msg, srv

#: The name of the growth stage for a number of facts, and the number at which the next begins.
StageOf = Callable[[int], tuple[str, int]]

_PIECE: int = srv.ImportMemory.Request.PIECE
_MAX_PAGE = 200
_MAX_TRANSFERS = 4  # beyond which the oldest counts as abandoned
_POLL = 0.25  # s between looks for a change that another process made
_CHECK_EVERY = 30.0  # s between looks for damage, each followed by a backup if one is due


class MemoryServices:
    """Answers on a thread of its own, so that no import or forget holds up a turn's callbacks."""

    def __init__(self, node: RockyNode, memory: Memory, search: Search, stage_of: StageOf) -> None:
        self._node, self._memory, self._search, self._stage_of = node, memory, search, stage_of
        self._requests = QueuedServices(node)
        self._state = node.publisher(names.MEMORY_STATE)
        self._moves_out = node.publisher(names.MOVES)
        self._people_out = node.publisher(names.PEOPLE)
        self._people: list[Person] | None = None  # as last published
        self._moves: list[Move] | None = None  # as last published
        self._published = (-1, -1, -1, -1)  # generation, erasures, revision, pending utterances
        self._last_state: Any = None
        self._recount = threading.Event()  # set when facts may have expired
        self._embedding = search.catching_up()
        self._transfers: dict[int, bytearray] = {}
        self._transfer_ids = itertools.count(1)
        facts, written = memory.facts, self._written
        answers: list[tuple[Service, Answer]] = [
            (names.LIST_FACTS, self._list_facts),
            (names.ADD_FACT, lambda r: written(facts.add(r.text, person=r.person))),
            (names.EDIT_FACT, lambda r: written(facts.correct(r.id, r.text))),
            (names.CONFIRM_FACT, lambda r: written(facts.promote(r.id))),
            (names.RESTORE_FACT, lambda r: written(facts.restore(r.id))),
            (names.FORGET_FACT, lambda r: memory.forget_facts([r.id])),
            (names.LIST_QUESTIONS, self._list_questions),
            (names.ANSWER_QUESTION, self._answer_question),
            (names.FORGET_QUESTION, lambda r: memory.forget_question(r.id)),
            (names.ADD_PERSON, self._add_person),
            (names.RENAME_PERSON, lambda r: memory.rename_person(r.name, r.new_name)),
            (names.FORGET_PERSON, lambda r: memory.forget_person(r.name)),
            (names.TEACH_OBJECT, self._teach_object),
            (names.LIST_OBJECTS, self._list_objects),
            (names.FORGET_OBJECT, lambda r: memory.forget_object(r.id)),
            (names.SAVE_MOVE, self._save_move),
            (names.LIST_MOVES, self._list_moves),
            (names.FORGET_MOVE, lambda r: memory.forget_move(r.id)),
            (names.EXPORT_MEMORY, self._export),
            (names.IMPORT_MEMORY, self._import),
        ]
        for service, answer in answers:
            self._requests.serve(service, answer)
        node.start_thread(self._work)
        node.start_thread(self._check_and_back_up)

    def _work(self) -> None:
        while not self._node.stopping.is_set():
            behind = False
            try:
                self._publish_if_changed()
                behind = next(self._embedding, None) is not None
                self._node.health.clear("memory")
                report = self._memory.database.recovery_report()
                self._node.health.set("the memory file", report, Level.WARN)
            except RockyError as error:
                self._node.health.problem("memory", str(error))
            self._requests.answer_next(0.0 if behind else _POLL)

    def _check_and_back_up(self) -> None:
        database = self._memory.database
        while not self._node.stopping.wait(_CHECK_EVERY):
            try:
                database.check()
                database.back_up_if_due()
                self._node.health.clear("backing up")
            except RockyError as error:
                self._node.health.problem("backing up", str(error), Level.WARN)
            self._recount.set()

    def _publish_if_changed(self) -> None:
        memory = self._memory
        revision, erasures = memory.revision(), memory.erasures()
        now = (memory.database.generation, erasures, revision, memory.utterances.count_pending())
        if now == self._published and not self._recount.is_set():
            return
        self._recount.clear()
        if now[:2] != self._published[:2]:
            self._transfers.clear()
        if now[:3] != self._published[:3]:
            self._embedding = self._search.catching_up()
        count = memory.facts.count()
        stage, next_stage_at = self._stage_of(count)
        state = msg.MemoryState(
            revision=revision,
            facts=count,
            confirmed=memory.facts.count(Confidence.CONFIRMED),
            mastered=memory.facts.count(Confidence.MASTERED),
            open_questions=len(memory.questions.open()),
            objects=memory.objects.count(),
            moves=self._publish_moves(),
            stage=stage,
            next_stage_at=next_stage_at,
            unsettled=memory.unsettled(),
            erasures=erasures,
        )
        if (people := memory.people.all()) != self._people:
            self._people_out.publish(msg.People(people=[msg.Person(**vars(x)) for x in people]))
            self._people = people
        if state != self._last_state:
            self._state.publish(state)
        self._published, self._last_state = now, state

    def _publish_moves(self) -> int:
        """Returns how many there are."""
        stored = self._memory.moves
        with self._memory.database.transaction():
            if (moves := stored.all()) != self._moves:
                whole = [_move(move, poses=stored.poses(move)) for move in moves]
                self._moves_out.publish(msg.Moves(moves=whole))
        self._moves = moves
        return len(moves)

    def _save_move(self, request: Any) -> dict[str, Any]:
        move = self._memory.moves.save(request.name, request.poses, replace=request.replace)
        return {"move": _move(move)}

    def _list_moves(self, request: Any) -> dict[str, Any]:
        moves = self._memory.moves.all()
        page = moves[request.offset :][: _limit(request)]
        return {"moves": list(map(_move, page)), "total": len(moves)}

    def _list_facts(self, request: Any) -> dict[str, Any]:
        facts = self._memory.facts
        person = self._memory.people.owner_of(request.person) if request.person else None
        if request.query.strip() or request.person:
            found = self._search.browse(request.query, person)
            ids, total = found[request.offset :][: _limit(request)], len(found)
            page = sorted(facts.some(ids), key=lambda fact: ids.index(fact.id))
        else:
            page, total = facts.newest(_limit(request), request.offset), facts.count()
        history = facts.replaced_by(fact.id for fact in page)
        return {"facts": self._messages(page), "history": self._messages(history), "total": total}

    def _written(self, fact: Fact) -> dict[str, Any]:
        return {"fact": self._messages([fact])[0]}

    def _messages(self, facts: list[Fact]) -> list[Any]:
        return list(map(fact_message, self._memory.with_names(facts)))

    def _answer_question(self, request: Any) -> dict[str, Any]:
        return self._written(self._memory.answer_question(request.id, request.text, request.person))

    def _add_person(self, request: Any) -> None:
        self._memory.add_person(request.name)

    def _list_questions(self, request: Any) -> dict[str, Any]:
        questions = self._memory.questions.open()
        page = questions[request.offset :][: _limit(request)]
        listed = [msg.OpenQuestion(id=each.id, text=each.text, asked=each.asked) for each in page]
        return {"questions": listed, "total": len(questions)}

    def _teach_object(self, request: Any) -> dict[str, Any]:
        vectors = objects.split(request.vectors, request.views)
        taught = self._memory.objects.teach(request.name, request.model, vectors)
        return {"object": _object(taught, with_vectors=False)}

    def _list_objects(self, request: Any) -> dict[str, Any]:
        page, size = [], 0
        for thing in self._memory.objects.oldest(_limit(request), request.offset):
            page.append(_object(thing, with_vectors=request.with_vectors))
            size += 4 * len(page[-1].vectors)
            if size >= _PIECE:
                break
        return {"objects": page, "total": self._memory.objects.count()}

    def _export(self, request: Any) -> dict[str, Any]:
        number = request.transfer or self._begin(transfer.export(self._memory))
        whole = self._transfer(number)
        if request.offset + _PIECE >= len(whole):
            del self._transfers[number]
        piece = array.array("B", whole[request.offset : request.offset + _PIECE])
        return {"transfer": number, "size": len(whole), "data": piece}

    def _import(self, request: Any) -> dict[str, Any]:
        archive.check_size(request.size)
        number = request.transfer or self._begin(b"")
        received = self._transfer(number)
        received += request.data
        if len(received) < request.size:
            return {"transfer": number}
        del self._transfers[number]
        summary = transfer.merge(self._memory, io.BytesIO(received))
        return {"transfer": number, "done": True, "summary": summary}

    def _begin(self, content: bytes) -> int:
        if len(self._transfers) >= _MAX_TRANSFERS:
            del self._transfers[min(self._transfers)]
        number = next(self._transfer_ids)
        self._transfers[number] = bytearray(content)
        return number

    def _transfer(self, number: int) -> bytearray:
        if number not in self._transfers:
            raise RockyError("the transfer has ended: start it again")
        return self._transfers[number]


def _limit(request: Any) -> int:
    if request.limit > _MAX_PAGE:
        raise RockyError(f"a page holds at most {_MAX_PAGE}, not {request.limit}")
    return int(request.limit)


def fact_message(fact: Fact) -> Any:
    # `private` is a keyword of C++, so no message can have such a field.
    fields = vars(fact) | {"confidence": fact.confidence.label, "secret": fact.private}
    return msg.Fact(**{name: fields[name] for name in msg.Fact.get_fields_and_field_types()})


def _move(move: Move, **more: Any) -> Any:
    return msg.Move(**vars(move), **more)


def _object(thing: objects.TaughtObject, *, with_vectors: bool) -> Any:
    numbers = array.array("f", itertools.chain(*thing.vectors) if with_vectors else ())
    return msg.TaughtObject(**vars(thing) | {"views": len(thing.vectors), "vectors": numbers})
