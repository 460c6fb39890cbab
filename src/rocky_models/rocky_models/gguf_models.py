"""Finds and gets the GGUF file of a language model. It is the only copy that is kept."""

from __future__ import annotations

import hashlib
import tempfile
from pathlib import Path

from rocky_common import downloads, paths
from rocky_common.errors import RockyError
from rocky_common.terminal import say
from rocky_models import catalogue, hub


def is_file(name: str) -> bool:
    return name.casefold().endswith(".gguf")


def is_embeddable(name: str) -> bool:
    is_tuned_file = catalogue.is_tuned(name) and place(name).is_file()
    return is_file(name) or name in catalogue.GGUF or is_tuned_file


def find(name: str) -> str | None:
    """What the conversation node calls this model, if its file is there."""
    if not is_embeddable(name) or not place(name).is_file():
        return None
    return str(place(name)) if is_file(name) else name


def file_of(name: str) -> Path:
    if find(name):
        return place(name)
    if name in catalogue.GGUF:
        raise RockyError(f"{name} has not been downloaded: run `rocky setup llm:={name}`")
    if is_file(name):
        raise RockyError(f"there is no file {place(name)}")
    if catalogue.is_tuned(name):
        raise RockyError(f"the embedded engine has no {name}: `./rocky tune` and `gate` make it")
    known = ", ".join(catalogue.GGUF)
    raise RockyError(f"the embedded engine runs a .gguf file or one of {known}, and not {name}")


def fingerprint(file: Path) -> str:
    """Of samples from all through the file. Its date will not do: Ollama touches its links."""
    size = file.stat().st_size
    digest = hashlib.sha256(str(size).encode())
    with file.open("rb") as stream:
        for offset in range(0, size, size // 256 + 1):
            stream.seek(offset)
            digest.update(stream.read(1024))
    return digest.hexdigest()[:12]


def installed() -> list[str]:
    return [name for name in (*catalogue.GGUF, catalogue.PROMOTED) if find(name)]


def fetch(name: str) -> str:
    """Download a catalogue model's published file, or else its checkpoint, and convert that."""
    if name not in catalogue.GGUF or find(name):
        file_of(name)
        return name
    downloads.check(name)
    recipe, target = catalogue.GGUF[name], place(name)
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        (hub.download(recipe.repository, [recipe.file]) / recipe.file).replace(target)
        hub.discard(recipe.repository, [recipe.file])
    except RockyError as error:
        from rocky_models import gguf_conversion  # slow to import

        say(f"{error}; converting {name} instead")
        source = hub.download(name, gguf_conversion.HUB_FILES)
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            gguf_conversion.convert(source, Path(scratch, target.name), recipe.quantisation)
            Path(scratch, target.name).replace(target)
        hub.discard(name, gguf_conversion.HUB_FILES)
    return name


def place(name: str) -> Path:
    if is_file(name):
        return Path(name).expanduser().absolute()
    if catalogue.is_tuned(name):
        return paths.cache() / "gguf" / "tuned" / f"{name.partition(':')[2] or 'latest'}.gguf"
    file = f"{name.replace('/', '--')}.{catalogue.GGUF[name].quantisation}.gguf"
    return paths.cache() / "gguf" / file
