"""A person's words, while it is being decided what they ask for.

The turn may still be a draft, so nothing that is given a `Request` may change anything.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from rocky_skills.prompts import Model, prompts

SURE = 0.6  # the classifier's probability from which the language model is not asked
_AGREES = re.compile(r"(?i)\W*(?:yes|yeah|yep|ok|okay|sure|please|go on|go ahead|do it)\b")
_REFUSES = re.compile(r"(?i)\b(?:no|nope|not|don['’]t|none|neither|never ?mind|leave it|keep it)\b")
_SHORT = 6  # words
_WEAK = (
    0.2  # the classifier's probability below which it adds nothing to the language model's answer
)
_YES = 0.6  # the language model's probability from which its answer counts


class Sure(dict[str, Any]):
    """Arguments from words that leave no doubt, so that the language model need not be asked."""


@dataclass
class Request:
    words: str  # less his name
    speaker: str  # empty if that is not known
    now: datetime  # local
    model: Model
    heard: str = ""  # the whole turn, as it was said
    #: The skill that is being considered: what it does, and how likely it is to be meant.
    does: str = ""
    likelihood: float = 0.0
    #: For examples labelled "do_move yes", this is "yes".
    variant: str = ""
    #: The language model's answer to `confirmed`, once it has been asked.
    verdict: bool | None = None

    @property
    def is_sure(self) -> bool:
        return self.likelihood >= SURE

    async def confirmed(self) -> bool:
        """Whether the skill is meant. In doubt the language model is asked, once."""
        if self.verdict is None and not self.is_sure:
            # The likelier the classifier finds it, the less sure the language model need be.
            least = _YES - max(self.likelihood - _WEAK, 0.0)
            self.verdict = await self.judge(
                f"Does the person want the robot to {self.does}?", least
            )
        return self.is_sure or bool(self.verdict)

    async def judge(self, question: str, least: float = _YES) -> bool:
        """Put a yes-or-no question about "the person" and these words to the language model."""
        odds = await self.model.choose(prompts()["asked"], f'Said: "{self.words}"\n{question}')
        return odds["yes"] >= least


async def agreed(request: Request) -> bool | None:
    """For `Turn.ask`: a plain yes or no. Anything longer is no answer."""
    if len(request.words.split()) > _SHORT:
        return None
    return False if _REFUSES.search(request.words) else bool(_AGREES.match(request.words)) or None
