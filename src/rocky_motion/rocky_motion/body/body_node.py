"""The body node: drives the actuators, and publishes what they measure."""

from __future__ import annotations

import gc

from rocky_common.health import Level
from rocky_common.names.body import JOINT_COMMANDS
from rocky_common.node import RockyNode, run
from rocky_motion.body import backends
from rocky_motion.body.driver import PERIOD, Command, Driver, Mode
from rocky_motion.body.settings import BodySettings
from rocky_motion.body.state_publisher import StatePublisher
from rocky_motion.kinematics.envelope import Envelope
from rocky_motion.loop_clock import LoopClock
from rocky_motion.messages import read_pose
from rocky_motion.polling import Polled

RETRY_DELAY = 1.0  # s
BEDTIME = 7.0  # s that lying down may take; the launcher allows a little more


class BodyNode(RockyNode):
    def __init__(self) -> None:
        super().__init__("body")
        self._settings = self.declare(BodySettings)
        self._body = backends.create(self._settings)
        self._envelope = Envelope()
        self._loop = LoopClock(self)
        self._commands = Polled(self, JOINT_COMMANDS)
        self._command: Command | None = None
        self._state = StatePublisher(self)
        self.health.note(backend=self._settings.backend)
        gc.freeze()
        self.resources.callback(self.start_thread(self._stay_connected).join, BEDTIME)

    def _stay_connected(self) -> None:
        while not self.stopping.is_set():
            asleep = False
            try:
                self._body.connect()
                driver = Driver(self._body, self._envelope, self._settings.command_timeout)
                self._drive(driver)
                if self._body.sleeps and not self._stopped:
                    asleep = any(driver.tick_to_sleep() for _ in self._loop.ticks(PERIOD))
            except backends.BodyLostError as error:
                self.health.note(mode="disconnected")
                self.health.problem("the body", str(error))
            finally:
                # Without power a raised head would drop, so only one that lies is switched off.
                self._body.disconnect(power_off=asleep)
            self.stopping.wait(RETRY_DELAY)

    def _drive(self, driver: Driver) -> None:
        reported = None
        for due in self._loop.ticks(PERIOD):
            if self.stopping.is_set():
                return
            if taken := self._commands.take():
                self._command = Command(read_pose(taken[0]), taken[0].stopped, due)
            reading = driver.tick(due, self._command)
            self._state.publish(self._loop.stamp(due), reading, driver.mode, stopped=self._stopped)
            if reported != (reported := (driver.mode, self._stopped)):
                self._report(driver.mode)

    @property
    def _stopped(self) -> bool:
        return self._command is not None and self._command.stopped

    def _report(self, mode: Mode) -> None:
        self.health.note(mode=mode.name.lower())
        if mode is Mode.LIMP:
            problem = "the motors are off; he carries on once they are switched on again"
            self.health.problem("the body", problem)
        elif mode is Mode.HOLDING and self._command and not self._stopped:
            self.health.problem("the body", "no commands from motion; holding still", Level.WARN)
        else:
            self.health.clear("the body")
        self.health.ready()


def main() -> None:
    run(BodyNode)
