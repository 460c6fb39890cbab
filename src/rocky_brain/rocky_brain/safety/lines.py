"""The fixed lines for danger, and the emergency number as it is spoken."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from pydantic import with_config

from rocky_common.data_files import STRICT, read_yaml
from rocky_common.errors import RockyError

DATA = Path(__file__).parents[1] / "data" / "safety"


@with_config(STRICT)
@dataclass(frozen=True)
class Danger:
    kind: str
    line: str


@with_config(STRICT)
@dataclass(frozen=True)
class FollowUp:
    lasts: int
    lines: dict[str, str]
    settles: bool = False

    def line_after(self, danger: Danger) -> str:
        return self.lines.get(danger.kind, self.lines["any"]).replace("{line}", danger.line)


@with_config(STRICT)
@dataclass(frozen=True)
class Lines:
    """The fields are explained in lines.yaml."""

    default_number: str
    no_secrets: str
    unsure: str
    dangers: dict[str, Danger]
    follow_ups: dict[str, FollowUp]


def load_lines() -> Lines:
    return read_yaml(DATA / "lines.yaml", Lines)


def digit_by_digit(number: str) -> str:
    """Spaced, so that the voice does not read 112 as "one hundred and twelve". Empty stays so."""
    digits = re.sub(r"[ -]", "", number)
    if not re.fullmatch(r"([0-9]{2,15})?", digits):
        raise RockyError(f"the emergency number must be 2 to 15 digits, not {number[:40]!r}")
    return " ".join(digits)
