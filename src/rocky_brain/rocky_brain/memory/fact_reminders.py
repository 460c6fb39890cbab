"""Finds the reminders that repeat something which is being forgotten."""

from __future__ import annotations

from rocky_brain.memory import text as texts
from rocky_common.errors import RockyError
from rocky_skills.store import Store, Wake


def cancel_holding(store: Store, fact: str, person: str) -> list[Wake]:
    """Cancel those with every content word of the fact. One word, such as "dog", is too few."""
    told = texts.stems(fact)
    found = [x for x in _readable(store, person) if len(told) > 1 and told <= _stems(x)]
    for wake in found:
        store.cancel_wake(wake.id)
    return found


def touching(store: Store, words: str, person: str) -> list[Wake]:
    """Those that share at least half of their content words, or of these. He must ask first."""
    told = texts.stems(words)
    return [
        wake
        for wake in _readable(store, person)
        if 0 < min(len(told), len(_stems(wake))) <= 2 * len(told & _stems(wake))
    ]


def _readable(store: Store, person: str) -> list[Wake]:
    """A broken store, which the runner reports, must not keep a fact from being forgotten."""
    try:
        return store.reminders(person)
    except RockyError:
        return []


def _stems(wake: Wake) -> set[str]:
    return texts.stems(wake.arguments["text"])
