"""The robot's camera, on the computer that it is plugged into, as small JPEG pictures.

The daemon shares the camera only where GStreamer's WebRTC plug-in has been compiled. Without that,
or once the daemon has released its media, the device itself is opened.
"""

from __future__ import annotations

import os
import platform
from typing import Any

from reachy_mini.media.camera_constants import GenericWebcamSpecs, get_camera_specs_by_name
from reachy_mini.media.camera_utils import intrinsics_for_size
from reachy_mini.media.device_detection import get_video_device
from reachy_mini.utils.daemon import CAMERA_SOCKET_PATH

from rocky_link import LinkError
from rocky_link.gstreamer import Gst, build, check
from rocky_link.messages import Picture

#: Names another camera, as a GStreamer source of raw video.
OTHER_CAMERA = "ROCKY_CAMERA_SOURCE"
_WIDTH = 640  # pixels, beyond which none of Rocky's models gains
_THIN = "videorate drop-only=true max-rate=10"  # before decoding, which is most of the cost
_WAIT = Gst.SECOND // 2


class Camera:
    """Open from construction until `close`."""

    def __init__(self, shared_as: str = "") -> None:
        """`shared_as` is the daemon's name for the camera, if the daemon holds it."""
        source, specs = _source(shared_as)
        width, height, _, crop = specs.default_resolution.value
        # The SDK's own matrix is scaled down from the full sensor, even if it was not measured so.
        matrix = intrinsics_for_size(specs.K, crop, (width, height))
        self._lens = ((width, height), matrix.ravel().tolist(), specs.D.ravel().tolist())
        self._pipeline = build(
            f"{source} ! videoscale ! videoconvert "
            f"! video/x-raw,format=I420,width={_WIDTH},height={_WIDTH * height // width} "
            "! jpegenc quality=75 ! appsink name=app sync=false drop=true max-buffers=1"
        )
        self._pipeline.set_state(Gst.State.PLAYING)

    def read(self) -> Picture | None:
        """The newest picture that has not been read, if one comes soon."""
        check(self._pipeline, "camera")
        sink = self._pipeline.get_by_name("app")
        if (sample := sink.try_pull_sample(_WAIT)) is None:
            return None
        buffer = sample.get_buffer()
        age = min(max((sink.get_current_running_time() - buffer.pts) / Gst.SECOND, 0.0), 1.0)
        return Picture(buffer.extract_dup(0, buffer.get_size()), age, *self._lens)

    def close(self) -> None:
        self._pipeline.set_state(Gst.State.NULL)


def _source(shared_as: str) -> tuple[str, Any]:
    """With the settings that the daemon uses, since the calibration is for those."""
    if other := os.environ.get(OTHER_CAMERA):
        return f"{other} ! {_THIN}", GenericWebcamSpecs()
    if shared_as:
        return f"unixfdsrc socket-path={CAMERA_SOCKET_PATH}", get_camera_specs_by_name(shared_as)
    device, specs = get_video_device()
    if specs is None:
        raise LinkError("the robot's camera is not there: is it plugged in?")
    mode = "width={},height={},framerate={}/1".format(*specs.default_resolution.value)
    if device == "imx708":
        colours = "format=YUY2,colorimetry=bt709,interlace-mode=progressive"
        return f"libcamerasrc ! video/x-raw,{mode},{colours} ! {_THIN}", specs
    if platform.system() == "Darwin":
        return f"avfvideosrc device-index={device} ! video/x-raw,{mode} ! {_THIN}", specs
    element = "mfvideosrc device-name" if platform.system() == "Windows" else "v4l2src device"
    return f'{element}="{device}" ! image/jpeg,{mode} ! {_THIN} ! jpegdec', specs
