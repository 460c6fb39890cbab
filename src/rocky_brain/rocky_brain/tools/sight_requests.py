"""Recognises, in the teacher's words, a request to look, to name a thing or to learn one."""

from __future__ import annotations

import re

_OPENING = (
    r"(?:(?:hey|hi|ok|okay|now|so|and|rocky|please|look|here|no|well)\W+)*"
    r"(?:(?:can|could|will|would) you (?:please )?)?(?:(?:tell me|do you know) )?"
)
_CLOSING = r"(?:\W+(?:rocky|please|now|right now|here|question))*\W*"
_SIDE = r"(?: (?:to|on|at))?(?: (?:the|your))? (?P<side>left|right|up|down|behind|ahead)(?: you)?"
_NAME = r"(?P<name>[^\W_][\w'-]*(?: [^\W_][\w'-]*){0,2}?)"
_OWNED = r"(?:called (?:an? )?|(?:my|our|your|an?|the) )"

# "This is my sister" and "this is a good idea" show him nothing.
_NOT_THINGS = frozenset(
    "address answer aunt baby bad best boss boy boyfriend brother chance child colleague cousin "
    "dad daughter day disaster dream emergency end example fact family father fault favorite "
    "favourite first friend girl girlfriend good grandma grandpa great home house husband idea "
    "issue job joke last lesson lie life lot mess mistake mom mother mum name neighbor neighbour "
    "number opinion partner password plan point problem question reason secret sister son song "
    "story teacher test thing time truth uncle voice way wife word world worst".split()
)


def _whole(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"{_OPENING}(?:{pattern}){_CLOSING}", re.IGNORECASE)


_LOOK = _whole(
    r"(?:(?:take a |have a )?look(?: around(?: you)?| at (?:this|that))?"
    r"|what (?:do you|can you|you) see|describe (?:this|what you see))"
    rf"(?:{_SIDE})?(?:\W+(?:and )?(?:tell me )?what (?:do )?you see)?"
    r"|what is (?:on|to) your (?P<other_side>left|right)"
)
_WHAT_IS_THIS = _whole(
    r"what (?:is this(?: thing| one| object)?|this is|am i (?:holding|showing you))"
    r"|do you (?:recogni[sz]e|remember) this(?: thing| object)"
)
_WHAT_IS_THAT = _whole(r"what (?:is that|that is)|do you (?:recogni[sz]e|remember) this")
_LEARN = _whole(rf"learn this(?: thing| object)?\W+(?:(?:it|this) is |as )?{_OWNED}?{_NAME}")
_THIS_IS = _whole(rf"this(?: thing| object)? is {_OWNED}{_NAME}")
_IT_IS = _whole(rf"(?:(?:it|that) is )?{_OWNED}{_NAME}")
_LONGEST = 200  # characters, beyond which it is no simple request


def side_to_look(heard: str) -> str | None:
    found = _match(_LOOK, heard)
    return found and (found["side"] or found["other_side"] or "ahead").lower()


def asks_for_a_name(heard: str, *, seeing: bool) -> bool:
    return bool(_match(_WHAT_IS_THIS, heard) or (seeing and _match(_WHAT_IS_THAT, heard)))


def name_to_learn(heard: str, *, seeing: bool, asked: bool) -> str | None:
    """`seeing`: pictures are arriving. `asked`: he has just asked what a thing is."""
    if found := _match(_LEARN, heard):
        return found["name"]
    if not seeing or heard.rstrip().endswith("?"):
        return None
    found = _match(_THIS_IS, heard) or (_match(_IT_IS, heard) if asked else None)
    return (
        found["name"] if found and _NOT_THINGS.isdisjoint(found["name"].lower().split()) else None
    )


def _match(pattern: re.Pattern[str], heard: str) -> re.Match[str] | None:
    if len(heard) > _LONGEST:
        return None
    spelled_out = re.sub(r"(?i)\b(what|it|that)['’]s\b", r"\1 is", " ".join(heard.split()))
    return pattern.fullmatch(spelled_out)
