import contextlib
from unittest.mock import Mock

import pytest

from rocky_app.body import FIRST_WAIT, GLIDE, REST_AFTER, Body
from rocky_link.messages import Command, Drive, Joints, Order, Target

TARGET = Target([0.0] * 16, [0.0, 0.0], 0.5)
LYING_DOWN = ["rise", "sink", Order.POWER_OFF]


class Rig:
    def __init__(self, *, powered=True, gets_down=True):
        self.now, self.done, self.has_daemon = 0.0, [], True
        joints = Joints([0.0] * 7, [0.0] * 2, powered, 0.0)
        motors = Mock(joints=lambda: joints, move=self.do, obey=self.do)
        way_down = [lambda: self.do("rise"), lambda: self.do("sink")]
        self.body = Body(motors, lambda: way_down, lambda: gets_down, lambda: self.now)

    def do(self, what):
        if not self.has_daemon:
            raise ConnectionError
        self.done.append(what)

    def take_charge(self):
        self.done.clear()
        for order in (Order.STOP_MOVES, Order.TAKE_CHARGE):
            self.body.command(Command(order, None))
        return self.done[:]

    def wait(self, seconds):
        self.done.clear()
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            with contextlib.suppress(OSError):
                self.body.tick()
        return self.done


def test_without_the_pc_he_lies_down_before_the_motors_go_off_and_rises_when_it_is_back():
    rig = Rig()
    rig.take_charge()
    assert rig.wait(REST_AFTER - 1) == []
    assert rig.wait(60) == LYING_DOWN
    rig.body.drive(Drive(1, TARGET, False))
    assert TARGET not in rig.done
    assert not rig.body.joints().obeying
    assert Order.POWER_ON in rig.take_charge()


def test_the_motors_stay_on_if_the_head_did_not_go_down():
    assert Rig(gets_down=False).wait(FIRST_WAIT + 60) == ["rise", "sink"]


def test_he_lies_down_if_no_pc_ever_comes():
    assert Rig().wait(FIRST_WAIT + 20) == LYING_DOWN


@pytest.mark.parametrize(("powered", "stopped"), [(False, False), (True, True)])
def test_a_robot_that_the_owner_has_stopped_or_switched_off_is_left_so(powered, stopped):
    rig = Rig(powered=powered)
    rig.take_charge()
    rig.body.drive(Drive(1, None, stopped))
    assert rig.wait(60) == []
    assert Order.POWER_ON not in rig.take_charge()


def test_a_pc_that_returns_while_he_lies_down_keeps_the_motors_on():
    rig = Rig()
    rig.take_charge()
    assert rig.wait(REST_AFTER + 1) == ["rise"]
    assert Order.STOP_MOVES in rig.take_charge()
    assert rig.wait(REST_AFTER - 1) == []


def test_a_target_that_was_overtaken_is_dropped():
    rig = Rig()
    rig.take_charge()
    for number in (2, 1):
        rig.body.drive(Drive(number, TARGET, False))
    assert rig.done.count(TARGET) == 1


@pytest.mark.parametrize("steps_done", [0, 1, 2])
def test_no_step_of_lying_down_is_skipped_while_the_daemon_is_lost(steps_done):
    rig = Rig()
    rig.take_charge()
    before = rig.wait(REST_AFTER - 1 + GLIDE * steps_done)[:]
    rig.has_daemon = False
    rig.wait(GLIDE + 1)
    rig.has_daemon = True
    assert before == LYING_DOWN[:steps_done]
    assert before + rig.wait(60) == LYING_DOWN
