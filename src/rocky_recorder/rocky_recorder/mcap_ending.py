"""The records that end an MCAP file, which one lacks if its writer was killed."""

from __future__ import annotations

import io
import struct
from typing import BinaryIO

MAGIC = b"\x89MCAP0\r\n"
_HEAD = struct.Struct("<BQ")  # of every record: its opcode and its length
_FOOTER, _DATA_END = 0x02, 0x0F

#: Makes a valid file of any run of whole records: one without checksums or a summary.
ENDING = _HEAD.pack(_DATA_END, 4) + bytes(4) + _HEAD.pack(_FOOTER, 20) + bytes(20) + MAGIC


def is_whole(file: BinaryIO) -> bool:
    file.seek(max(len(MAGIC), file.seek(0, io.SEEK_END) - len(MAGIC)))
    return file.read() == MAGIC


def mend(file: BinaryIO) -> None:
    """Keep the records that were written whole, and end the file after them."""
    size, end = file.seek(0, io.SEEK_END), len(MAGIC)
    while end + _HEAD.size <= size:
        file.seek(end)
        opcode, length = _HEAD.unpack(file.read(_HEAD.size))
        # After a power cut, the blocks that were never written read as zeros.
        if opcode in (0, _FOOTER, _DATA_END) or end + _HEAD.size + length > size:
            break
        end += _HEAD.size + length
    file.seek(end)
    file.write(ENDING)
    file.truncate()
