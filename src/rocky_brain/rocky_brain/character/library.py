"""The characters among which an owner chooses: the shipped ones, and each that they have edited."""

from __future__ import annotations

import contextlib
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from rocky_brain import DATA
from rocky_brain.character.persona import load_persona
from rocky_common import paths
from rocky_common.data_files import read_yaml, with_value
from rocky_common.errors import ErrorCode, RockyError
from rocky_common.whole_files import write_whole

_DEFAULT = DATA / "persona.yaml"


@dataclass(frozen=True)
class Character:
    """See rocky_interfaces/Character."""

    name: str
    prompt: str
    text: str
    shipped: bool
    in_use: bool


def characters() -> list[Character]:
    """An own file that has been broken by hand is left out."""
    in_use = paths.character_file("persona.yaml", DATA)
    found: dict[str, Character] = {}
    for file in (*_shipped(), *sorted(_folder().glob("*.yaml")), in_use):
        with contextlib.suppress(RockyError, UnicodeError):
            name, text = load_persona(file).name, file.read_text()
            prompt = str(read_yaml(file, dict[str, object])["prompt"])  # with {name} still in it
            chosen = file.read_bytes() == in_use.read_bytes()
            found.setdefault(text, Character(name, prompt, text, file in _shipped(), chosen))
    return list(found.values())


def use(text: str, *, name: str = "", prompt: str = "") -> None:
    """Make this the character from the next start on. The one before stays in the library."""
    _name_in(text)
    for key, value in (("name", name), ("prompt", prompt)):
        text = with_value(text, key, value) if value else text
    new_name, own = _name_in(text), paths.home() / "character" / "persona.yaml"
    try:
        if own.exists():
            _keep_replaced(own.read_bytes())
        _keep(new_name, text.encode())
        if text == _DEFAULT.read_text():
            own.unlink(missing_ok=True)  # so that later releases can improve him
        else:
            write_whole(own, text.encode())
    except OSError as error:
        problem = f"{own.parent} cannot be written: {error.strerror}"
        raise RockyError(problem, ErrorCode.STORAGE_FAILED) from error


def _shipped() -> list[Path]:
    return [_DEFAULT, *sorted((DATA / "characters").glob("*.yaml"))]


def _folder() -> Path:
    return paths.home() / "character" / "library"


def _keep(name: str, content: bytes) -> None:
    """One file for each name. The version that it replaces is left beside it as a backup."""
    file = _folder() / f"{quote(name, safe=' ')[:200]}.yaml"
    if all(content != each.read_bytes() for each in (*_shipped(), *_folder().glob("*.yaml"))):
        if file.exists():
            write_whole(file.with_suffix(".bak"), file.read_bytes())
        write_whole(file, content)


def _keep_replaced(content: bytes) -> None:
    """It may have been written by hand, and be nowhere else."""
    name = "unreadable"
    with contextlib.suppress(RockyError):
        name = load_persona().name
    _keep(name, content)


def _name_in(text: str) -> str:
    """Raises what is wrong with the file, if anything is."""
    with _as_file(text) as file:
        try:
            return load_persona(file).name
        except RockyError as error:
            problem = str(error).removeprefix(f"{file}: ")
            raise RockyError(problem, ErrorCode.INVALID_REQUEST) from error


@contextlib.contextmanager
def _as_file(text: str) -> Iterator[Path]:
    with tempfile.NamedTemporaryFile(buffering=0) as file:
        file.write(text.encode())
        yield Path(file.name)
