"""Rocky alone: the graph's own delay, interruptions, and his echo."""

from __future__ import annotations

import argparse
import contextlib
import json
import random
import tempfile
import time
from collections.abc import Iterator

import httpx
import numpy as np

from rocky_audio import pcm
from rocky_audio.voice.scripted import hums
from rocky_benchmarks.latency import clips, report, rocky_agent
from rocky_benchmarks.latency.clips import Clip
from rocky_benchmarks.latency.exchange import Played, times_above
from rocky_benchmarks.latency.rocky_agent import RockyAgent
from rocky_benchmarks.latency.room import Room
from rocky_bringup.running_graph import running_graph
from rocky_cli.commands.launching import parse_arguments
from rocky_client.microphone import joined
from rocky_common.live_turn import Phase
from rocky_common.names import sound, turn

_DOOMED, _ANSWER = "doomed", "answer"  # words that the scripted voice hums at different pitches
_PROMPT = 0.15  # s
_SPEECH = (
    "On Erid the air is hot and heavy, and nobody has ever seen a star. We build with xenonite, "
    "we count in sixes, and when one of us sleeps, a friend stays close by and keeps watch. "
    "Earth is a very strange place, and Rocky has many questions about it."
)


def measure_overhead(options: argparse.Namespace) -> None:
    said = clips.conversation(options.recordings, options.clips)
    with running_graph(models="scripted"), rocky_agent.connected() as rocky:
        run = [rocky.exchange(clip, to_the_end=False) for clip in said]
    # The wait for a first silence is the detector's, not the graph's.
    added = [sum(e.stages.values()) - e.stages["end_of_speech"] for e in run]
    print(f"from the first silence to the first sample played, over {len(run)} turns:")
    print(f"  p50 {report.milliseconds(added, 50)}, p95 {report.milliseconds(added, 95)}")


def measure_interruptions(options: argparse.Namespace) -> None:
    chance = random.Random(1)
    stop = clips.read_aloud("No, stop.")
    leaks, delays = 0, []
    with _without_lines_of_his_own() as rocky:
        url = rocky.client.wait(lambda: rocky.client.health.get("conversation"), "the model")
        rules = [
            {"when": "go on", "say": f"{_DOOMED} {_DOOMED}, " * 20, "token_seconds": 0.02},
            {"say": f"{_ANSWER}."},
        ]
        httpx.put(f"{url.values['ollama_url']}/script", json=rules, trust_env=False)
        for _ in range(options.clips):
            rocky.voice.take()
            rocky.records.clear()
            goal = rocky.client.send(turn.CONVERSE, text="go on")
            rocky.wait_for(Phase.SPEAKING)
            time.sleep(chance.uniform(0, 0.3))
            onset = _interrupt(rocky, stop)
            goal.result()
            cancelled = time.time()
            rocky.wait_for(Phase.SPEAKING, Phase.LISTENING)
            time.sleep(0.1)  # a chunk of the cancelled turn would be played by now
            rocky.client.call(turn.HUSH)
            rocky.wait_for(Phase.LISTENING)
            voice = rocky.voice.take()
            doomed = [frame for frame in voice if hums(frame.samples, _DOOMED)]
            leaks += any(frame.at > cancelled for frame in doomed)
            delays.append(_silenced(doomed, onset, cancelled))
            if options.verbose:
                print(leaks, f"{delays[-1]:.3f}", [record.spoken for record in rocky.records])
    print(f"{leaks} of {options.clips} cancelled turns were heard afterwards")
    _print_delays(delays)


def measure_echo(options: argparse.Namespace) -> None:
    arguments = parse_arguments(options.arguments)
    interruptions = clips.conversation(options.recordings, options.clips)
    with running_graph(None, **arguments), rocky_agent.connected() as rocky:
        room = Room()
        rocky.client.node.subscribe(sound.SPEAKER_AUDIO, lambda m: room.play(joined([m])))
        rocky.microphone.background = room.listen
        activity = rocky.client.collect(sound.VOICE_ACTIVITY)
        until = time.monotonic() + 60 * options.minutes
        while time.monotonic() < until:
            rocky.client.send(turn.SAY, text=_SPEECH).result()
            rocky.wait_for(Phase.LISTENING)
        turns = sum(bool(record.heard) for record in rocky.records)
        hesitations = len({each.burst for each in activity})
        print(
            f"in {options.minutes:g} minutes of his own echo: {turns} turns, {hesitations} pauses"
        )

        chance = random.Random(1)
        delays, stopped = [], []
        for clip in interruptions:
            rocky.voice.take()
            goal = rocky.client.send(turn.SAY, text=_SPEECH)
            rocky.wait_for(Phase.SPEAKING)
            time.sleep(chance.uniform(0.5, 2))
            onset = _interrupt(rocky, clip)
            stopped.append(bool(goal.result().error))
            delays.append(_silenced(rocky.voice.take(), onset, onset + np.ptp(clip.voiced)))
            rocky.wait_for(Phase.THINKING, Phase.SPEAKING, Phase.LISTENING)
            rocky.client.call(turn.HUSH)
    print(f"{report.share(stopped)} interruptions stopped him")
    _print_delays(delays)


@contextlib.contextmanager
def _without_lines_of_his_own() -> Iterator[RockyAgent]:
    """A scripted graph that hums only the model's words, since another could share their pitch."""
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as file:
        plain = {"curiosity_every": 0, "naivety_guard": False, "drop_repeats": False}
        json.dump({"conversation": {"ros__parameters": plain}}, file)
        file.flush()
        with (
            running_graph(models="scripted", params_file=file.name),
            rocky_agent.connected() as rocky,
        ):
            yield rocky


def _interrupt(rocky: RockyAgent, clip: Clip) -> float:
    """Say the clip, and return when its first voiced sample was spoken."""
    said = rocky.microphone.play(clip.samples)
    said.done.wait()
    return said.began + clip.voiced[0]


def _silenced(voice: list[Played], onset: float, until: float) -> float:
    """Seconds from `onset` to the last sample within 20 dB of the voice's level before it."""
    before = np.concatenate([pcm.silence(0), *(f.samples for f in voice if f.at < onset)])
    times = times_above(voice, max(pcm.level(before), 0.05) / 10)
    return float(times[times < until].max(initial=onset) - onset)


def _print_delays(delays: list[float]) -> None:
    ranks = ", ".join(f"p{rank} {report.milliseconds(delays, rank)}" for rank in (50, 95, 100))
    print(f"from an interruption's onset until his voice is 20 dB down: {ranks}")
    prompt = report.share(delay <= _PROMPT for delay in delays)
    print(f"{prompt} within {1000 * _PROMPT:.0f} ms; the first took {1000 * delays[0]:.0f} ms")
