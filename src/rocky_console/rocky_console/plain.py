"""ROS messages as plain values, ready for JSON."""

from __future__ import annotations

import array
import math
from typing import Any

from rocky_common.health import Level


def plain(value: Any) -> Any:
    if hasattr(value, "get_fields_and_field_types"):
        fields = value.get_fields_and_field_types()
        return {name: plain(getattr(value, name)) for name in fields if name != "header"}
    if isinstance(value, list | array.array):
        return [plain(each) for each in value]
    if isinstance(value, float):
        return round(value, 4) if math.isfinite(value) else 0.0  # JSON has no NaN
    return value


def report(status: Any) -> dict[str, Any]:
    """A DiagnosticStatus."""
    return {
        "node": status.name.removeprefix("rocky: "),
        "level": Level(min(status.level[0], Level.ERROR)).name.lower(),  # STALE is an error too
        "message": status.message,
        "values": {pair.key: pair.value for pair in status.values},
    }
