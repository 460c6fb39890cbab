"""Export and import. An import merges: it is all or nothing, and a second one changes nothing."""

from __future__ import annotations

import functools
import math
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import UTC, datetime
from typing import BinaryIO

from rocky_brain.memory import archive
from rocky_brain.memory.archive import (
    Archive,
    FactLine,
    Id,
    MoveLine,
    ObjectLine,
    PersonLine,
    QuestionLine,
    UtteranceLine,
    VisitLine,
)
from rocky_brain.memory.facts import Confidence, Fact
from rocky_brain.memory.links import Link
from rocky_brain.memory.objects import MAX_VIEWS, Objects
from rocky_brain.memory.people import is_called, name_in
from rocky_brain.memory.questions import Question
from rocky_brain.memory.store import Memory
from rocky_brain.memory.text import key
from rocky_brain.memory.utterances import Utterance
from rocky_brain.memory.visits import Visit
from rocky_common.moves import AXES
from rocky_people.voice import Voice

_ROUNDING = 1e-3  # s by which a time may differ after its trip through a zip


def export(memory: Memory) -> bytes:
    with memory.database.transaction():
        facts, questions = memory.facts.all(past=True), memory.questions.all()
        visits, objects = memory.visits.all(), memory.objects.oldest()
        moves = {move: memory.moves.poses(move).tolist() for move in memory.moves.all()}
        kept, pending = memory.utterances.kept(), dict.fromkeys(memory.utterances.pending())
        links = {link: memory.links.all(link) for link in Link}
        people, voices = memory.people.introduced(), memory.people.voiceprints()
        teacher = memory.people.owner_of("")
    content = Archive()
    for number, name in enumerate(people, 1):
        line: dict[str, object] = {"id": f"p{number}", "name": name, "teacher": name == teacher}
        line["voice"] = vars(voices[name]) if name in voices else None
        content.people.append(PersonLine.model_validate(line))
    for said in dict.fromkeys([*kept, *pending]):
        line = vars(said) | {"id": f"u{said.id}", "said_at": _time(said.said_at)}
        content.utterances.append(UtteranceLine.model_validate(line | {"pending": said in pending}))
    for fact in facts:
        line = vars(fact) | {
            "id": f"f{fact.id}",
            "source_quote": fact.quote,
            "confidence": fact.confidence.label,
            "created_at": _time(fact.created),
            "updated_at": _time(fact.updated),
            "said_at": _time(fact.said_at),
            "superseded_at": _time(fact.superseded) if fact.superseded else None,
            "superseded_by": f"f{fact.superseded_by}" if fact.superseded_by else None,
            "topic": fact.topic,
            "expires_at": _time(fact.expires) if fact.expires else None,
            "utterances": [f"u{n}" for n in links[Link.FACT_TO_UTTERANCE][fact.id]],
        }
        content.facts.append(FactLine.model_validate(line))
    for question in questions:
        line = vars(question) | {"id": f"q{question.id}", "created_at": _time(question.created)}
        line["utterances"] = [f"u{n}" for n in links[Link.QUESTION_TO_UTTERANCE][question.id]]
        line["facts"] = [f"f{n}" for n in links[Link.QUESTION_TO_FACT][question.id]]
        content.open_questions.append(QuestionLine.model_validate(line))
    for visit in visits:
        line = vars(visit) | {"id": f"s{visit.id}"}
        line |= {"follow_ups": [visit.follow_up] if visit.follow_up else []}
        line |= {"started_at": _time(visit.started), "ended_at": _time(visit.ended)}
        line["facts"] = [f"f{n}" for n in links[Link.VISIT_TO_FACT][visit.id]]
        content.sessions.append(VisitLine.model_validate(line))
    for thing in objects:
        line = vars(thing) | {"id": f"o{thing.id}", "created_at": _time(thing.created)}
        content.objects.append(ObjectLine.model_validate(line))
    for move, numbers in moves.items():
        line = {"id": f"m{move.id}", "name": move.name, "created_at": _time(move.created)}
        line["poses"] = [numbers[at : at + AXES] for at in range(0, len(numbers), AXES)]
        content.moves.append(MoveLine.model_validate(line))
    return archive.write(content)


def merge(memory: Memory, source: BinaryIO) -> str:
    """Import a zip, and say in one line what changed."""
    content = archive.read(source)
    with memory.database.change():
        changes = _Merge(memory, content).run()
    parts = [f"{n:,} {kind}{'s' * (n != 1)}" for kind, n in changes.items() if n]
    why_not = "the zip holds nothing" if content.is_empty else "he knew all of it"
    summary = f"imported {', '.join(parts)}" if parts else f"no change: {why_not}"
    return summary + "".join(f"; skipped the torn last line of {name}" for name in content.torn)


