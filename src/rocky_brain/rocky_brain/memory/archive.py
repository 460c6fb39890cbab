"""The export format: a zip of JSON Lines. It extends rocky_mini's, so one reader takes both."""

from __future__ import annotations

import codecs
import io
import json
import lzma
import zipfile
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import PurePosixPath
from typing import Annotated, Any, BinaryIO, Literal

from pydantic import AfterValidator, BaseModel, Field, ValidationError

from rocky_brain.memory import legacy, objects
from rocky_brain.memory.text import MAX_PERSON, MAX_QUOTE, MAX_TEXT, cleaned, key
from rocky_common import moves
from rocky_common.errors import RockyError

FORMAT = "rocky-memory"
VERSION = 3
MAX_ZIP = 100_000_000  # bytes
MAX_UNPACKED = 200_000_000  # bytes
_MANIFEST = "manifest.json"
_BROKEN = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError)


def _text(limit: int, *, required: bool) -> AfterValidator:
    return AfterValidator(lambda text: cleaned(text, "a text", limit, required=required))


def _zoned(at: datetime) -> datetime:
    if not 1 < at.year < 9999:  # near either end, a change of zone would overflow on export
        raise RockyError(f"a time is in the year {at.year}")
    return at if at.tzinfo else at.replace(tzinfo=UTC)


Text = Annotated[str, _text(MAX_TEXT, required=True)]
LongText = Annotated[str, _text(MAX_QUOTE, required=False)]
Time = Annotated[datetime, AfterValidator(_zoned)]
Person = Annotated[str, _text(MAX_PERSON, required=False)]
Id = Annotated[str | int, AfterValidator(str)]
_Small = Annotated[float, Field(ge=-1000, le=1000)]


class Line(BaseModel):
    id: Id


class VoiceLine(BaseModel):
    encoder: Text
    vector: Annotated[tuple[_Small, ...], Field(min_length=1, max_length=4096)]
    seconds: float = Field(gt=0, le=3600)


class PersonLine(Line):
    name: Annotated[str, _text(MAX_PERSON, required=True)]
    teacher: bool = False
    voice: VoiceLine | None = None


class UtteranceLine(Line):
    text: LongText
    said_at: Time
    person: Person = ""
    replying_to: LongText = ""
    pending: bool = False


class FactLine(Line):
    text: Text
    source_quote: LongText = ""
    confidence: Literal["heard_once", "confirmed", "mastered"] = "heard_once"
    heard_count: int = Field(default=1, ge=0, lt=2**31)
    created_at: Time
    updated_at: Time | None = None
    earlier: list[Text] = []
    person: Person = ""
    said_at: Time | None = None
    superseded_at: Time | None = None
    superseded_by: Id | None = None
    topic: Annotated[str, Field(max_length=100)] = ""
    expires_at: Time | None = None
    unchecked: bool = False
    private: bool = False
    utterances: list[Id] = []


class QuestionLine(Line):
    text: Text
    created_at: Time
    innate: bool = False
    asked: bool = False
    answered: bool = False
    utterances: list[Id] = []
    facts: list[Id] = []


class VisitLine(Line):
    summary: LongText
    started_at: Time
    ended_at: Time | None = None
    follow_ups: list[LongText] = []
    greeted: bool = False
    person: Person = ""
    facts: list[Id] = []


class ObjectLine(Line):
    name: Annotated[str, _text(objects.MAX_NAME, required=True)]
    model: Text
    vectors: Annotated[tuple[objects.Vector, ...], AfterValidator(objects.checked_views)]
    created_at: Time


def _poses(poses: list[list[float]]) -> list[list[float]]:
    moves.check_poses([number for pose in poses for number in pose])
    return poses


_Pose = Annotated[list[float], Field(min_length=moves.AXES, max_length=moves.AXES)]


class MoveLine(Line):
    name: Annotated[str, AfterValidator(moves.emote_name)]
    poses: Annotated[list[_Pose], AfterValidator(_poses)]
    created_at: Time


@dataclass
class Archive:
    people: list[PersonLine] = field(default_factory=list)
    utterances: list[UtteranceLine] = field(default_factory=list)
    facts: list[FactLine] = field(default_factory=list)
    open_questions: list[QuestionLine] = field(default_factory=list)
    sessions: list[VisitLine] = field(default_factory=list)
    objects: list[ObjectLine] = field(default_factory=list)
    moves: list[MoveLine] = field(default_factory=list)
    torn: list[str] = field(default_factory=list)  # files whose last line was cut short

    @property
    def is_empty(self) -> bool:
        return not any(getattr(self, name.removesuffix(".jsonl")) for name in _FILES)


_FILES: dict[str, type[Line]] = {
    "facts.jsonl": FactLine,
    "people.jsonl": PersonLine,
    "utterances.jsonl": UtteranceLine,
    "open_questions.jsonl": QuestionLine,
    "sessions.jsonl": VisitLine,
    "objects.jsonl": ObjectLine,
    "moves.jsonl": MoveLine,
}


