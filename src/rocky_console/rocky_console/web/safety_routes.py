"""The danger moments, over HTTP."""

from typing import Any

from fastapi import APIRouter

from rocky_common.names import safety
from rocky_console.graph_link import GraphLink
from rocky_console.plain import plain
from rocky_console.web.fields import Id, Offset


def router(link: GraphLink) -> APIRouter:
    routes = APIRouter()

    @routes.get("/moments")
    def moments(offset: Offset = 0) -> Any:
        return plain(link.call("conversation", safety.LIST_MOMENTS, offset=offset))

    @routes.delete("/moments/{number}")
    def forget(number: Id) -> None:
        link.call("conversation", safety.FORGET_MOMENT, id=number)

    return routes
