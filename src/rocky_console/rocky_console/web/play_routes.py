"""Talking to Rocky, and playing with him."""

from builtin_interfaces.msg import Duration
from fastapi import APIRouter
from geometry_msgs.msg import Vector3

from rocky_common.errors import RockyError
from rocky_common.live_turn import CueKind
from rocky_common.names import body, memory, sound, turn
from rocky_console.graph_link import GraphLink
from rocky_console.web.fields import Number, Switch, Text

_GLANCE = Duration(sec=3)


def router(link: GraphLink) -> APIRouter:
    routes = APIRouter()

    @routes.post("/converse")
    def converse(text: Text) -> None:
        """The reply reaches every page as events, like that of a spoken turn."""
        if not text.strip():
            raise RockyError("the text is empty")
        link.start(turn.CONVERSE, text=text)

    @routes.post("/hush")
    def hush() -> None:
        link.call(turn.HUSH)

    @routes.post("/mute")
    def mute(on: Switch) -> None:
        link.call(sound.MUTE, data=on)

    @routes.post("/emote")
    def emote(name: Text) -> None:
        link.perform(body.EMOTE, name=name)

    @routes.post("/chord")
    def chord(name: Text) -> None:
        link.publish(turn.CUES, kind=CueKind.CHORD, name=name)

    @routes.post("/gaze")
    def gaze(x: Number, y: Number, z: Number) -> None:
        request = {"source": body.GAZE.type.REQUEST, "direction": Vector3(x=x, y=y, z=z)}
        link.publish(body.GAZE, body.BASE_FRAME, hold=_GLANCE, **request)

    @routes.post("/watch")
    def watch(on: Switch) -> None:
        link.call(memory.WATCH, data=on)

    @routes.post("/stop")
    def stop(on: Switch) -> None:
        link.call(body.STOP, data=on)

    return routes
