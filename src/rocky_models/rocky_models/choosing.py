"""Fills a role with the model that was named, or with the best one that can be had."""

from __future__ import annotations

import os
from collections.abc import Callable

from rocky_common.errors import RockyError
from rocky_common.terminal import say
from rocky_models.catalogue import Role

#: Set by `rocky setup`, to try again for a better model than the one in the cache.
TRY_AGAIN = "ROCKY_TRY_AGAIN"


def choose(
    role: Role, named: str, find: Callable[[str], str | None], fetch: Callable[[str], str]
) -> str:
    """Where the model is. `find` looks for one without the network, and `fetch` downloads it."""
    on_gpu = role.uses_gpu()
    candidates = (named,) if named else role.gpu if on_gpu else role.cpu
    if TRY_AGAIN not in os.environ:
        candidates = next(((name,) for name in candidates if find(name)), candidates)
    for name in candidates:
        try:
            place = find(name) or fetch(name)
        except RockyError as error:
            if name == candidates[-1]:
                raise
            say(f"{error}; taking the next {role.name}")
        else:
            reason = "as asked" if named else f"chosen for a {'GPU' if on_gpu else 'CPU'}"
            say(f"{role.name}: {name}, {reason}")
            return place
    raise RockyError(f"the catalogue has no {role.name}")
