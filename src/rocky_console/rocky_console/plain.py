"""ROS messages as plain values, ready for JSON."""

from __future__ import annotations

import array
import math
from typing import Any


def plain(value: Any) -> Any:
    if hasattr(value, "get_fields_and_field_types"):
        fields = value.get_fields_and_field_types()
        return {name: plain(getattr(value, name)) for name in fields if name != "header"}
    if isinstance(value, list | array.array):
        return [plain(each) for each in value]
    if isinstance(value, float):
        return round(value, 4) if math.isfinite(value) else 0.0  # JSON has no NaN
    return value
