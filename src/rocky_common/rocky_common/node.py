"""The base of every node, and its main()."""

from __future__ import annotations

import contextlib
import json
import os
import signal
import threading
import traceback
from collections.abc import Callable
from datetime import datetime
from difflib import get_close_matches
from functools import cached_property, partial
from queue import SimpleQueue
from typing import Any, NoReturn, TypeVar

import rclpy
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rcl_interfaces.msg import (
    FloatingPointRange,
    IntegerRange,
    ParameterDescriptor,
    SetParametersResult,
)
from rclpy.clock import Clock, ClockType
from rclpy.event_handler import PublisherEventCallbacks, SubscriptionEventCallbacks
from rclpy.executors import SingleThreadedExecutor
from rclpy.logging import get_logger
from rclpy.node import Node
from rclpy.publisher import Publisher
from rclpy.signals import SignalHandlerOptions
from rclpy.subscription import Subscription
from rclpy.timer import Timer
from std_msgs.msg import Header

from rocky_common import supervision
from rocky_common.errors import RockyError, unknown
from rocky_common.health import STATUS_PREFIX, Health, Level, read_reports
from rocky_common.names import DIAGNOSTICS, Service, Topic
from rocky_common.names.recording import NODE_SETTINGS
from rocky_common.parameters import Parameter, parameters_of
from rocky_common.polling import Polled
from rocky_common.roll_call import ROUND, RollCall

S = TypeVar("S")

_BUILT_IN = ("use_sim_time", "start_type_description_service")  # parameters of every rclpy node


class Endpoints(Node):
    """A node that takes the names, types and QoS of its endpoints from `rocky_common`."""

    # rclpy's default QoS event handlers would double what the executor scans on every wake-up.

    def publisher(self, topic: Topic) -> Publisher:
        quiet = PublisherEventCallbacks(use_default_callbacks=False)
        return self.create_publisher(topic.type, topic.name, topic.qos, event_callbacks=quiet)

    def subscribe(self, topic: Topic, callback: Callable[..., None]) -> Subscription:
        quiet = SubscriptionEventCallbacks(use_default_callbacks=False)
        qos = topic.reader_qos or topic.qos
        return self.create_subscription(
            topic.type, topic.name, callback, qos, event_callbacks=quiet
        )

    @cached_property
    def frame_prefix(self) -> str:
        """Empty in the root namespace, and `left/` in the namespace /left."""
        return f"{self.get_namespace()}/".lstrip("/")

    def frame(self, name: str) -> str:
        """The id under which one of this robot's frames is published."""
        return name and self.frame_prefix + name

    def local_frame(self, frame_id: str) -> str:
        """A received frame id without this robot's prefix, to compare with those in `names`."""
        return frame_id.removeprefix(self.frame_prefix)

    def header(self, frame: str = "") -> Header:
        """Stamped now. The frame is given without its prefix."""
        return Header(stamp=self.get_clock().now().to_msg(), frame_id=self.frame(frame))


