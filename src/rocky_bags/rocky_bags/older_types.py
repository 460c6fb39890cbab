"""Reads messages that were recorded under an earlier definition of their type.

Fields are matched by name: one that is new has its default, and one that is gone is dropped.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

from rclpy.serialization import serialize_message
from rosbags.interfaces import Nodetype
from rosbags.typesys import Stores, TypesysError, get_types_from_msg, get_typestore

from rocky_common.errors import RockyError
from rocky_recorder import definitions

_LONGEST_ARRAY = 256  # of fixed length; rosbags may write code for each element

Fields = dict[str, list[tuple[str, Any]]]  # by the name of each type that is used


@functools.cache
def upgrader(kind: type, stated: str) -> Callable[[bytes], bytes]:
    """Turns a serialised message of the `stated` definition into one of today's `kind`."""
    name = definitions.name_of(kind)
    if stated == definitions.text_of(name):
        return bytes
    ours, store = _fields(definitions.text_of(name), name), get_typestore(Stores.EMPTY)
    try:
        theirs = _fields(stated, name)
    except TypesysError:
        raise RockyError(f"the bag's definition of {name} is damaged") from None
    if theirs == ours:
        return bytes
    for owner, fields in theirs.items():
        today = dict(ours.get(owner, ()))
        for field, (node, shape) in fields:
            too_long = node is Nodetype.ARRAY and shape[1] > _LONGEST_ARRAY
            if too_long or today.get(field, (node, shape)) != (node, shape):
                raise RockyError(f"{owner} has changed the type of {field}: record the bag again")
    # rosbags compiles a definition into Python, so it gets only parsed names and types.
    store.register({owner: ([], fields) for owner, fields in theirs.items()})
    return lambda data: serialize_message(_copy(store.deserialize_cdr(data, name), kind()))


def _fields(definition: str, name: str) -> Fields:
    return {owner: parsed[1] for owner, parsed in get_types_from_msg(definition, name).items()}


def _copy(old: Any, new: Any) -> Any:
    for field in new.get_fields_and_field_types().keys() & vars(old).keys():
        setattr(new, field, _converted(getattr(old, field)))
    return new


def _converted(value: Any) -> Any:
    if hasattr(value, "__msgtype__"):
        return _copy(value, definitions.type_named(value.__msgtype__)())
    if isinstance(value, list):
        return [_converted(each) for each in value]
    return value.tolist() if hasattr(value, "tolist") else value
