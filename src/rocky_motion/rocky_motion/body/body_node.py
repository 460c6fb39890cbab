"""The body node: drives the actuators, and publishes what they measure.

It is a lifecycle node. Activating it switches the motors on. Deactivating it lays him down and
switches them off. Nothing else switches them on, so motors that the owner turned off stay off.
"""

from __future__ import annotations

import gc
import shlex
import time
from collections.abc import Iterator

from rclpy.lifecycle import LifecycleState, TransitionCallbackReturn

from rocky_common.daemon_address import DaemonAddress
from rocky_common.health import Level
from rocky_common.launch_flag import LaunchFlag
from rocky_common.names.body import JOINT_COMMANDS
from rocky_common.node import run
from rocky_common.polling import Polled
from rocky_motion.body.backends import Body, BodyLostError, GuidableBody, Reading
from rocky_motion.body.backends.kinematic import KinematicBody
from rocky_motion.body.backends.scripted_hand import ScriptedHand
from rocky_motion.body.driver import PERIOD, Command, Driver, Mode
from rocky_motion.body.lifecycle import RockyLifecycleNode
from rocky_motion.body.settings import BodySettings
from rocky_motion.body.state_publisher import StatePublisher
from rocky_motion.kinematics.envelope import Envelope
from rocky_motion.loop_clock import LoopClock
from rocky_motion.messages import read_pose

RETRY_DELAY = 0.5  # s
BEDTIME = 7.0  # s that lying down may take; the launcher allows a little more
SIMULATOR_START = 30.0  # s for which a simulator's silence is no news
INACTIVE = "the body node is inactive; activate it to switch the motors on"
MOTORS_OFF = "the motors are off; switch them on, or deactivate and activate the body node"


