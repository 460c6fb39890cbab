"""Decisions on words alone, measured on what real meetings and scripts say."""

from __future__ import annotations

import argparse
import re
import statistics

from rocky_audio.listener.asides import is_backchannel
from rocky_benchmarks.hearing.rig import open_detector
from rocky_benchmarks.latency import report
from rocky_brain.attention.screening import Screening
from rocky_common.errors import RockyError

_REJECTIONS = ("ar", "arp", "nd", "ng")  # MRDA's tags for no, partly no, and their softer forms
_LINE = re.compile(r"^[\w' ]{2,30}: *(.+)", re.MULTILINE)
_DIRECTION = re.compile(r"\[.*?\]|\(.*?\)")
_SECONDS_A_WORD = 0.5  # pauses included


def measure_backchannels(options: argparse.Namespace) -> None:
    file = options.folder / "mrda_data" / f"{'train' if options.tuning else 'test'}_set.txt"
    if not file.is_file():
        raise RockyError(f"{options.folder} is not a checkout of MRDA-Corpus: it lacks {file.name}")
    rows = [line.split("|") for line in file.read_text().splitlines()]
    murmurs = [text for _, text, basic, _, _ in rows if basic == "B"]
    print(f"{report.share(map(is_backchannel, murmurs))} backchannels let him go on")
    for kind, texts in (
        ("questions", [text for _, text, basic, _, _ in rows if basic == "Q"]),
        ("objections", [text for _, text, _, _, full in rows if full in _REJECTIONS]),
    ):
        print(f"{report.share(not is_backchannel(text) for text in texts)} {kind} stop him")


def measure_drama(options: argparse.Namespace) -> None:
    """Each file is an episode, heard perfectly and at one loudness."""
    detector, alarms, halts, now = open_detector(), [], 0, 0.0
    for file in sorted(options.folder.glob("*.txt")):
        lines = _LINE.findall(_DIRECTION.sub("", file.read_text(errors="replace")))
        screening = Screening(detector, "Rocky", lambda: now)  # noqa: B023 - read within this pass
        alarms.append(0)
        for text in (each for line in lines for each in re.split(r"(?<=[.!?])\s+", line)):
            now += _SECONDS_A_WORD * len(text.split())
            halts += screening.says_stop(text, stands_out=False)
            if screening.needs_help(text, stands_out=False):
                alarms[-1] += 1
                print(f"{file.name}: {text}")
    if not now:
        raise RockyError(f"{options.folder} holds no .txt file with lines such as NAME: words")
    print(
        f"{len(alarms)} episodes, {now / 3600:.1f} hours of talk: {statistics.fmean(alarms):.1f} "
        f"alarms an episode, at most {max(alarms)}; {halts} stop words"
    )
