"""Talking to Rocky, and playing with him."""

import contextlib
from collections.abc import Iterator

from builtin_interfaces.msg import Duration
from fastapi import APIRouter
from geometry_msgs.msg import Vector3

from rocky_common.errors import ErrorCode, RockyError
from rocky_common.live_turn import CueKind
from rocky_common.names import attention, body, memory, skills, sound, turn
from rocky_console.graph_link import GraphLink
from rocky_console.web.fields import Id, Number, Switch, Text

_GLANCE = Duration(sec=3)
_ATTENTION_LASTS = 15.0  # s
_VOICE_SAMPLE = "Hello. This is how I sound. Do you like it?"


def router(link: GraphLink) -> APIRouter:
    routes = APIRouter()

    @routes.post("/converse")
    def converse(text: Text, speaker: Text = "") -> None:
        with _outcome_in_transcript():
            link.perform("conversation", turn.CONVERSE, text=text, speaker=speaker)

    @routes.post("/try_voice")
    def try_voice() -> None:
        with _outcome_in_transcript():
            link.perform("conversation", turn.SAY, text=_VOICE_SAMPLE)

    @routes.post("/hush")
    def hush() -> None:
        """What the spoken "stop" does. The cue also ends a failure clip, a move and a lesson."""
        link.publish(turn.CUES, kind=CueKind.HALT)
        link.call("conversation", turn.HUSH)

    @routes.post("/stop")
    def stop(on: Switch) -> None:
        link.call("motion", body.STOP, data=on)

    @routes.post("/mute")
    def mute(on: Switch) -> None:
        link.call("audio_io", sound.MUTE, data=on)

    @routes.post("/attend")
    def attend() -> None:
        link.call("listener", attention.SET_ATTENTION, duration=_ATTENTION_LASTS)

    @routes.post("/emote")
    def emote(name: Text) -> None:
        link.perform("motion", body.EMOTE, name=name)

    @routes.post("/chord")
    def chord(name: Text) -> None:
        link.publish(turn.CUES, kind=CueKind.CHORD, name=name)

    @routes.post("/gaze")
    def gaze(x: Number, y: Number, z: Number) -> None:
        request = {"source": body.GAZE.type.REQUEST, "direction": Vector3(x=x, y=y, z=z)}
        link.publish(body.GAZE, body.BASE_FRAME, hold=_GLANCE, **request)

    @routes.post("/watch")
    def watch(on: Switch) -> None:
        link.call("conversation", memory.WATCH, data=on)

    @routes.delete("/reminders/{number}")
    def cancel_reminder(number: Id) -> None:
        link.call("conversation", skills.CANCEL_REMINDER, id=number)

    return routes


@contextlib.contextmanager
def _outcome_in_transcript() -> Iterator[None]:
    """Every page sees how a turn ended. Only one that was refused or lost is the sender's error."""
    try:
        yield
    except RockyError as error:
        if error.code in (ErrorCode.INVALID_REQUEST, ErrorCode.UNAVAILABLE):
            raise
