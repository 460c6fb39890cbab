"""listen:=addressed on real voices: what he answers, and what he leaves alone."""

from __future__ import annotations

import argparse
import itertools
import random
import time
from collections.abc import Iterator

import numpy as np

from rocky_audio import pcm
from rocky_audio.listener.endings import words_of
from rocky_audio.pcm import Samples
from rocky_benchmarks.hearing.rig import Rig, open_detector, open_models
from rocky_benchmarks.hearing.speechocean import Sentence, sentences
from rocky_benchmarks.latency import clips, report
from rocky_benchmarks.latency.word_errors import word_error_rate

_DOWN = np.float32(10 ** (-12 / 20))  # the second voice
_AFTER = 3.0  # s of listening after a sentence
_NAMES = ("Rocky", "Pip")
_CALLS = ("{name}, {line}", "Hey {name}. {line}", "{bare}, {name}{stop}")


def measure_calls(options: argparse.Namespace) -> None:
    """Nobody in the corpus says Rocky, so he takes the name that is in each sentence."""
    said = sentences(options.folder, tuning=options.tuning)
    named = [(e.name, e.text, e.samples()) for e in [e for e in said if e.name][: options.clips]]
    others = [each for each in said if not each.name and each.age > 15]
    models, detector = open_models(options.stt), open_detector()
    groups = {"people": named, "Piper": list(itertools.islice(_read_calls(), options.clips // 2))}
    for (group, calls), over in itertools.product(groups.items(), (False, True)):
        chance, talk = random.Random(1), itertools.cycle(others)
        answered, mixed, texts, heard = [], [], [], []
        for name, text, call in calls:
            models.expect(name, ())
            lead = pcm.silence(chance.uniform(0.5, 4) if over else 0.5)
            room, second = np.concatenate([lead, call, pcm.silence(_AFTER)]), ""
            if over:
                voice, second = _talk(talk, len(room) / pcm.RATE, chance)
                room += _DOWN * voice
            room = np.concatenate([room, pcm.silence(_AFTER)])
            words = " ".join(Rig(models, detector).play(room))
            answered.append(bool(words))
            if words:
                texts.append(text)
                heard.append(words)
                mixed.append(bool(_pairs(words) & _pairs(second) - _pairs(text)))
            if options.verbose:
                print(f"{text} -> {words}", "| MIXED WITH " + second if words and mixed[-1] else "")
        print(
            f"{group}, {'over a second voice' if over else 'in quiet'}: {report.share(answered)} "
            f"answered, {sum(mixed)} with its words, "
            f"word errors {word_error_rate(texts, heard):.0%}"
        )


def measure_follow_ups(options: argparse.Namespace) -> None:
    said = sentences(options.folder, tuning=options.tuning)
    models, detector = open_models(options.stt), open_detector()
    answered: dict[str, list[bool]] = {"the caller": [], "someone else, as loud": []}
    for first, stranger in itertools.islice(itertools.pairwise(said), options.clips // 2):
        again = next(e for e in said if e.speaker == first.speaker and e is not first)
        for who, second in zip(answered, (again, stranger), strict=True):
            rig = Rig(models, detector)
            rig.listener.attention.request(0, 2.0)  # as if he had been called
            if rig.play(np.concatenate([pcm.silence(0.5), first.samples(), pcm.silence(_AFTER)])):
                words = rig.play(np.concatenate([second.samples(), pcm.silence(_AFTER)]))
                answered[who].append(bool(words))
    for who, outcomes in answered.items():
        print(f"{who}: {report.share(outcomes)} answered")


def measure_overheard(options: argparse.Namespace) -> None:
    said = itertools.cycle(sentences(options.folder, tuning=options.tuning))
    talk, _ = _talk(said, 60 * options.minutes, random.Random(1))
    rig = Rig(open_models(options.stt), open_detector())
    began = time.process_time()
    replies = rig.play(talk)
    load = (time.process_time() - began) / rig.now
    worded = sum(bool(each.text) for each in rig.announced)
    print(f"in {options.minutes:g} minutes: {len(replies)} replies {replies}, {rig.halts} halts")
    print(f"{worded} messages held any of its words; it took {load:.0%} of a core")


def _talk(said: Iterator[Sentence], seconds: float, chance: random.Random) -> tuple[Samples, str]:
    """One sentence after another for that long, and their words."""
    parts: list[Samples] = []
    texts, length = [], round(seconds * pcm.RATE)
    while sum(map(len, parts)) < length:
        sentence = next(said)
        parts += [sentence.samples(), pcm.silence(chance.uniform(0, 0.3))]
        texts.append(sentence.text)
    return np.concatenate(parts)[:length], " ".join(texts)


def _read_calls() -> Iterator[tuple[str, str, Samples]]:
    """His name first or last, in Piper's voices."""
    for at, line in enumerate(clips.lines()):
        name, voice = _NAMES[at % 2], clips.VOICES[at // 3 % 3]
        text = _CALLS[at % 3].format(name=name, line=line, bare=line[:-1], stop=line[-1])
        if "Rocky" not in line:
            samples = clips.read_aloud(text, voice).samples
            yield name, text, samples * np.float32(0.06 / pcm.level(samples))


def _pairs(text: str) -> set[tuple[str, str]]:
    return set(itertools.pairwise(words_of(text)))
