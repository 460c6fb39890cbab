"""Text from standard input, in whichever encoding and line ending it was saved."""

from __future__ import annotations

import contextlib
import io
import itertools
import os
import select
import sys
from collections.abc import Iterator

from rocky_common.errors import RockyError
from rocky_common.terminal import say

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
_MAX_BYTES = 32_000_000  # that arrive without a pause
_BATCH = 2_000  # lines


def decoded(data: bytes) -> str:
    import chardet  # slow to import, and most commands read no input

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    encoding = found["encoding"] or "utf-8"
    with contextlib.suppress(UnicodeError):
        if "\0" not in (text := data.decode(encoding)):
            if (
                encoding.endswith("1252") and not text.isascii()
            ):  # any bytes fit it, so it is a guess
                say("the input is not UTF-8, so it is read as Windows-1252")
            return text
    raise RockyError("the input is not text in UTF-8, UTF-16 or Windows-1252: save it as UTF-8")


def read_text(max_characters: int) -> str:
    """All of the input. One that must be over the limit is refused without being read."""
    most = 4 * (max_characters + 2)  # bytes of the widest characters, a BOM and a line ending
    data = sys.stdin.buffer.read(most + 1)
    if len(data) > most:
        raise RockyError(f"the text is longer than the limit of {max_characters:,} characters")
    return decoded(data).strip()


def read_lines() -> Iterator[list[tuple[int, str]]]:
    """Numbered lines, in batches of what has arrived, so that a program can wait for answers."""
    numbers = itertools.count(1)
    while block := _read_until_pause():
        lines = io.StringIO(decoded(block), newline=None)
        while batch := [(next(numbers), line.strip()) for line in itertools.islice(lines, _BATCH)]:
            yield batch


def _read_until_pause() -> bytes:
    block = bytearray()
    while arrived := os.read(sys.stdin.fileno(), 1 << 20):
        block += arrived
        if len(block) > _MAX_BYTES:
            raise RockyError(
                f"the input is longer than the limit of {_MAX_BYTES:,} bytes: split it"
            )
        if block.endswith(b"\n") and not select.select([sys.stdin], [], [], 0)[0]:
            break
    return bytes(block)
