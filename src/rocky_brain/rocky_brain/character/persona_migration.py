"""Reads a version 1 persona.yaml as version 2. The owner's file is left as it is."""

from __future__ import annotations

import hashlib
import json
import re
from typing import Any

# Version 1's own prompt and examples. An owner who copied the file to change something else did
# not choose these, and gets today's in their place.
_UNEDITED = {"prompt": "6fb8c8d98b4d880f", "examples": "e306f1485a90c062"}
_RETIRED_LINES = {
    *("not_known", "also", "fuzzy", "caught_guessing", "retraction", "reminder"),
    *("forgotten", "refusal", "change_of_subject", "wonder"),
}


def from_version_1(old: dict[str, Any], shipped: dict[str, Any]) -> dict[str, Any]:
    introduced = re.search(r"\bYou are ([A-Z][\w-]*(?: [A-Z][\w-]*)*)", str(old.get("prompt")))
    name = old.get("name") or (introduced[1] if introduced else shipped["name"])
    unedited = {
        key: shipped[key]
        for key, digest in _UNEDITED.items()
        if _digest(replaced(old.get(key), str(name), shipped["name"])) == digest
    }
    new = old | unedited | {"version": 2, "name": name}
    is_eridian = "prompt" in unedited
    if is_eridian:
        new.setdefault("lore", shipped["lore"])
        if isinstance(tics := old.get("tics", {}), dict):  # version 1's prompt asked for this
            new["tics"] = {"third_person": True} | tics
    if isinstance(lines := old.get("lines", {}), dict):
        kept = {key: line for key, line in lines.items() if key not in _RETIRED_LINES}
        if isinstance(follow_up := kept.get("follow_up"), str):
            kept["follow_up"] = re.sub(r"\{fact\}\.?", "{facts}", follow_up)
        new["lines"] = (shipped["lines"] if is_eridian else {}) | kept
    return new


def replaced(content: Any, old: str, new: str) -> Any:
    """YAML content, with one text replaced by another in all of its values."""
    if isinstance(content, dict):
        return {key: replaced(value, old, new) for key, value in content.items()}
    if isinstance(content, list):
        return [replaced(value, old, new) for value in content]
    return content.replace(old, new) if isinstance(content, str) else content


def _digest(content: Any) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]
