"""Turns "I love it" into "Rocky love it".

A model that is asked to write so itself falls into loops, and loses track of who is who.
"""

from __future__ import annotations

import re

_FORMS = {
    "i am": "{} is",
    "i'm": "{} is",
    "am i": "is {}",
    "i do not": "{} not",
    "i don't": "{} not",
    "i've": "{} have",
    "i'll": "{} will",
    "i'd": "{} would",
    "i": "{}",
    "me": "{}",
    "myself": "{}",
    "my": "{}'s",
}
_LISTENER = {"my": "your", "our": "your", "we": "you", "we've": "you have", "we're": "you are"}
_FIRST_PERSON = re.compile(
    r"[\"“”]|\b(?!my (?:(?:\w+ )?friend|goodness)\b)"
    rf"(?:{'|'.join(_FORMS | _LISTENER)})\b(?!['-]|\.\w)",
    re.IGNORECASE | re.ASCII,
)


class ThirdPerson:
    """One for each reply. What someone in a story says, between quotation marks, is left alone."""

    def __init__(
        self, name: str, *, about_listener: bool = False, is_his_speech: bool = True
    ) -> None:
        """In an answer `about_listener`, "my dad" and "our cat" are slips, copied from a fact.

        Only in his own speech is "I am Rocky" left alone, and a second "Rocky's" dropped.
        """
        self._name, self._forms = name, _FORMS | (_LISTENER if about_listener else {})
        self._is_his_speech = is_his_speech
        self._quoting = False

    def __call__(self, clause: str) -> str:
        introduces = self._is_his_speech and bool(
            re.search(rf"(?:\bam|'m|\bis|\bme) {re.escape(self._name)}\b", clause)
        )

        def changed(found: re.Match[str]) -> str:
            if found[0] in '"“”':
                self._quoting = not self._quoting
            elif found[0].casefold() in self._forms and not (self._quoting or introduces):
                text = self._forms[found[0].casefold()].format(self._name)
                return text[0].upper() + text[1:] if found[0][0].isupper() else text
            return found[0]

        reworded = _FIRST_PERSON.sub(changed, clause.replace("’", "'"))
        if clause.endswith((".", "!", "?")):  # past the answer, "we" may be he and his people
            self._forms = _FORMS | {"my": self._forms["my"]}
        if not self._is_his_speech:
            return reworded
        before, name, after = reworded.partition(self._name)
        return before + name + after.replace(f"{self._name}'s ", "")  # "Rocky miss home"