class RockyNode(Endpoints):
    """A node of the graph: typed settings, diagnostics, and worker threads beside one executor."""

    def __init__(self, name: str, namespace: str = "") -> None:
        super().__init__(
            name, namespace=namespace, automatically_declare_parameters_from_overrides=True
        )
        # What was given at start is read here, and declared again by `declare` once it is checked.
        given = self.get_parameters_by_prefix("").keys() - _BUILT_IN
        self._given = {key: self.get_parameter(key).value for key in given}
        for key in self._given:
            self.undeclare_parameter(key)
        self.log = get_logger(name)
        self.health = Health(self._announce)
        #: Set when the node is asked to stop. Worker loops end on it.
        self.stopping = threading.Event()
        #: Unwound when the node stops, while it can still publish.
        self.resources = contextlib.ExitStack()
        self._calls: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._wake = self.create_guard_condition(self._run_calls)
        self._steady = Clock(clock_type=ClockType.STEADY_TIME)
        self._diagnostics = self.publisher(DIAGNOSTICS)
        started = datetime.now().astimezone().isoformat(timespec="milliseconds")
        self.health.note(started=started, restarted_after=supervision.previous_ending())
        self.create_timer(1.0, self._show_life)

    def create_timer(self, period: float, callback: Callable[[], object]) -> Timer:  # type: ignore[override]
        """On the steady clock. The robot sets its other one late, and a simulator's can stop."""
        return super().create_timer(period, callback, clock=self._steady)

    def declare(self, settings: type[S], on_change: Callable[[S], object] | None = None) -> S:
        """Declare each field of a settings dataclass as a ROS parameter, and read them.

        `on_change` is given the new settings when a live one is set. It refuses them by raising
        a `RockyError`.
        """
        values = {}
        for name, declared in parameters_of(settings).items():
            values[name] = declared.default
            if name in self._given:
                values[name] = declared.checked(name, self._given[name])
            self.declare_parameter(name, values[name], _describe(declared), ignore_override=True)
        # Only a warning, since a file's wildcard may hold other nodes' parameters.
        for name in self._given.keys() - values.keys():
            if get_close_matches(name, values, cutoff=0.8):
                self.log.warning(str(unknown("parameter", name, values)))

        announced = self.publisher(NODE_SETTINGS)

        def announce() -> None:
            fields = {"node": self.get_name(), "values": json.dumps(values)}
            announced.publish(NODE_SETTINGS.type(header=self.header(), **fields))

        def change(changes: list[Any]) -> SetParametersResult:
            own = parameters_of(settings)
            try:
                new = {
                    c.name: own[c.name].checked(c.name, c.value) for c in changes if c.name in own
                }
                if new and on_change:
                    on_change(settings(**values | new))
            except RockyError as error:
                return SetParametersResult(successful=False, reason=str(error))
            values.update(new)
            announce()
            return SetParametersResult(successful=True)

        self.add_on_set_parameters_callback(change)
        announce()
        return settings(**values)

    def await_peers(self, *peers: tuple[Topic, str]) -> None:
        """Be ready only once each named node has been found at the other end of its topic."""

        def found(topic: Topic, node: str) -> bool:
            ends = self.get_subscriptions_info_by_topic(topic.name)
            ends += self.get_publishers_info_by_topic(topic.name)
            return any(end.node_name == node for end in ends)

        def look() -> None:
            if all(found(*peer) for peer in peers):
                self.destroy_timer(timer)
                self.health.connected(True)

        self.health.connected(False)
        timer = self.create_timer(0.05, look)

    def watch_nodes(self, *nodes: str) -> RollCall:
        """Warn while any of these has stopped reporting, which it cannot say for itself."""
        reports, roll = Polled(self, DIAGNOSTICS), RollCall(nodes)

        def take() -> None:
            roll.take(node for taken in iter(reports.take, None) for node in read_reports(taken[0]))
            self.health.set("the graph", roll.problem, Level.WARN, elsewhere=True)

        self.create_timer(ROUND, take)
        return roll

    def serve(self, service: Service, answer: Callable[[Any], Any]) -> None:
        """Answer each request with the response that `answer` returns."""
        self.create_service(service.type, service.name, lambda request, _: answer(request))

    def call_soon(self, function: Callable[..., object], *arguments: Any) -> None:
        """Run `function` on the executor, in order. This is how a worker hands over a result."""
        self._calls.put(partial(function, *arguments))
        self._wake.trigger()

    def start_thread(self, work: Callable[[], object]) -> threading.Thread:
        """Run `work` on a thread. If it raises, the node ends, and the launcher restarts it."""

        def guarded() -> None:
            try:
                work()
            except Exception as error:  # noqa: BLE001 - raised again on the executor
                self.call_soon(_throw, error)

        thread = threading.Thread(target=guarded, daemon=True)
        thread.start()
        return thread

    def publish_health(self) -> None:
        report = self.health.report()
        status = DiagnosticStatus(
            level=bytes([report.level]),
            name=STATUS_PREFIX + self.get_name(),
            hardware_id="rocky",
            message=report.message,
            values=[KeyValue(key=key, value=value) for key, value in report.values.items()],
        )
        self._diagnostics.publish(DiagnosticArray(header=self.header(), status=[status]))

    def _show_life(self) -> None:
        supervision.send_heartbeat()
        self.publish_health()

    def _announce(self, level: Level, message: str) -> None:
        # rclpy insists that one line of source always logs at one severity.
        if level is Level.ERROR:
            self.log.error(message)
        elif level is Level.WARN:
            self.log.warning(message)
        else:
            self.log.info(message)
        self.publish_health()

    def _run_calls(self) -> None:
        while not self._calls.empty():
            self._calls.get()()


def run(create: Callable[[], RockyNode]) -> NoReturn:
    """Spin a node until SIGINT or SIGTERM.

    A `RockyError` means that a restart cannot help, and exits with EX_CONFIG, on which the
    launcher stops the graph. After any other failure the launcher restarts the node.
    """
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # there is nothing to tidy up yet
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    status = os.EX_OK
    try:
        _spin(create())
    except RockyError as error:
        get_logger("rocky").fatal(str(error))
        status = os.EX_CONFIG
    except Exception:  # noqa: BLE001
        traceback.print_exc()
        status = os.EX_SOFTWARE
    rclpy.try_shutdown()
    # A worker may be inside a model, where finalising the interpreter would hang or abort.
    os._exit(status)


def _spin(node: RockyNode) -> None:
    executor = SingleThreadedExecutor()
    executor.add_node(node)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: node.stopping.set())
    # Python runs signal handlers between waits only, so a byte down this pipe ends the wait.
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer)

    def wake_on_signal() -> None:
        os.read(reader, 1)
        node.call_soon(node.stopping.set)

    node.start_thread(wake_on_signal)
    with node.resources:
        node.resources.callback(node.stopping.set)
        while not node.stopping.is_set():
            executor.spin_once()


def _throw(error: Exception) -> NoReturn:
    raise error


def _describe(declared: Parameter) -> ParameterDescriptor:
    descriptor = ParameterDescriptor(description=declared.description, read_only=not declared.live)
    if declared.choices:
        descriptor.additional_constraints = f"one of {', '.join(declared.choices)}"
    if declared.limits:
        low, high = declared.limits
        if isinstance(declared.default, float):
            span = FloatingPointRange(from_value=float(low), to_value=float(high))
            descriptor.floating_point_range = [span]
        else:
            descriptor.integer_range = [IntegerRange(from_value=int(low), to_value=int(high))]
    return descriptor