class _Merge:
    """One import. It maps the zip's ids to ours, so that the links come along."""

    def __init__(self, memory: Memory, content: Archive) -> None:
        self._memory, self._content = memory, content
        self._changes: Counter[str] = Counter()
        self._said = {line.id: line for line in content.utterances}
        self._facts: dict[Id, Fact] = {}  # ours, for each of theirs
        self._wordings = {key(line.text) for line in content.facts}
        self._utterances: defaultdict[tuple[str, str], list[Utterance]] = defaultdict(list)
        self._settled: list[int] = []

    def run(self) -> Counter[str]:
        memory, content = self._memory, self._content
        for person in content.people:
            self._merge_person(person)
        self._use_our_names()
        for each in (*memory.utterances.kept(), *memory.utterances.pending()):
            self._utterances[each.text, each.person].append(each)
        for line in content.facts:
            self._merge_fact(line)
        for line in content.facts:
            self._merge_supersession(line)
        for question in content.open_questions:
            self._merge_question(question)
        for visit in content.sessions:
            self._merge_visit(visit)
        for said in content.utterances:
            if said.pending:
                self._utterance(said)
        if self._settled:
            memory.utterances.settle(*self._settled)
        for thing in content.objects:
            self._changes["object"] += _merge_object(memory.objects, thing)
        taught = {move.name: move.created for move in memory.moves.all()}
        for move in content.moves:
            created = move.created_at.timestamp()
            if move.name not in taught or created > taught[move.name] + _ROUNDING:
                poses = [number for pose in move.poses for number in pose]
                memory.moves.save(move.name, poses, created, replace=True)
                self._changes["replaced move" if move.name in taught else "move"] += 1
                taught[move.name] = created
        return self._changes

    def _merge_person(self, line: PersonLine) -> None:
        """A voiceprint of ours is kept: it may be newer, and already holds what was exported."""
        people = self._memory.people
        before = people.introduced()
        name = people.introduce(line.name, may_be_teacher=line.teacher)
        self._changes["household member"] += name not in before
        if line.voice and name not in people.voiceprints():
            people.learn_voice(name, Voice(**vars(line.voice)))
            self._changes["voiceprint"] += 1

    def _use_our_names(self) -> None:
        """The zip's unnamed teacher is ours, unless both have a name and the two differ."""
        content, owner_of = self._content, functools.cache(self._memory.people.owner_of)
        theirs = name_in(x.text for x in content.facts if not (x.person or x.superseded_at))
        teacher = theirs if owner_of("") and not is_called(owner_of(""), theirs) else ""
        for lines in (content.facts, content.utterances, content.sessions):
            for line in lines:
                line.person = owner_of(line.person or teacher)

    def _merge_fact(self, line: FactLine) -> None:
        facts, theirs = self._memory.facts, _fact(line)
        if ours := self._same_fact(theirs):
            merged = replace(
                ours,
                confidence=max(ours.confidence, theirs.confidence),
                heard_count=max(ours.heard_count, theirs.heard_count),
                earlier=ours.earlier or theirs.earlier,
                private=ours.private or theirs.private,
            )
            if merged != ours:
                facts.put(replace(merged, updated=max(ours.updated, theirs.updated)))
                self._changes["updated fact"] += 1
        elif ours := self._edited_fact(theirs):
            if ours.updated < theirs.updated:
                facts.correct(ours.id, theirs.text)
                facts.put(replace(theirs, id=ours.id, private=ours.private or theirs.private))
                self._changes["updated fact"] += 1
        else:
            ours = replace(theirs, id=facts.put(theirs), quote="")
            self._changes["new fact"] += 1
        if theirs.private and not ours.private:
            facts.mark_private(ours.id)  # which also drops a greeting that would state it
        self._facts[line.id] = ours

        sources = [self._said[each] for each in line.utterances if each in self._said]
        # An export of version 1 has only the quote.
        if line.source_quote and not sources and line.source_quote != ours.quote:
            said_at = line.said_at or line.created_at
            quote, person = line.source_quote, line.person
            sources = [UtteranceLine(id="", text=quote, said_at=said_at, person=person)]
        for said in sources:
            quoted = said.text == line.source_quote and len(ours.earlier) <= len(theirs.earlier)
            facts.link(ours.id, self._utterance(said), as_quote=quoted)

    def _same_fact(self, theirs: Fact) -> Fact | None:
        """Ours with their wording, from the same telling or else true at the same time."""
        alike = self._memory.facts.worded(theirs.text)
        alike = [ours for ours in alike if ours.person.casefold() == theirs.person.casefold()]
        same = [ours for ours in alike if abs(ours.said_at - theirs.said_at) < _ROUNDING] or [
            ours for ours in alike if theirs.updated <= _end(ours) and ours.updated <= _end(theirs)
        ]
        return same[-1] if same else None

    def _edited_fact(self, theirs: Fact) -> Fact | None:
        """Ours that one side has edited since. The later edit wins."""
        facts = self._memory.facts
        newer = [ours for ours in facts.once_saying(theirs.text) if ours.updated >= theirs.updated]
        older = [facts.saying(text, theirs.person) for text in theirs.earlier]
        for ours in (*newer, *(each for each in older if each and each.updated < theirs.updated)):
            if ours.person == theirs.person and key(ours.text) not in self._wordings:
                return ours
        return None

    def _merge_supersession(self, line: FactLine) -> None:
        if not line.superseded_at:
            return
        facts, at = self._memory.facts, line.superseded_at.timestamp()
        ours, successor = (
            facts.get(self._facts[line.id].id),
            self._facts.get(line.superseded_by or ""),
        )
        if ours.superseded or ours.updated <= at + _ROUNDING:
            self._changes["updated fact"] += not ours.superseded
            if not ours.superseded_by:
                facts.supersede(ours.id, by=successor.id if successor else 0, at=at)

    def _merge_question(self, line: QuestionLine) -> None:
        questions = self._memory.questions
        state = (line.innate, line.asked, line.answered, line.created_at.timestamp())
        theirs = Question(0, line.text, *state)
        self._changes["question"] += questions.note(theirs)
        if (ours := questions.saying(line.text)) and not ours.innate:
            for said in filter(None, map(self._said.get, line.utterances)):
                questions.note(theirs, self._utterance(said))
            sources = [self._facts[each].id for each in line.facts if each in self._facts]
            self._memory.links.add(Link.QUESTION_TO_FACT, ours.id, sources)

    def _merge_visit(self, line: VisitLine) -> None:
        started, ended = line.started_at.timestamp(), (line.ended_at or line.started_at).timestamp()
        follow_up = " ".join(line.follow_ups)
        visit = Visit(0, line.summary, follow_up, started, ended, line.greeted, line.person)
        if self._memory.visits.has(visit):
            return
        facts = self._memory.facts.some(self._facts[n].id for n in line.facts if n in self._facts)
        # The follow-up may state what has been edited or superseded since.
        if any(
            ended < (fact.superseded or (fact.updated if fact.earlier else 0)) for fact in facts
        ):
            visit = replace(visit, follow_up="")
        self._memory.visits.put(visit, [fact.id for fact in facts])
        self._changes["visit"] += 1

    def _utterance(self, line: UtteranceLine) -> Utterance:
        """Ours for theirs, which is added if need be. A bare quote is matched by its words."""
        said_at, alike = line.said_at.timestamp(), self._utterances[line.text, line.person]
        for ours in alike:
            if not line.id or abs(ours.said_at - said_at) < _ROUNDING:
                return ours
        alike.append(self._memory.utterances.add(line.text, line.person, line.replying_to, said_at))
        if line.pending:
            self._changes["pending utterance"] += 1
        else:
            self._settled.append(alike[-1].id)
        return alike[-1]


