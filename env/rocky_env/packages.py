"""The virtual environment, and the pinned sets of Python packages that go into it."""

from __future__ import annotations

import re
from pathlib import Path

from rocky_env import interpreter, layout, prerequisites
from rocky_env.steps import is_done, once, run

_INSTALL = ("uv", "pip", "install", "--require-hashes", "--no-deps")


def create_environment() -> None:
    once("venv", b"", _create)


def is_installed(name: str) -> bool:
    return is_done(name, (layout.REQUIREMENTS / f"{name}.txt").read_bytes())


def install(name: str) -> None:
    """Install `env/requirements/NAME.txt`, unless it is installed already."""
    requirements = layout.REQUIREMENTS / f"{name}.txt"

    def step() -> None:
        wait = " (the first time, compiling llama.cpp takes minutes)" if name == "runtime" else ""
        run(
            f"installing the {name} packages{wait}",
            *_INSTALL,
            "--compile-bytecode",
            "-r",
            requirements,
        )
        if name == "ros":
            _forget_build_machine()
            _gather_libraries()

    once(name, requirements.read_bytes(), step)


def install_apart(name: str) -> Path:
    """Install a set into an environment of its own, and return that environment's Python."""
    requirements = layout.REQUIREMENTS / f"{name}.txt"
    python = layout.ROOT / name / "bin" / "python"

    def step() -> None:
        venv = ["-m", "venv", "--clear", "--without-pip", str(layout.ROOT / name)]
        run(f"creating an environment for {name}", layout.PYTHON, *venv)
        run(f"installing {name}", *_INSTALL, "--python", python, "-r", requirements)

    once(name, requirements.read_bytes(), step)
    return python


def _create() -> None:
    prerequisites.check()
    shared = [] if layout.USES_WHEELS else ["--system-site-packages"]
    interpreter.create_with_uv(interpreter.find(), layout.VENV, *shared)


def _forget_build_machine() -> None:
    """The wheels name include folders of the machine that built them, which CMake rejects."""
    for export in layout.VENV.glob("share/*/cmake/*_pyExport.cmake"):
        text = re.sub(r'(INTERFACE_INCLUDE_DIRECTORIES) ".*"', r'\1 ""', export.read_text())
        # Replaced, not rewritten: uv hard-links the file to its cache.
        fresh = export.with_suffix(".new")
        fresh.write_text(text)
        fresh.replace(export)


def _gather_libraries() -> None:
    """Link the libraries that the wheels bundle into the one folder on LD_LIBRARY_PATH."""
    for library in layout.VENV.glob("lib/python*/site-packages/ros_*.libs/*"):
        link = layout.VENV / "lib" / library.name
        link.unlink(missing_ok=True)
        link.symlink_to(library)
