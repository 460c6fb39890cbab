"""The memory's services, over HTTP."""

import array
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Header, Request, Response
from fastapi.concurrency import run_in_threadpool

from rocky_common.errors import RockyError
from rocky_common.moves import emote_name
from rocky_common.names import body, memory
from rocky_console.graph_link import GraphLink
from rocky_console.plain import plain
from rocky_console.web.fields import Id, Offset, Search, Switch, Text

_PIECE: int = memory.IMPORT_MEMORY.type.Request.PIECE


def router(link: GraphLink) -> APIRouter:
    routes = APIRouter()
    call = partial(link.call, "conversation")

    @routes.get("/facts")
    def facts(query: Search = "", person: Search = "", offset: Offset = 0) -> Any:
        return plain(call(memory.LIST_FACTS, query=query, person=person, offset=offset))

    @routes.post("/facts")
    def teach(text: Text, person: Text = "") -> Any:
        return plain(call(memory.ADD_FACT, text=text, person=person).fact)

    @routes.put("/facts/{number}")
    def edit(number: Id, text: Text) -> Any:
        return plain(call(memory.EDIT_FACT, id=number, text=text).fact)

    @routes.post("/facts/{number}/confirm")
    def confirm(number: Id) -> Any:
        return plain(call(memory.CONFIRM_FACT, id=number).fact)

    @routes.post("/facts/{number}/restore")
    def restore(number: Id) -> None:
        call(memory.RESTORE_FACT, id=number)

    @routes.delete("/facts/{number}")
    def forget(number: Id) -> None:
        call(memory.FORGET_FACT, id=number)

    @routes.get("/questions")
    def questions(offset: Offset = 0) -> Any:
        return plain(call(memory.LIST_QUESTIONS, offset=offset))

    @routes.post("/questions/{number}")
    def answer_question(number: Id, text: Text, person: Text = "") -> None:
        call(memory.ANSWER_QUESTION, id=number, text=text, person=person)

    @routes.delete("/questions/{number}")
    def forget_question(number: Id) -> None:
        call(memory.FORGET_QUESTION, id=number)

    @routes.post("/people")
    def add_person(name: Text) -> None:
        call(memory.ADD_PERSON, name=name)

    @routes.put("/people")
    def rename_person(name: Text, new_name: Text) -> None:
        call(memory.RENAME_PERSON, name=name, new_name=new_name)

    @routes.delete("/people")
    def forget_person(name: Text) -> None:
        call(memory.FORGET_PERSON, name=name)

    @routes.get("/objects")
    def objects(offset: Offset = 0) -> Any:
        return plain(call(memory.LIST_OBJECTS, offset=offset))

    @routes.delete("/objects/{number}")
    def forget_object(number: Id) -> None:
        call(memory.FORGET_OBJECT, id=number)

    @routes.get("/moves")
    def moves(offset: Offset = 0) -> Any:
        return plain(call(memory.LIST_MOVES, offset=offset))

    @routes.post("/moves")
    def teach_move(name: Text, replace: Switch = False) -> Any:
        """Answers when the lesson is over. A bad name is refused before it begins."""
        name = emote_name(name)
        if not replace and name in _move_names(call):
            raise RockyError(
                f"he already has a move named {name}: forget it, or choose another name"
            )
        take = link.perform("motion", body.RECORD_MOVE)
        call(memory.SAVE_MOVE, name=name, poses=take.poses, replace=replace)
        return {"name": name, "notes": take.notes}

    @routes.delete("/moves/{number}")
    def forget_move(number: Id) -> None:
        call(memory.FORGET_MOVE, id=number)

    @routes.get("/export")
    def export() -> Response:
        piece = call(memory.EXPORT_MEMORY)
        whole = bytearray(piece.data)
        while len(whole) < piece.size:
            piece = call(memory.EXPORT_MEMORY, transfer=piece.transfer, offset=len(whole))
            whole += piece.data
        saved_as = {"Content-Disposition": f'attachment; filename="rocky-{date.today()}.zip"'}
        return Response(bytes(whole), headers=saved_as, media_type="application/zip")

    @routes.post("/import")
    async def merge(request: Request, content_length: Annotated[int, Header(lt=2**63)]) -> Any:
        transfer = 0
        async for chunk in request.stream():
            for start in range(0, len(chunk), _PIECE):
                data = array.array("B", chunk[start : start + _PIECE])
                fields = {"transfer": transfer, "size": content_length, "data": data}
                answer = await run_in_threadpool(call, memory.IMPORT_MEMORY, **fields)
                if answer.done:
                    return {"summary": answer.summary}
                transfer = answer.transfer
        raise RockyError("the file is empty")

    return routes


def _move_names(call: Callable[..., Any]) -> list[str]:
    names: list[str] = []
    while page := call(memory.LIST_MOVES, offset=len(names)).moves:
        names += [move.name for move in page]
    return names
