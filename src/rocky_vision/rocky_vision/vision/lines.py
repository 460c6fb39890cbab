"""What he says of what he sees. No language model words it, so none can add to it."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from string import Template

from pydantic import with_config

from rocky_common import paths
from rocky_common.data_files import STRICT, read_yaml


@with_config(STRICT)
@dataclass(frozen=True)
class Lines:
    camera_off: str
    no_picture: str
    cannot_look: str
    features: str
    agreed: str
    disagreed: str
    unsure: str
    named: str
    torn: str
    unknown: str
    nothing: str
    learned: str


def read_lines() -> Lines:
    return read_yaml(paths.character_file("sight.yaml", Path(__file__).parents[1] / "data"), Lines)


def fill(line: str, **words: str) -> str:
    return Template(line).safe_substitute(words)
