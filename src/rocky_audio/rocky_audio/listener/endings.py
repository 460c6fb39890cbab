"""How long a silence must last before it ends the turn, from the words and from their sound."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass

import numpy as np

from rocky_audio.listener.cadence import Cadence
from rocky_common.chance import log_odds

# A sentence hardly ever stops on one of these, whatever punctuation the recogniser gives it.
_DANGLING = frozenset(
    """
    a an the my your our their its and but or because if although unless whether than very
    whose um uh er erm i i'm i've i'll i'd we're they're you're he's she's it's there's mr
    mrs dr
    """.split()
)
# These can end a question ("what is it made of?") but seldom a statement.
_DANGLING_IN_STATEMENTS = frozenset(
    """
    is are was were am be been has have had will would could should can may might must of to
    for with from at in into about by as like so when while where which who what how why we
    they he she his every each some any really quite just also
    """.split()
)
_NAMING = ("called", "named")  # the same, however sure the recogniser is of its stop
_ANSWERS = frozenset("yes no yeah nope okay ok sure stop wait hello hi thanks please bye".split())
# An order that begins with one of these is whole in very few words, as "Look left" is.
_ORDERS = frozenset("look turn face tilt nod shake wiggle dance speak talk be go do follow".split())
_SUBJECTS = frozenset("i you we they".split())  # after which "do" begins a question
_OPEN_ENDING = ("...", "…", "-", "—", ":", ";")

#: The longest silence that doubt calls for. People pause for up to a second inside a sentence.
#: The reply is drafted meanwhile, so little of this is lost.
WAIT = 1.1
#: The probability above which the sound alone is worth an acknowledgement.
SOUNDS_PLAUSIBLE = 0.15
# Log odds that the turn is finished. docs/speech.md says how these and the weights were fitted.
_PLAUSIBLE = -2.3
# A middling wait is both slow and shorter than many pauses, so the wait falls steeply.
_ODDS, _WAITS = (-1.0, 0.8, 1.45), (WAIT, 0.95, 0.0)  # s of silence at each, and in between
_CLOSED_ORDER = 0.7  # the closure from which he does not wait for more of an order
_ENOUGH_WORDS = 8  # up to this many, each word makes a finished sentence likelier


@dataclass(frozen=True)
class Ending:
    silence: float  # s that must pass before the turn is taken as over
    plausible: bool  # worth acknowledging meanwhile


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+(?:['-]\w+)*", text.casefold().replace("’", "'"))


def judge_sound(smart_turn: float, voice: Cadence) -> float:
    """The probability that speech is finished, from Smart Turn's and from how the voice ends."""
    fade, fall = min(voice.fade, 15), min(max(voice.fall, 0), 6)
    return 1 / (1 + math.exp(2.2 - 0.38 * log_odds(smart_turn) - 0.17 * fade - 0.26 * fall))


def judge(text: str, closure: float, sounds_finished: float, patience: float) -> Ending:
    """`closure` and `sounds_finished` are probabilities; see `Recogniser`."""
    words, asks = words_of(text), text.endswith("?")
    dangles = words[-1] in _NAMING or (words[-1] in _DANGLING_IN_STATEMENTS and closure < 0.5)
    if text.endswith(_OPEN_ENDING) or words[-1] in _DANGLING or (dangles and not asks):
        return Ending(patience, plausible=False)
    if set(words) <= _ANSWERS and sounds_finished >= SOUNDS_PLAUSIBLE:  # too short to judge better
        return Ending(0.0, plausible=True)
    is_order = words[0] in _ORDERS and 1 < len(words) < _ENOUGH_WORDS and words[1] not in _SUBJECTS
    is_closed = closure >= _CLOSED_ORDER and sounds_finished >= SOUNDS_PLAUSIBLE
    if is_order and is_closed and not asks:
        return Ending(0.0, plausible=True)
    # The first words of a question are often a whole question too, so its stop says less.
    length = math.log(min(len(words), _ENOUGH_WORDS))
    odds = 0.8 * log_odds(closure) - 1.17 * asks + 1.52 * length - 2.76
    odds += log_odds(sounds_finished)
    wait = float(np.interp(odds, _ODDS, _WAITS))
    return Ending(min(wait, patience), plausible=odds > _PLAUSIBLE)
