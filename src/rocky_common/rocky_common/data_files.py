"""Reads the YAML files that owners edit into typed values."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import ConfigDict, TypeAdapter, ValidationError

from rocky_common.errors import RockyError, unknown

T = TypeVar("T")

MAX_BYTES = 1_000_000
#: For `pydantic.with_config` on a file's dataclass: a mistyped key is an error, not a default.
STRICT = ConfigDict(extra="forbid", allow_inf_nan=False)
_UNKNOWN_KEY = "unexpected_keyword_argument"


def read_yaml(path: Path, shape: type[T], *, typed_scalars: bool = False) -> T:
    """Parse and validate a file.

    Scalars are read as text and converted to what `shape` asks for, so that the emote `no` and the
    reply `yes` stay words. `typed_scalars` lets YAML guess instead, as ROS does for parameters.
    """
    try:
        if path.stat().st_size > MAX_BYTES:
            raise RockyError(f"{path}: larger than the limit of {MAX_BYTES:,} bytes")
        loader = (yaml.SafeLoader if typed_scalars else yaml.BaseLoader)(path.read_bytes())
        document = loader.get_single_node()
        _refuse_repeated_keys(document, set())
        content = loader.construct_document(document) if document else None
        return TypeAdapter(shape).validate_python({} if content is None else content)
    except OSError as error:
        raise RockyError(f"{path}: {error.strerror}") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else "?"
        raise RockyError(f"{path}: line {line}: {error.problem}") from error
    except RecursionError as error:
        raise RockyError(f"{path}: nested too deeply") from error
    except yaml.YAMLError as error:
        raise RockyError(f"{path}: {' '.join(str(error).split())}") from error
    except ValidationError as error:
        raise RockyError(f"{path}: {_explain(error, shape)}") from error


def with_value(text: str, key: str, value: str) -> str:
    """A valid file's text with one top-level value changed in place, so its comments stay."""
    written = json.dumps(value, ensure_ascii=False)
    if "\n" in value and all(map(str.isprintable, value.split("\n"))):
        written = "|2\n" + textwrap.indent(value.rstrip(), "  ")
    document = yaml.compose(text, yaml.BaseLoader)
    for found, old in document.value if document else ():
        if found.value == key:
            start = old.start_mark.index
            end = start + len(text[start : old.end_mark.index].rstrip())
            return text if old.value == value else text[:start] + written + text[end:]
    return f"{text.rstrip()}\n{key}: {written}\n"


def _refuse_repeated_keys(node: yaml.Node | None, visited: set[int]) -> None:
    """YAML would keep only the last, and silently lose what the owner wrote under the first."""
    if not isinstance(node, yaml.CollectionNode) or id(node) in visited:
        return
    visited.add(id(node))
    seen = set()
    for item in node.value:
        key, value = item if isinstance(node, yaml.MappingNode) else (None, item)
        if isinstance(key, yaml.ScalarNode):
            if key.value in seen:
                problem = f"{key.value[:80]!r} appears twice; put the two together"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(key.value)
        _refuse_repeated_keys(value, visited)


def _explain(error: ValidationError, shape: type) -> str:
    # A mistyped key also leaves the right one missing, which would be the less helpful news.
    first = min(error.errors(), key=lambda each: each["type"] != _UNKNOWN_KEY)
    place = ".".join(map(str, first["loc"])) or "top level"
    if first["type"] != _UNKNOWN_KEY:
        return f"{place}: {first['msg']}"
    known = set(_keys(TypeAdapter(shape).json_schema()))
    return f"{place}: {unknown('key', str(first['loc'][-1]), known - {first['loc'][-1]})}"


def _keys(schema: dict[str, Any]) -> Iterator[str]:
    for each in (schema, *schema.get("$defs", {}).values()):
        yield from each.get("properties", ())
