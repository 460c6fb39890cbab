"""The link node: the PC's one connection to the robot app."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass
from typing import Any

from rocky_bridge import pairing
from rocky_bridge.relay import LONGEST_STOP, Relay, State
from rocky_common.daemon_address import DaemonAddress
from rocky_common.errors import RockyError, error_fields
from rocky_common.names import link
from rocky_common.node import RockyNode, run
from rocky_common.parameters import parameter
from rocky_interfaces.msg import LinkState
from rocky_interfaces.srv import PairRobot, UnpairRobot


@dataclass(frozen=True)
class LinkSettings:
    robot_host: str = parameter("", "the robot app's app://HOST:PORT", from_launch=True)


class LinkNode(RockyNode):
    def __init__(self) -> None:
        super().__init__("link")
        self._app = DaemonAddress.parse(self.declare(LinkSettings).robot_host).app
        self._states = self.publisher(link.LINK_STATE)
        self.serve(link.PAIR, self._pair)
        self.serve(link.UNPAIR, self._unpair)
        self._report(State.SEARCHING, "")
        relay = Relay(self._app, self._report)
        relaying = self.start_thread(lambda: asyncio.run(relay.run(self.stopping)))
        self.resources.callback(relaying.join, LONGEST_STOP)

    def _report(self, state: State, problem: str) -> None:
        self._states.publish(LinkState(state=int(state), robot=self._app.host, problem=problem))
        self.health.note(state=state.name.lower())
        self.health.set("the link to the robot", problem)
        if state is State.CONNECTED:
            self.health.ready()

    def _pair(self, request: Any) -> Any:
        try:
            if request.code:
                pairing.pair(self._app, request.code)
            else:
                pairing.say_code(self._app)
        except RockyError as error:
            return PairRobot.Response(**error_fields(PairRobot.Response, error))
        return PairRobot.Response()

    def _unpair(self, _: Any) -> Any:
        try:
            return UnpairRobot.Response(robot_told=pairing.unpair(self._app))
        except RockyError as error:
            return UnpairRobot.Response(**error_fields(UnpairRobot.Response, error))


def main() -> None:
    run(LinkNode)