def _end(fact: Fact) -> float:
    return min(fact.superseded or math.inf, fact.expires or math.inf)


def _merge_object(objects: Objects, theirs: ObjectLine) -> bool:
    """Views fill the room that is left, and never push out ones that he has."""
    views = list(dict.fromkeys(theirs.vectors))
    room = MAX_VIEWS
    if ours := objects.named(theirs.name):
        if (ours.model, len(ours.vectors[0])) != (theirs.model, len(views[0])):
            return False
        views = [view for view in views if view not in ours.vectors]
        room -= len(ours.vectors)
    if views := views[:room]:
        objects.teach(theirs.name, theirs.model, views, theirs.created_at.timestamp())
    return bool(views)


def _fact(line: FactLine) -> Fact:
    created, updated = line.created_at.timestamp(), (line.updated_at or line.created_at).timestamp()
    sure, earlier = Confidence[line.confidence.upper()], tuple(line.earlier)
    return Fact(
        *(0, line.text, line.source_quote, sure, line.heard_count, created, updated, earlier),
        person=line.person,
        said_at=(line.said_at or line.created_at).timestamp(),
        superseded=line.superseded_at.timestamp() if line.superseded_at else 0.0,
        topic=line.topic,
        expires=line.expires_at.timestamp() if line.expires_at else 0.0,
        unchecked=line.unchecked,
        private=line.private,
    )


def _time(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
