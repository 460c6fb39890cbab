"""What he was taught about each kind of thing, read from facts such as "Otters eat fish"."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from rocky_common.data_files import read_yaml
from rocky_skills.games.answers import singular, stems, words_of
from rocky_skills.language.names import plain
from rocky_skills.prompts import DATA

_AUXILIARY = r"(?:is|are|has|have|can|do|does)(?:n't|'t|not)?"
_PERSONAL = re.compile(r"(?i)\b(?:i|my|me|we|our|you|your|he|she)\b|^(?:it|th(?:ey|is|at|ere))\b")
_PAST = re.compile(r"was|were|had|\w+[^e]ed")
_ADVERB = r"(?:(?:usually|often|mostly|always|sometimes|also|all|really) )?"
_SPELT_OUT = (
    (r"^(?:can't|cannot)", "can not"),
    (r"^(is|are|do|does)n't", r"\1 not"),
    (r"^ha(?:s|ve) no\b", "do not have"),
    (r"^never", "do not"),
    (r"^(has|have) got", r"\1"),
)
_PREDICATE = re.compile(
    rf"(?:(?P<auxiliary>is|are|can|do(?:es)?(?= not)) (?P<denied>not )?)?{_ADVERB}(?P<rest>.+)"
)
_NEXT_CLAUSE = re.compile(r",? (?:that|which|but|with|because|so) |[,;] ")
_LONGEST = 12  # words of a fact that makes a good question


@dataclass(frozen=True)
class Trait:
    key: tuple[str, ...]  # the same for "has no legs" and "have legs"
    holds: bool
    question: str  # "Do they eat fish?"
    clue: str  # "They eat fish."
    fact: str


@dataclass
class Thing:
    name: str
    traits: list[Trait] = field(default_factory=list)

    @property
    def is_animal(self) -> bool:
        kinds = (x.key[-1] for x in self.traits if x.holds and x.key[0] == "be")
        return is_animal(self.name) or any(each in _animals()["kinds"] for each in kinds)

    def has(self, key: tuple[str, ...]) -> bool | None:
        """None if he was not told."""
        return next((each.holds for each in self.traits if each.key == key), None)


def things_in(facts: Iterable[str]) -> list[Thing]:
    things: dict[str, Thing] = {}
    for fact in facts:
        if found := read(fact):
            name, trait = found
            thing = things.setdefault(name, Thing(name))
            if thing.has(trait.key) is None:
                thing.traits.append(trait)
    return list(things.values())


def read(fact: str) -> tuple[str, Trait] | None:
    """The subject and what is said of it, unless the fact is about the teller or an event."""
    fact = plain(fact).replace("’", "'").rstrip(".!")
    article, *words = re.sub(r"(?i)^(?:(an?|the|all|most) )?", r"\1 ", fact).split(" ")
    if len(words) > _LONGEST:
        words = _NEXT_CLAUSE.split(" ".join(words))[0].split(" ")
    if _PERSONAL.search(fact) or re.search(r"\b20\d\d\b", fact) or not 1 < len(words) <= _LONGEST:
        return None
    for count in (2, 1):
        subject, predicate = " ".join(words[:count]).lower(), " ".join(words[count:])
        verb, is_plural = predicate.partition(" ")[0], singular(subject) != subject
        is_known = is_animal(subject) or bool(re.fullmatch(_AUXILIARY, verb))
        if count == 1:  # "Bees sting" and "A bee stings" are general, whatever a bee is
            is_subject = is_known or (article.lower() in ("a", "an") if article else is_plural)
        else:  # "Bears fish in rivers" is about bears, and "A dog bears it" about a dog
            first = words[0].lower()
            is_subject = is_known and singular(first) == first and not (article and is_plural)
        if predicate and is_subject and not _PAST.fullmatch(verb):
            is_singular = verb in ("is", "isn't", "doesn't") or singular(verb) != verb
            many = not is_singular and (is_plural or not article)
            return singular(subject) if many else subject, trait_of(predicate, fact, many=many)
    return None


def trait_of(predicate: str, fact: str = "", *, many: bool = False) -> Trait:
    """From what follows the subject, such as "cannot fly"."""
    spelt = re.sub(f"^{_ADVERB}", "", predicate)
    for short, long in _SPELT_OUT:
        spelt = re.sub(short, long, spelt)
    parts = _PREDICATE.fullmatch(spelt)
    auxiliary, denied, rest = parts.groups() if parts else (None, None, spelt)
    subject = "they" if many else "it"
    if auxiliary in ("is", "are"):
        key, opening = ("be", *stems(rest)), "Are" if many else "Is"
    else:
        verb, space, more = rest.partition(" ")
        key, rest = stems(rest) or ("",), singular(verb) + space + more
        opening = "Can" if auxiliary == "can" else "Do" if many else "Does"
    clue = f"{subject.title()} {predicate}."
    return Trait(key, not denied, f"{opening} {subject} {rest}?", clue, fact)


def is_animal(name: str) -> bool:
    return is_species(name) or singular(name) in _animals()["kinds"]


def is_species(name: str) -> bool:
    """Nothing is two of these at once, whereas a penguin is also a bird."""
    return singular("".join(words_of(name)[-1:])) in _animals()["species"]


def with_article(name: str) -> str:
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"


@cache
def _animals() -> dict[str, frozenset[str]]:
    lists = read_yaml(DATA / "animals.yaml", dict[str, str])
    return {name: frozenset(words.split()) for name, words in lists.items()}
