"""Choosing and editing who he is."""

from typing import Any

from fastapi import APIRouter

from rocky_common.names.character import LIST_CHARACTERS, SET_CHARACTER
from rocky_console.graph_link import GraphLink
from rocky_console.plain import plain
from rocky_console.web.fields import Text


def router(link: GraphLink) -> APIRouter:
    routes = APIRouter()

    @routes.get("")
    def characters() -> Any:
        return plain(link.call("conversation", LIST_CHARACTERS).characters)

    @routes.put("")
    def use(text: Text, name: Text = "", prompt: Text = "") -> None:
        link.call("conversation", SET_CHARACTER, text=text, name=name, prompt=prompt)

    return routes
