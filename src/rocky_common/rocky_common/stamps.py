"""ROS stamps and durations as plain numbers, without the cost of rclpy's Time objects."""

from typing import Any


def write_stamp(stamp: Any, nanoseconds: int) -> None:
    stamp.sec, stamp.nanosec = divmod(nanoseconds, 10**9)


def read_seconds(time: Any) -> float:
    return float(time.sec + time.nanosec / 1e9)
