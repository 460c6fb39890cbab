"""GStreamer, which the vendor's SDK brings. Importing this needs both."""

from __future__ import annotations

import logging
from typing import Any

from rocky_link import LinkError

_MISSING = (
    "sudo apt install gir1.2-gst-plugins-base-1.0 gstreamer1.0-plugins-good "
    "gstreamer1.0-plugins-bad gstreamer1.0-alsa"
)

try:
    import gi

    gi.require_version("Gst", "1.0")
    gi.require_version("GstApp", "1.0")
    from gi.repository import GLib, Gst, GstApp  # noqa: F401 - GstApp gives appsink its methods
except ValueError as error:
    raise LinkError(f"GStreamer is missing: {_MISSING}") from error

__all__ = ["Gst", "build", "check"]

Gst.init([])
logging.getLogger("reachy_mini.media.device_detection").setLevel(logging.ERROR)  # we say it once


def build(description: str) -> Any:
    """A pipeline, written as for gst-launch."""
    try:
        return Gst.parse_launch(description)
    except GLib.Error as error:
        raise LinkError(f"GStreamer says {error.message}: {_MISSING}") from error


def check(pipeline: Any, device: str) -> None:
    """Raise if the pipeline has failed since the last call."""
    if message := pipeline.get_bus().pop_filtered(Gst.MessageType.ERROR):
        raise LinkError(f"the robot's {device} has failed: {message.parse_error()[0].message}")