class BodyNode(RockyLifecycleNode):
    def __init__(self) -> None:
        super().__init__("body")
        self._settings = self.declare(BodySettings, self._change_settings)
        self._due = 0.0  # s; the tick in hand
        self._body = self._create_body()
        self._envelope = Envelope()
        self._loop = LoopClock()  # never the simulator's, whose stopping must be noticed
        self._commands = Polled(self, JOINT_COMMANDS)
        self._command: Command | None = None
        self._state = StatePublisher(self)
        self.health.note(backend=self._settings.backend)
        self._deactivated = LaunchFlag("body_deactivated")
        self._switched_on = LaunchFlag("motors_switched_on")  # by this node, and not off again
        self._active = False
        self._must_let_go = self._deactivated.is_set and self._switched_on.is_set
        if self._settings.autostart:
            self.trigger_configure()  # type: ignore[no-untyped-call]
            if not self._deactivated.is_set:
                self.trigger_activate()  # type: ignore[no-untyped-call]
        gc.freeze()
        self.resources.callback(self.start_thread(self._stay_connected).join, BEDTIME)

    def on_activate(self, state: LifecycleState) -> TransitionCallbackReturn:
        self._active = True
        self._deactivated.set(False)
        return TransitionCallbackReturn.SUCCESS

    def on_deactivate(self, state: LifecycleState) -> TransitionCallbackReturn:
        """Lying down takes some seconds more. Diagnostics say `inactive` once it is done."""
        if self._stopped:
            self.log.warning("he cannot lie down while stopped; press Release in the console")
            return TransitionCallbackReturn.FAILURE
        self._must_let_go, self._active = True, False
        self._deactivated.set(True)
        return TransitionCallbackReturn.SUCCESS

    def on_shutdown(self, state: LifecycleState) -> TransitionCallbackReturn:
        if self._active:
            self._must_let_go, self._active = True, False
        return TransitionCallbackReturn.SUCCESS

    def _change_settings(self, settings: BodySettings) -> None:
        self._settings = settings

    def _create_body(self) -> GuidableBody:
        def with_hand(simulated: Body) -> GuidableBody:
            return ScriptedHand(simulated, lambda: self._settings.hand, lambda: self._due)

        # The imports wait, since each needs packages that the other bodies do without.
        if self._settings.backend == "kinematic":
            return with_hand(KinematicBody())
        if self._settings.backend == "gazebo":
            from rocky_motion.body.gazebo.gazebo_body import GazeboBody
            from rocky_motion.body.gazebo.world_publisher import WorldPublisher

            python = shlex.split(self._settings.gazebo_python)
            return with_hand(GazeboBody(python, WorldPublisher(self)))
        from rocky_motion.body.backends.reachy import ReachyBody

        self.health.note(robot_host=self._settings.robot_host)
        address = DaemonAddress.parse(self._settings.robot_host)
        if address.through_app:
            from rocky_motion.body.backends.app_motors import AppMotors

            return ReachyBody(lambda: AppMotors(lambda: self._stopped))
        from rocky_motion.body.backends.daemon_motors import open_motors

        robot = ReachyBody(lambda: open_motors(address))
        return robot if self._settings.backend == "reachy" else with_hand(robot)

    def _stay_connected(self) -> None:
        patience = 0 if self._settings.backend == "reachy" else SIMULATOR_START
        expected_by = time.monotonic() + patience
        while not self.stopping.is_set():
            try:
                if self._active or self._must_let_go:
                    self._run_connection()
                else:
                    self.health.note(mode="inactive")
                    self.health.problem("the body", INACTIVE, Level.WARN)
            except BodyLostError as error:
                self.health.note(mode="disconnected")
                if self.health.is_ready or time.monotonic() > expected_by:
                    self.health.problem("the body", str(error))
            self.stopping.wait(RETRY_DELAY)

    def _run_connection(self) -> None:
        """From taking charge until he lies down, unless the link is lost first."""
        lying = False
        try:
            self._body.connect(power_on=self._active and not self._switched_on.is_set)
            driver = Driver(self._body, self._envelope, self._settings)
            self._drive(driver)
            lying = self._body.sleeps and self._lie_down(driver)
            if self._must_let_go or (lying and driver.mode is not Mode.LIMP):
                self._switched_on.set(False)
            self._must_let_go = False
            if not self._stopped:
                self._publish(self._loop.now(), self._body.read(), Mode.LIMP)
        finally:
            # Without power a raised head would drop, so only one that lies is switched off.
            self._body.disconnect(power_off=lying)

    def _drive(self, driver: Driver) -> None:
        for due in self._ticks():
            if self.stopping.is_set() or self._must_let_go:
                return
            if reading := driver.tick(due, self._command):
                self._publish(due, reading, driver.mode)
            self._switched_on.set(not driver.has_let_go)
            self._report(driver, due)

    def _lie_down(self, driver: Driver) -> bool:
        """The emergency stop pauses it, and at exit leaves him as he is."""
        for due in self._ticks():
            if self._stopped and self.stopping.is_set():
                break
            if not self._stopped and driver.tick_to_sleep():
                return True
            self._publish(due, self._body.read(), driver.mode)
        return False

    def _ticks(self) -> Iterator[float]:
        for due in self._loop.ticks(PERIOD):
            self._due = due
            if taken := self._commands.take():
                self._command = Command(read_pose(taken[0]), taken[0].stopped, due, taken[0].limp)
            yield due

    def _publish(self, due: float, reading: Reading, mode: Mode) -> None:
        stamp = self._loop.stamp(due) if reading.stamp is None else reading.stamp
        self._state.publish(stamp, reading, mode, stopped=self._stopped)

    @property
    def _stopped(self) -> bool:
        return self._command is not None and self._command.stopped

    def _report(self, driver: Driver, now: float) -> None:
        self.health.note(mode=driver.mode.name.lower())
        if driver.mode is Mode.LIMP:
            self.health.problem("the body", MOTORS_OFF)
        elif driver.astray:
            problem = "he is not where he was sent: is something holding or moving him?"
            self.health.problem("the body", problem, Level.WARN)
        elif self._command and now - self._command.received > 1 + self._settings.command_timeout:
            problem = "no commands from motion; holding still"
            self.health.problem("the body", problem, Level.WARN, elsewhere=True)
        else:
            self.health.clear("the body")
        if driver.caught_up or self._stopped:
            self.health.ready()


def main() -> None:
    run(BodyNode)
