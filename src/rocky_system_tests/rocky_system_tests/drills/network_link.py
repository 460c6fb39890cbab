"""A second host in a network namespace, and a link to it that can be cut, delayed and thinned.

The link is a pair of TUN devices with this process between them, so it needs no netem.
"""

from __future__ import annotations

import contextlib
import fcntl
import heapq
import math
import os
import random
import select
import struct
import subprocess
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass

from rocky_common.errors import RockyError

ROBOT, PC = "192.0.2.1", "192.0.2.2"  # reserved for examples, and known to these namespaces alone
DEVICE = "to_pc"
MARK = b"\x01\x00\x02\x00\x03\x00" * 8  # as audio, far too quiet to be heard
_TUNSETIFF, _BARE_IP_PACKETS = 0x400454CA, 0x1001
_QUEUE = 0.5  # s of traffic that a slow link holds before it drops more


@dataclass(frozen=True)
class Conditions:
    """Each applies in both directions."""

    loss: float = 0.0  # the share of packets
    delay: float = 0.0  # s
    rate: float = math.inf  # bits a second


CUT = Conditions(loss=1.0)


class NetworkLink:
    def __init__(self, robot_end: int, pc_end: int, on_second_host: tuple[str, ...]) -> None:
        self.conditions = Conditions()
        #: Runs a command on the second host.
        self.on_second_host = on_second_host
        #: Bytes offered by each end, and how many packets were for more than one machine.
        self.from_robot = self.from_pc = self.multicast = 0
        #: How many packets have held `MARK`.
        self.marked = 0
        self._robot_end, self._pc_end = robot_end, pc_end
        self._chance = random.Random(0)
        self._busy_until = {robot_end: 0.0, pc_end: 0.0}
        self._in_flight: list[tuple[float, int, bytes]] = []

    def carry(self, stopping: threading.Event) -> None:
        while not stopping.is_set():
            wait = self._in_flight[0][0] - time.monotonic() if self._in_flight else 0.1
            for end in select.select(list(self._busy_until), [], [], max(wait, 0.0))[0]:
                self._accept(end, os.read(end, 2048))
            while self._in_flight and self._in_flight[0][0] <= time.monotonic():
                os.write(*heapq.heappop(self._in_flight)[1:])

    def _accept(self, end: int, packet: bytes) -> None:
        if packet[0] >> 4 != 4:  # the kernel's own IPv6 greetings
            return
        self.multicast += packet[16] >= 224
        self.marked += MARK in packet
        if end == self._robot_end:
            self.from_robot, far_end = self.from_robot + len(packet), self._pc_end
        else:
            self.from_pc, far_end = self.from_pc + len(packet), self._robot_end
        now, conditions = time.monotonic(), self.conditions
        sent = max(now, self._busy_until[end]) + 8 * len(packet) / conditions.rate
        if sent < now + _QUEUE and self._chance.random() >= conditions.loss:
            self._busy_until[end] = sent
            heapq.heappush(self._in_flight, (sent + conditions.delay, far_end, packet))


@contextlib.contextmanager
def second_host(address: str) -> Iterator[NetworkLink]:
    """The second is the PC or the ROBOT. This namespace, which must be private, is the other."""
    with contextlib.ExitStack() as stack:
        holder = stack.enter_context(
            subprocess.Popen(
                ["unshare", "--net", "sh", "-c", "echo && exec cat"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
            )
        )
        assert holder.stdout is not None
        holder.stdout.readline()  # the namespace exists
        there = ("nsenter", f"--net=/proc/{holder.pid}/ns/net")
        devices = {ROBOT: DEVICE, PC: "to_robot"}
        wire = NetworkLink(_tun(devices[ROBOT], stack), _tun(devices[PC], stack), there)
        ip(f"link set {devices[address]} netns {holder.pid}")
        ip("link set lo up", there)
        for host, device in devices.items():
            where = there if host == address else ()
            ip(f"address add {host}/24 dev {device}", where)
            ip(f"link set {device} multicast on up", where)
        stopping = threading.Event()
        thread = threading.Thread(target=wire.carry, args=[stopping], daemon=True)
        thread.start()
        stack.callback(thread.join)
        stack.callback(stopping.set)
        yield wire


def ip(command: str, where: tuple[str, ...] = ()) -> None:
    done = subprocess.run([*where, "ip", *command.split()], capture_output=True, text=True)
    if done.returncode:
        raise RockyError(f"ip {command}: {done.stderr.strip()}")


def _tun(name: str, stack: contextlib.ExitStack) -> int:
    device = os.open("/dev/net/tun", os.O_RDWR)
    stack.callback(os.close, device)
    fcntl.ioctl(device, _TUNSETIFF, struct.pack("16sH22x", name.encode(), _BARE_IP_PACKETS))
    return device
