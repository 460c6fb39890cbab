"""Which tuned model is in use, and the one before it.

The record holds digests, so a model that is merely named rocky:latest has not been promoted.
"""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Protocol

from pydantic import Field, TypeAdapter, ValidationError

from rocky_common import paths
from rocky_common.errors import RockyError
from rocky_common.whole_files import write_whole
from rocky_models.catalogue import PREVIOUS, PROMOTED
from rocky_models.tuned_card import Card


class ModelStore(Protocol):
    """Where models are kept, by name."""

    def digest(self, name: str) -> str | None: ...

    def card(self, name: str) -> Card | None: ...

    def copy(self, name: str, to: str) -> None: ...

    def delete(self, name: str) -> None: ...


@dataclass(frozen=True)
class Promoted:
    digest: str
    card: Card | None


@dataclass(frozen=True)
class Record:
    latest: Promoted | None = None
    previous: Promoted | None = None
    version: Annotated[int, Field(ge=1, le=1)] = 1


def read_record() -> Record:
    try:
        return TypeAdapter(Record).validate_json(_file().read_bytes())
    except FileNotFoundError:
        return Record()
    except ValidationError as error:
        fix = "delete it to go back to the stock model"
        raise RockyError(f"{_file()} is damaged, or from a later Rocky: {fix}") from error


def in_use(store: ModelStore) -> Promoted | None:
    return _if_held(store, PROMOTED, read_record().latest)


def promote(store: ModelStore, name: str, judged: str) -> str:
    """Promote the model that had the digest `judged`, and say what became of the one before."""
    if store.digest(name) != judged:
        raise RockyError(f"{name} was replaced while it was being judged: run the gate again")
    new, old = Promoted(judged, store.card(name)), in_use(store)
    if old and old.digest == judged:
        return f"{name} is {PROMOTED} already"
    kept = ""
    if old:
        kept = PREVIOUS
    elif (foreign := store.digest(PROMOTED)) and foreign != judged:
        kept = f"rocky:found-{foreign[:8]}"  # not ours to lose
    if kept:
        store.copy(PROMOTED, kept)
    store.copy(name, PROMOTED)
    _write(Record(new, old))
    return f"{name} is now {PROMOTED}" + (kept and f"; the one before it is kept as {kept}")


def roll_back(store: ModelStore) -> str:
    """Undo the last promotion, and say what is in use now."""
    record = read_record()
    if not record.latest:
        raise RockyError("no model has been promoted, so there is nothing to roll back")
    if not in_use(store):
        _write(Record())
        return f"the promoted model is not {PROMOTED} on this engine; the stock model is in use"
    if previous := _if_held(store, PREVIOUS, record.previous):
        store.copy(PREVIOUS, PROMOTED)
    _write(Record(previous))
    store.delete(PREVIOUS if previous else PROMOTED)
    return (
        f"{PROMOTED} is the earlier model again" if previous else "the stock model is in use again"
    )


def _if_held(store: ModelStore, name: str, model: Promoted | None) -> Promoted | None:
    return model if model and store.digest(name) == model.digest else None


def _write(record: Record) -> None:
    write_whole(_file(), TypeAdapter(Record).dump_json(record, indent=1))


def _file() -> Path:
    return paths.home() / "tuning" / "promoted.json"
