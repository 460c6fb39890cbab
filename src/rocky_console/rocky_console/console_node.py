"""Follows the graph, serves the web page, and keeps the owner's choices in force after restarts."""

from __future__ import annotations

import select
import time
from collections.abc import Callable

from rocky_common.awaiting import send_request
from rocky_common.errors import RockyError
from rocky_common.health import Level
from rocky_common.names import turn
from rocky_common.node import RockyNode, run
from rocky_console.ask_socket import Answer, TypedTurn, open_ask_socket
from rocky_console.choices import Choices
from rocky_console.graph_link import GraphLink
from rocky_console.graph_state import GraphState
from rocky_console.http_listener import open_listener
from rocky_console.parts import Parts
from rocky_console.settings import ConsoleSettings

_RESTART_POLL = 0.5  # s


class ConsoleNode(RockyNode):
    def __init__(self) -> None:
        super().__init__("console")
        self._settings = settings = self.declare(ConsoleSettings)
        self._http = http = open_listener(settings.port, lan=settings.lan)
        parts = Parts(time.time)
        self._link = GraphLink(self, parts)
        self._choices = Choices(self._link.set, settings.outranked.split())
        self._state = GraphState(self, parts, self._choices)
        if http.token:
            # Printed, since diagnostics and logs end up in bags that people share.
            print(f"Meet him at {http.address}/?token={http.token}", flush=True)
        else:
            self.health.note(address=http.address)
        self.start_thread(self._serve_page)
        self.start_thread(self._follow_restarts)
        try:
            server = open_ask_socket(self._converse, self.get_namespace())
        except OSError as error:
            self.log.warning(f"is another Rocky on this ROS domain? {error}")
        else:
            self.start_thread(lambda: server.serve_forever(poll_interval=60))
        self.health.ready()

    def _serve_page(self) -> None:
        # The web server takes longer to import than this node takes to start, so it waits for
        # the first visitor, whose connection the listening socket holds meanwhile.
        select.select([self._http.listener], [], [])
        from rocky_console.web.server import serve

        serve(self, self._state, self._link, self._choices, self._http, self._settings)

    def _converse(self, typed: TypedTurn, answer: Callable[[Answer], None]) -> Callable[[], object]:
        try:
            goal = self._link.start("conversation", turn.CONVERSE, **vars(typed))
        except RockyError as error:
            answer(Answer("", str(error)))
            return lambda: None

        def pass_on(_: object) -> None:
            result = ended.result().result
            answer(Answer(result.reply, result.error))

        ended = send_request(self, goal.get_result_async)
        ended.add_done_callback(pass_on)
        return lambda: ended.done() or send_request(self, goal.cancel_goal_async)

    def _follow_restarts(self) -> None:
        while not self.stopping.wait(_RESTART_POLL):
            try:
                self._choices.restore()
                self.health.clear("restoring settings")
            except RockyError as error:
                problem = f"a node restarted without your settings: {error}"
                self.health.problem("restoring settings", problem, Level.WARN)


def main() -> None:
    run(ConsoleNode)
