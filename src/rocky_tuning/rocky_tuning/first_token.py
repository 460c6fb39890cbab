"""How long a model takes to begin its reply, with the persona in its cache and without."""

from __future__ import annotations

import contextlib
import statistics
import time
from collections.abc import Callable, Sequence

from rocky_brain.character.persona import Persona
from rocky_brain.llm.language_model import LanguageModel, Message
from rocky_tuning.dialogue import opening
from rocky_tuning.probes import Probe

_COLD_STARTS = 3


async def first_token_times(
    model: LanguageModel,
    persona: Persona,
    probes: Sequence[Probe],
    clock: Callable[[], float] = time.monotonic,
) -> tuple[float, float]:
    """Median seconds, cold and cached. Loading the weights is in neither."""

    async def wait_for(probe: Probe) -> float:
        began = clock()
        stream = model.stream([*opening(persona, 0), probe.message()], 1)
        async with contextlib.aclosing(stream):
            await anext(stream, None)
            return clock() - began

    cold = []
    for probe in probes[:_COLD_STARTS]:
        await model.prefill([Message("user", "Nothing.")])  # evicts the persona
        cold.append(await wait_for(probe))
    cached = [await wait_for(probe) for probe in probes[_COLD_STARTS:]]
    return statistics.median(cold), statistics.median(cached)
