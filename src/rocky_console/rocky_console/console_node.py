"""Serves the web page, and keeps the owner's choices in force when other nodes restart."""

from __future__ import annotations

import select

from rocky_common.errors import RockyError
from rocky_common.health import Level
from rocky_common.node import RockyNode, run
from rocky_console.choices import Choices
from rocky_console.doorway import open_doorway
from rocky_console.graph_link import GraphLink
from rocky_console.settings import ConsoleSettings

_RESTART_POLL = 0.5  # s


class ConsoleNode(RockyNode):
    def __init__(self) -> None:
        super().__init__("console")
        self._settings = settings = self.declare(ConsoleSettings)
        self._doorway = doorway = open_doorway(settings.port, lan=settings.lan)
        self._link = GraphLink(self)
        self._choices = Choices(self._link, settings.outranked.split())
        if doorway.token:
            # Printed, since diagnostics and logs end up in bags that people share.
            print(f"Meet him at {doorway.address}/?token={doorway.token}", flush=True)
        else:
            self.health.note(address=doorway.address)
        self.start_thread(self._serve_page)
        self.start_thread(self._follow_restarts)
        self.health.ready()

    def _serve_page(self) -> None:
        # The web server takes longer to import than this node takes to start, so it waits for
        # the first visitor, whose connection the listening socket holds meanwhile.
        select.select([self._doorway.listener], [], [])
        from rocky_console.web.server import serve

        serve(self, self._link, self._choices, self._doorway, self._settings)

    def _follow_restarts(self) -> None:
        while not self.stopping.wait(_RESTART_POLL):
            try:
                self._choices.restore_after_restarts()
                self.health.clear("restoring settings")
            except RockyError as error:
                problem = f"a node restarted without your settings: {error}"
                self.health.problem("restoring settings", problem, Level.WARN)


def main() -> None:
    run(ConsoleNode)