def write(archive: Archive) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr(_MANIFEST, json.dumps({"format": FORMAT, "version": VERSION}) + "\n")
        for name in _FILES:
            lines = getattr(archive, name.removesuffix(".jsonl"))
            zipped.writestr(name, "".join(line.model_dump_json() + "\n" for line in lines))
    return buffer.getvalue()


def check_size(size: int) -> None:
    if size > MAX_ZIP:
        raise RockyError(f"the zip has {size:,} bytes; the limit is {MAX_ZIP:,}")


def read(source: BinaryIO) -> Archive:
    """Check a whole zip, or say what is wrong with it."""
    check_size(source.seek(0, io.SEEK_END))
    try:
        with zipfile.ZipFile(source) as zipped:
            files = {
                name: zipped.open(member).read(member.file_size)
                for name, member in _members(zipped.infolist()).items()
            }
    except (*_BROKEN, RuntimeError) as error:  # the last for a password or an unknown method
        raise RockyError(f"not a readable zip: {error}") from error
    version = _version(files.pop(_MANIFEST, b"{}"))
    archive = Archive()
    for name, content in files.items():
        setattr(archive, name.removesuffix(".jsonl"), _records(name, content, archive.torn))
    if version == 1:
        _restore_overwritten_facts(archive)
        _link_questions_and_visits(archive)
    return archive


def _restore_overwritten_facts(archive: Archive) -> None:
    """Each earlier wording becomes a fact of its own, as in the migration of a store."""
    known = {key(line.text) for line in archive.facts}
    for newer in [line for line in archive.facts if line.earlier]:
        newer.said_at = newer.updated_at
        for age, old in enumerate(reversed(newer.earlier)):
            if key(old) in known:
                continue
            known.add(key(old))
            line = FactLine(id=f"{newer.id}/{age}", text=old, created_at=newer.created_at)
            if age == 0 and legacy.was_corrected(old, newer.text, newer.source_quote):
                line.superseded_at = newer.updated_at or newer.created_at
                line.superseded_by = newer.id
            else:
                newer.unchecked = True
            archive.facts.append(line)
        newer.earlier = []


def _link_questions_and_visits(archive: Archive) -> None:
    facts = {f.id: (f.text, (f.said_at or f.created_at).timestamp()) for f in archive.facts}
    questions = {q.id: legacy.Note(q.text) for q in archive.open_questions if not q.innate}
    visits = {
        visit.id: legacy.Note(
            " ".join([visit.summary, *visit.follow_ups]),
            visit.started_at.timestamp(),
            (visit.ended_at or visit.started_at).timestamp(),
        )
        for visit in archive.sessions
    }
    for lines, notes in ((archive.open_questions, questions), (archive.sessions, visits)):
        sources = legacy.sources_of(notes, facts)
        for line in lines:
            line.facts = sources[line.id]


def _members(members: Iterable[zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    """The known files, in whichever folder they are."""
    known: dict[str, zipfile.ZipInfo] = {}
    for member in members:
        name = PurePosixPath(member.filename.replace("\\", "/")).name
        if name in known and name in _FILES:
            raise RockyError(f"the zip holds {name} twice; import one export at a time")
        if name in _FILES or name == _MANIFEST:
            known[name] = member
    if not known.keys() & _FILES:
        raise RockyError(f"not a memory export: it has none of {', '.join(_FILES)}")
    if (size := sum(member.file_size for member in known.values())) > MAX_UNPACKED:
        raise RockyError(f"the zip unpacks to {size:,} bytes; the limit is {MAX_UNPACKED:,}")
    return known


def _version(content: bytes) -> int:
    """An export of rocky_mini's has no manifest, and is read as version 1."""
    manifest = (
        _object(content.removeprefix(codecs.BOM_UTF8)) or {}
    )  # it may be some other program's file
    version = manifest.get("version", 0) if manifest.get("format") == FORMAT else 1
    if version not in range(1, VERSION + 1):
        raise RockyError("the export was written by a newer Rocky: update this one")
    return int(version)


def _records(name: str, content: bytes, torn: list[str]) -> list[Line]:
    """The live records of one file. The last line for an id wins."""
    latest: dict[str, tuple[int, dict[str, Any]]] = {}
    lines = content.removeprefix(codecs.BOM_UTF8).rstrip().splitlines()
    for number, line in enumerate(lines, 1):
        if (record := _object(line)) is not None:
            latest[str(record.get("id", number))] = number, record
        elif number == len(lines) and line.startswith(b"{") and not line.endswith(b"}"):
            torn.append(name)
        elif line.strip():
            raise RockyError(f"{name}, line {number}: not a JSON object in UTF-8")
    live = []
    for number, record in latest.values():
        try:
            if record.get("deleted") is not True:
                given = {each: value for each, value in record.items() if value is not None}
                live.append(_FILES[name].model_validate(given))
        except ValidationError as error:
            first = error.errors()[0]
            raise RockyError(f"{name}, line {number}: {first['loc'][0]}: {first['msg']}") from None
        except RockyError as error:
            raise RockyError(f"{name}, line {number}: {error}") from None
    return live


def _object(line: bytes) -> dict[str, Any] | None:
    try:
        value = json.loads(line.decode())
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None
