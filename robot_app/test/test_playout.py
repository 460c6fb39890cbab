"""The PC's feed and the app's playout, joined by a link that is stepped one frame at a time."""

from collections import deque

import numpy as np
import pytest

from rocky_app.playout import Playout
from rocky_audio.audio_io.devices.speaker_feed import SpeakerFeed
from rocky_audio.audio_io.mixer import Playback
from rocky_audio.audio_io.playback_reports import PlaybackReports
from rocky_link.audio_stream import SILENCE
from rocky_link.messages import CARD_FRAMES, FRAME, FRAME_SECONDS

DELAY = 2  # frames each way
WORDS = list(range(1, 41))


class Link:
    """Each frame is one steady level, by which it is known at the speaker."""

    def __init__(self, levels):
        self.lost = lambda speak: False
        self.sounded, self.reported = [], []
        self._levels, self._reports = deque(levels), PlaybackReports()
        self.feed, self.playout = SpeakerFeed(self._render), Playout()
        self._out, self._back = deque([[]] * DELAY), deque([0] * DELAY)
        self._card = deque([SILENCE] * CARD_FRAMES)

    def run(self, ticks):
        for _ in range(ticks):
            self._out.append([s for s in self.feed.tick(listening=True) if not self.lost(s)])
            for speak in self._out.popleft():
                self.playout.accept(speak)
            self._card.append(self.playout.render())
            self.sounded.append(round(np.frombuffer(self._card.popleft(), "<i2")[0] / 500))
            self._back.append(self.playout.played)
            self.feed.confirm(self._back.popleft())
        return self

    def _render(self):
        level = self._levels.popleft() if self._levels else 0
        latency = self.feed.frames_behind * FRAME_SECONDS
        if played := self._reports.advance(Playback(clause=level), latency):
            self.reported.append((played.clause, played.clause in [0, *self.sounded]))
        return np.full(FRAME, 500 * level, "<i2").tobytes()


def test_a_sound_is_delayed_by_the_link_and_the_card_alone():
    assert Link(WORDS).run(45).sounded == [0] * (DELAY + CARD_FRAMES) + WORDS


def test_lost_packets_leave_no_hole():
    link = Link(WORDS)
    link.lost = lambda speak: speak.frame and speak.frame.number % 4 == 0
    assert link.run(45).sounded[5:] == WORDS


@pytest.mark.parametrize("pause", [0, 3, 30])
def test_nothing_is_reported_before_it_has_left_the_speaker(pause):
    link = Link([0] * 4 + WORDS[:20] + [0] * pause + WORDS[20:]).run(120)
    assert [level for level, _ in link.reported if level][-1] == WORDS[-1]
    assert all(had_sounded for _, had_sounded in link.reported)


def test_he_waits_while_the_link_is_stalled_and_then_goes_on():
    link = Link(WORDS * 3).run(10)
    link.lost = lambda speak: True
    link.run(200)
    assert max(level for level, _ in link.reported) <= max(link.sounded)
    link.lost = lambda speak: False
    assert link.run(200).sounded.count(WORDS[-1]) == 3


def test_a_flush_drops_what_a_stall_has_piled_up():
    playout, feed = Playout(), SpeakerFeed(lambda: b"\1" * len(SILENCE))
    piled = [speak for _ in range(15) for speak in feed.tick(listening=True)]
    feed.flush()
    for speak in [*piled, *feed.tick(listening=True)]:
        playout.accept(speak)
    assert [playout.render() == SILENCE for _ in range(3)] == [False, True, True]


@pytest.mark.parametrize(
    ("before", "now", "flushes"),
    [
        (Playback(1, speaking=True), Playback(1, speaking=True, paused=True), True),
        (Playback(1, speaking=True), Playback(), True),
        (Playback(1, speaking=True), Playback(1, finished=True), False),
        (Playback(1, speaking=True, finished=True), Playback(), False),
        (Playback(speaking=True), Playback(), False),
    ],
)
def test_only_an_interruption_flushes(before, now, flushes):
    reports = PlaybackReports()
    reports.advance(before, 0.1)
    assert reports.cuts_short(now) is flushes


def test_every_digit_has_a_clip():
    playout = Playout()
    playout.say("code_is", *"0123456789", "again", "cannot_reach", "not_paired")
    assert sum(playout.render() != SILENCE for _ in range(2000)) * FRAME_SECONDS > 10


def test_a_code_cuts_another_line_short_but_never_itself():
    def rendered(playout, frames):
        return [playout.render() for _ in range(frames)]

    alone, busy = Playout(), Playout()
    alone.say("code_is", "7")
    busy.say("not_paired")
    rendered(busy, 10)
    for _ in range(3):
        busy.say("code_is", "7", interrupting=True)
        assert rendered(busy, 10) == rendered(alone, 10)
