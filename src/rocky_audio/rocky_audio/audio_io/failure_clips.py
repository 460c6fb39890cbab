"""Decides when audio_io must say by itself that something has failed, since no other node can."""

from __future__ import annotations

import math
from collections.abc import Callable

from rocky_audio.audio_io.floor import NOT_THOUGHT_ABOUT, PATIENCE, Floor, Unanswered
from rocky_audio.audio_io.mixer import Mixer
from rocky_common.roll_call import RollCall

OUT_OF_REACH = Unanswered("PC", "cannot_reach", "signal_lost")
_ON_THE_PC = ("listener", "conversation", "voice")
_CUT_OFF_AFTER = 2.5  # s without a report from any of them
_GIVEN_UP_AFTER = 5.0  # s frozen: the lease in the DDS profile, less one announcement
_PAUSE = 0.8  # s of silence for which he waits when he knows that no answer will come
_REPEAT_AFTER = 8.0  # s; meanwhile the chord is enough, or he would nag a talking room


class FailureClips:
    def __init__(
        self, floor: Floor, mixer: Mixer, roll: RollCall, clock: Callable[[], float], *, apart: bool
    ) -> None:
        """`apart` says that the rest of him runs on another host."""
        self._floor, self._mixer, self._roll, self._clock = floor, mixer, roll, clock
        self._apart = apart
        self._states_sent = 0
        self._forgotten = False
        self._announced: tuple[int | None, int] | None = None
        self._last_turn = 0
        self._quiet_until = 0.0
        self._looked = clock()

    @property
    def cut_off(self) -> bool:
        return self._apart and min(map(self._roll.silence, _ON_THE_PC)) >= _CUT_OFF_AFTER

    @property
    def all_there(self) -> bool:
        return max(map(self._roll.silence, _ON_THE_PC)) < _CUT_OFF_AFTER

    @property
    def already_announced(self) -> bool:
        """Nothing was said or begun since the last clip, so a node's own clip would repeat it."""
        return self._announced == self._attempt

    @property
    def _attempt(self) -> tuple[int | None, int]:
        return self._floor.burst, self._last_turn

    def follow(self, turn_id: int, sequence_number: int) -> None:
        """Call it before the mixer follows. A restarted conversation counts from 1 again."""
        restarted = sequence_number <= self._states_sent and turn_id != self._last_turn
        self._forgotten |= restarted and self._mixer.owes_reply
        self._states_sent = sequence_number
        self._last_turn = turn_id or self._last_turn

    def due(self) -> Unanswered | None:
        # If DDS gave this node up, chunks are missing. The conversation reports a broken turn.
        looked, self._looked = self._looked, self._clock()
        if self._looked - looked > _GIVEN_UP_AFTER:
            self._mixer.abandon_reply(once_dry=False)
        reason = self._floor.give_up(_PAUSE if self.cut_off else PATIENCE)
        # What has arrived of a reply is played first, in case the rest still comes.
        gone = PATIENCE <= self._roll.silence("conversation") < math.inf
        if (gone and self._mixer.abandon_reply(once_dry=True)) or self._forgotten:
            reason, self._forgotten = NOT_THOUGHT_ABOUT, False
        if reason is None:
            return None
        self._announced = self._attempt
        if not self.cut_off:
            return reason
        if self._clock() < self._quiet_until:
            return Unanswered(OUT_OF_REACH.node, "", OUT_OF_REACH.chord)
        self._quiet_until = self._clock() + _REPEAT_AFTER
        return OUT_OF_REACH
