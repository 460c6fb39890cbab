"""The recogniser alone: its word errors, its doubts, and names that he has been taught."""

from __future__ import annotations

import argparse
import statistics
import time

from rocky_audio.listener.endings import words_of
from rocky_audio.listener.settings import ListenerSettings
from rocky_benchmarks.hearing.rig import open_models
from rocky_benchmarks.hearing.speechocean import sentences
from rocky_benchmarks.latency import report
from rocky_benchmarks.latency.word_errors import word_error_rate

_HOUSEHOLD = ("Niamh", "Maya", "Siobhan", "Miso", "Tariq")  # never said in the corpus


def measure_words(options: argparse.Namespace) -> None:
    said, models = sentences(options.folder, tuning=options.tuning), open_models(options.stt)
    for group, ages in (("children under ten", range(10)), ("adults", range(18, 100))):
        texts, heard, doubted, times = [], [], [], []
        for sentence in [each for each in said if each.age in ages][: options.clips]:
            samples, began = sentence.samples(), time.process_time()
            words = models.recogniser.transcribe(samples, "")
            times.append(time.process_time() - began)
            texts.append(sentence.text)
            heard.append(words.text)
            if words.confidence < ListenerSettings().ask_again_below:
                doubted.append(word_error_rate([sentence.text], [words.text]))
            if options.verbose:
                print(f"{words.confidence:.2f} {sentence.text} -> {words.text}")
        print(
            f"{group}: word errors {word_error_rate(texts, heard):.0%}, {heard.count('')} unheard, "
            f"CPU p50 {report.milliseconds(times, 50)}; asks again for {len(doubted)} of "
            f"{len(texts)}, whose word errors are {statistics.fmean(doubted or [0]):.0%}"
        )


def measure_names(options: argparse.Namespace) -> None:
    said, models = sentences(options.folder, tuning=options.tuning), open_models(options.stt)
    for taught in (False, True):
        right, invented, times = [], 0, []
        for sentence in [each for each in said if each.name][: options.clips]:
            models.expect("Rocky", (*_HOUSEHOLD, sentence.name) if taught else ())
            samples, began = sentence.samples(), time.process_time()
            text = models.known.respelt(models.recogniser.transcribe(samples, "").text)
            times.append(time.process_time() - began)
            right.append(sentence.name.lower() in words_of(text))
            invented += any(name in text for name in _HOUSEHOLD)
            if options.verbose:
                print(f"{sentence.text} -> {text}")
        print(
            f"{'taught' if taught else 'untaught'}: {report.share(right)} spelt right, {invented} "
            f"with a name that was not said, CPU p50 {report.milliseconds(times, 50)}"
        )
