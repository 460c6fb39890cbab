"""The ROS services that list the characters, and put one in use."""

from __future__ import annotations

from typing import Any

from rocky_brain.character import library
from rocky_common.errors import RockyError, error_fields
from rocky_common.names.character import LIST_CHARACTERS, SET_CHARACTER
from rocky_common.node import RockyNode
from rocky_interfaces import msg

_RESTART_AFTER = 0.5  # s, in which the response leaves


def serve_characters(node: RockyNode, name_in_use: str) -> None:
    def list_all(_: Any) -> Any:
        found = [msg.Character(**vars(each)) for each in library.characters()]
        return LIST_CHARACTERS.type.Response(characters=found)

    def use(request: Any) -> Any:
        response = SET_CHARACTER.type.Response
        try:
            library.use(request.text, name=request.name, prompt=request.prompt)
        except RockyError as error:
            return response(**error_fields(response, error))
        # The prompt cache, the context's size and the visit all belong to the old character.
        node.create_timer(_RESTART_AFTER, node.stopping.set)
        return response()

    node.health.note(character=name_in_use)
    node.serve(LIST_CHARACTERS, list_all)
    node.serve(SET_CHARACTER, use)
