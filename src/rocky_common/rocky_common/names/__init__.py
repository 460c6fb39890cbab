"""The name, type and quality of service of every topic, service and action, by domain.

Every name is relative, so it resolves inside the namespace of the node that uses it.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy

STATE = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
EVENTS = QoSProfile(depth=500)
SAMPLES = QoSProfile(depth=10)
# A best-effort reader matches any publisher, which suits the topics that outsiders feed.
ANY_STREAM = QoSProfile(depth=500, reliability=ReliabilityPolicy.BEST_EFFORT)
NEWEST = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)


@dataclass(frozen=True)
class Topic:
    name: str
    type: Any
    qos: QoSProfile
    reader_qos: QoSProfile | None = None  # where readers differ from the publisher


@dataclass(frozen=True)
class Service:
    name: str
    type: Any


@dataclass(frozen=True)
class Action:
    name: str
    type: Any


def absolute(name: str, namespace: str = "/") -> str:
    """A name as tools and bags show it: /rocky/say, or /left/rocky/say in the namespace /left."""
    return f"{namespace.rstrip('/')}/{name}"


# Every node publishes here, so a reader must have room for one message from each.
DIAGNOSTICS = Topic(
    "diagnostics",
    DiagnosticArray,
    STATE,
    QoSProfile(depth=50, durability=DurabilityPolicy.TRANSIENT_LOCAL),
)
