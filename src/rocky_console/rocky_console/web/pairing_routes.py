"""Pairing this PC with the app on the robot."""

from typing import Any

from fastapi import APIRouter

from rocky_common.names.link import PAIR, UNPAIR
from rocky_console.graph_link import GraphLink
from rocky_console.web.fields import Text


def router(link: GraphLink) -> APIRouter:
    routes = APIRouter()

    @routes.post("")
    def pair(code: Text) -> None:
        """With an empty code, the robot says one aloud."""
        link.call("link", PAIR, code=code)

    @routes.delete("")
    def unpair() -> Any:
        return {"robot_told": link.call("link", UNPAIR).robot_told}

    return routes
