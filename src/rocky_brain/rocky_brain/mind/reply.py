"""One reply on its way from the model to the voice: guarded, and given its ending."""

from __future__ import annotations

from rocky_brain.character.curiosity import Closing
from rocky_brain.character.persona import Persona
from rocky_brain.learning import english
from rocky_brain.memory import text as wording
from rocky_brain.memory.facts import Fact
from rocky_brain.mind.recall import Recollection
from rocky_brain.naivety.guard import Guard, Verdict
from rocky_brain.speech.piece import Piece
from rocky_brain.speech.repeats import Repeats
from rocky_brain.speech.script import Script


class Reply:
    def __init__(
        self,
        persona: Persona,
        first_words: int,
        recollection: Recollection,
        guard: Guard | None,
        closing: Closing | None,
        repeats: Repeats | None = None,
    ) -> None:
        self._persona = persona
        self._script = Script(persona.tics, persona.tags, first_words, persona.most_words)
        self._recollection = recollection
        self._guard = guard
        self._closing = closing
        self._repeats = repeats
        self._repeated = False
        self._sentence = ""  # as far as it has been written
        self._held: list[Piece] = []  # the end of it, not yet let through
        self._stopped = False
        self.said: list[str] = []
        self.held_back = False
        self.answered = False  # in his own words, before the model's
        #: The closing question that was added, and its words.
        self.asked: tuple[Closing, str] | None = None

    @property
    def complete(self) -> bool:
        """Nothing more that the model writes would be spoken."""
        return self._stopped or self._script.complete

    @property
    def doubts(self) -> list[str]:
        return self._guard.doubts if self._guard else []

    def answer(self) -> list[Piece]:
        """Begin with what memory says to the question, if one was put to it."""
        lines, recalled = self._persona.lines, self._recollection
        self.answered = recalled.quizzed
        if not recalled.quizzed:
            return []
        if recalled.untaught:
            return self.say(lines.not_known.replace("{subject}", recalled.subject or "that"))
        first = "{fact}." if recalled.sure else lines.reminder
        rest = [lines.also] * (len(recalled.facts) if recalled.listing else 1)
        pairs = zip((first, *rest), recalled.facts, strict=False)
        return [piece for line, fact in pairs for piece in self._remind(line, fact)]

    def feed(self, text: str) -> list[Piece]:
        return [out for piece in self._script.feed(text) for out in self._pass(piece)]

    def finish(self) -> list[Piece]:
        """The rest of the model's words, and what they leave to be said. Empty if it wrote none."""
        pieces = [out for each in self._script.feed("", last=True) for out in self._pass(each)]
        if self._held:
            pieces += self._pass(Piece(""), last=True)
        if not (self._script.words or self.answered):
            return pieces
        lines, recalled = self._persona.lines, self._recollection
        fell_short = (self.held_back or recalled.sure) and not self._has_answered()
        if recalled.quizzed and recalled.facts and fell_short:
            pieces += self._remind(lines.reminder, recalled.facts[0])
        elif self.held_back and not self._has_asked():
            if self.said and not self._is_between_sentences():
                pieces += self.say(lines.caught_guessing)
            else:
                pieces += self.say(lines.untaught if recalled.untaught else lines.go_on)
        if self._closing and not self._has_asked():
            closing = self.say(self._closing.text)
            self.asked = self._closing, " ".join(piece.text for piece in closing)
            pieces += closing
        return pieces

    def say(self, line: str) -> list[Piece]:
        """Words of his own, which need no guard. They are all there, so no clause is cut short."""
        persona = self._persona
        pieces = Script(persona.tics, persona.tags, 8, 1000).feed(line, last=True)
        self.said += [piece.text for piece in pieces if piece.text]
        return pieces

    def end_with(self, line: str) -> list[Piece]:
        """These words are the end of the reply, in place of anything more from the model."""
        self._stopped, self._held, self._closing = True, [], None
        self._recollection = Recollection()
        return self.say(line)

    def _remind(self, line: str, fact: Fact) -> list[Piece]:
        line = self._persona.lines.fuzzy if fact.fuzzy else line
        return self.say(line.replace("{fact}", english.as_told_back(fact.text)))

    def _pass(self, piece: Piece, *, last: bool = False) -> list[Piece]:
        if self._stopped:
            return []
        self._held.append(piece)
        self._sentence = f"{self._sentence} {piece.text}".strip()
        ended = last or piece.ends_sentence
        verdict = self._guard.check(self._sentence, ended=ended) if self._guard else Verdict.SPEAK
        # His stored question takes the place of the model's, which is known only by its end.
        spare = self._closing and self._is_between_sentences()
        if verdict is Verdict.LEAK or (spare and self._sentence.endswith("?")):
            self._stopped, self._held = True, []
            self.held_back = verdict is Verdict.LEAK
            return []
        if self._is_stale(ended=ended):
            if ended:  # a second one is a loop, which would go on in silence
                self._stopped, self._repeated = self._repeated, True
                self._held, self._sentence = [], ""
            return []
        # While his own answer plays there is time to see a whole sentence, and not to break off.
        if verdict is Verdict.WAIT or ((spare or self.answered) and not ended):
            return []
        passed, self._held = self._held, []
        self._sentence = "" if ended else self._sentence
        self.said += [each.text for each in passed if each.text]
        return [each for each in passed if each.text or each.tags]

    def _is_stale(self, *, ended: bool) -> bool:
        """The sentence, none of it out yet, is one that he has just said, or may become one."""
        if not (self._repeats and self._sentence and self._is_between_sentences()):
            return False
        return self._repeats.has(self._sentence, " ".join(self.said), ended=ended)

    def _is_between_sentences(self) -> bool:
        return bool(self.said) and Piece(self.said[-1]).ends_sentence

    def _has_asked(self) -> bool:
        return bool(self.said) and self.said[-1].endswith("?")

    def _has_answered(self) -> bool:
        """Whether he has said most of what some recalled fact adds to the question."""
        said = wording.stems(" ".join(self.said))
        for fact in self._recollection.facts:
            values = wording.stems(" ".join(english.values(fact.text)))
            news = english.gist(fact.text) - wording.stems(self._recollection.question)
            if values & news <= said and 3 * len(news & said) >= 2 * len(news):
                return True
        return False
