"""Errors that are meant for the owner's eyes."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches
from enum import IntEnum
from typing import Any


class ErrorCode(IntEnum):
    """The values of `error_code`. Each action and service declares the ones that it can return."""

    NONE = 0
    INVALID_REQUEST = 1  # a field is empty, too long or out of range
    NOT_FOUND = 2  # nothing has that name or id
    ALREADY_EXISTS = 3
    UNAVAILABLE = 4  # a node, a model or the body is missing, or is not ready yet
    BUSY = 5  # a lesson or a policy has the body
    CANCELLED = 6  # by the client
    PREEMPTED = 7  # by a newer goal, or by a person who began to speak
    STOPPED = 8  # he was told to stop
    STORAGE_FAILED = 20
    MODEL_FAILED = 21
    SPEECH_FAILED = 22
    CAMERA_OFF = 30
    NO_PICTURE = 31
    NO_OBJECT = 32  # nothing stands out in the picture
    NO_MOVEMENT = 40  # nobody moved him during a lesson
    UNKNOWN = 999


class RockyError(Exception):
    """A failure that one line explains: the cause and, where there is one, the fix."""

    #: What an action or a service reports for it. A subclass may set its own.
    code = ErrorCode.UNKNOWN

    def __init__(self, message: str, code: int | None = None) -> None:
        super().__init__(message)
        if code is not None:
            self.code = ErrorCode(code)


def error_fields(result_type: type, error: RockyError) -> dict[str, Any]:
    """`error_code` and `error` for a result or a response. A code that it lacks becomes UNKNOWN."""
    code = getattr(result_type, error.code.name, ErrorCode.UNKNOWN)
    return {"error_code": int(code), "error": str(error)}


def unknown(kind: str, name: str, known: Iterable[str]) -> RockyError:
    """The error for a name that is none of `known`, with the nearest one that is."""
    names = sorted(known)
    nearest = get_close_matches(name, names, n=1)
    hint = f"did you mean {nearest[0]!r}?" if nearest else f"choose from {', '.join(names)}"
    return RockyError(f"unknown {kind} {name[:80]!r}; {hint}", ErrorCode.NOT_FOUND)
