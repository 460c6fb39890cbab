"""Skills from the Python files in ROCKY_HOME/skills/, and from installed packages."""

from __future__ import annotations

import asyncio
import importlib.util
import sys
import traceback
from collections.abc import Callable
from functools import partial
from importlib.metadata import entry_points
from pathlib import Path

from rocky_common.errors import RockyError
from rocky_common.health import Health, Level
from rocky_skills.plugins.isolation import isolated, on_own_thread
from rocky_skills.runner import Runner
from rocky_skills.skills import Skill

ENTRY_POINTS = "rocky.skills"
LOADING = 10.0  # s for each


async def add_python_skills(runner: Runner, folder: Path, health: Health) -> None:
    """One that cannot be loaded is named in the diagnostics, and costs only itself."""
    sources: dict[str, Callable[[], object]] = {
        f"the plug-in {point.name}": point.load for point in entry_points(group=ENTRY_POINTS)
    }
    sources |= {str(file): partial(_imported, file) for file in sorted(folder.glob("[!._]*.py"))}
    for name, load in sources.items():
        try:
            loaded = await asyncio.wait_for(on_own_thread(load), LOADING)
            members = [loaded] if isinstance(loaded, Skill) else vars(loaded).values()
            if not (skills := {each.name: each for each in members if isinstance(each, Skill)}):
                raise RockyError("it has no function marked with @skill")
            runner.add(*(isolated(each, health) for each in skills.values()), built_in=False)
        except Exception as error:  # noqa: BLE001 - it is the owner's code
            health.problem(name, f"{name} was not loaded: {_cause(error, name)}", Level.WARN)


def _imported(file: Path) -> object:
    spec = importlib.util.spec_from_file_location(f"rocky_plugin_{file.stem}", file)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _cause(error: Exception, file: str) -> str:
    if isinstance(error, TimeoutError):
        return f"it took over {LOADING:g} s"
    lines = [x.lineno for x in traceback.extract_tb(error.__traceback__) if x.filename == file]
    kind = "" if isinstance(error, RockyError) else f"{type(error).__name__}: "
    return f"{f'line {lines[-1]}: ' if lines else ''}{kind}{error}"
