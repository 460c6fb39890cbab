"""Reads the YAML files that owners edit into typed values."""

from __future__ import annotations

from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import ConfigDict, TypeAdapter, ValidationError

from rocky_common.errors import RockyError

T = TypeVar("T")

MAX_BYTES = 1_000_000
#: For `pydantic.with_config` on a file's dataclass: a mistyped key is an error, not a default.
STRICT = ConfigDict(extra="forbid", allow_inf_nan=False)


def read_yaml(path: Path, shape: type[T], *, typed_scalars: bool = False) -> T:
    """Parse and validate a file.

    Scalars are read as text and converted to what `shape` asks for, so that the emote `no` and the
    reply `yes` stay words. `typed_scalars` lets YAML guess instead, as ROS does for parameters.
    """
    try:
        if path.stat().st_size > MAX_BYTES:
            raise RockyError(f"{path}: larger than the limit of {MAX_BYTES:,} bytes")
        loader = yaml.SafeLoader if typed_scalars else yaml.BaseLoader
        content = yaml.load(path.read_bytes(), loader)
        return TypeAdapter(shape).validate_python({} if content is None else content)
    except OSError as error:
        raise RockyError(f"{path}: {error.strerror}") from error
    except yaml.YAMLError as error:
        raise RockyError(f"{path}: {' '.join(str(error).split())}") from error
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "top level"
        raise RockyError(f"{path}: {place}: {first['msg']}") from error
