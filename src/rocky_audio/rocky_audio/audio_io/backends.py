"""Makes the device and the hearing that the settings ask for."""

from __future__ import annotations

import secrets
from collections.abc import Callable

from rocky_audio.audio_io.devices import Device
from rocky_audio.audio_io.devices.soundcard import SoundcardDevice
from rocky_audio.audio_io.devices.topics import TopicsDevice
from rocky_audio.audio_io.hearing import Canceller, Hearing
from rocky_audio.audio_io.settings import AudioSettings
from rocky_audio.audio_io.voice_detector import VoiceDetector
from rocky_audio.audio_io.voice_gate import VoiceGate
from rocky_common.daemon_address import DaemonAddress


def open_device(settings: AudioSettings) -> Device:
    if settings.backend == "reachy":
        return _open_robot(DaemonAddress.parse(settings.robot_host))
    if settings.backend == "soundcard":
        return SoundcardDevice(settings.input_device, settings.output_device)
    return TopicsDevice()


def _open_robot(robot: DaemonAddress) -> Device:
    if robot.through_app:
        from rocky_audio.audio_io.devices.robot_app import RobotAppDevice

        return RobotAppDevice()
    from rocky_audio.audio_io.devices.reachy import ReachyDevice  # needs the optional SDK

    return ReachyDevice(robot)


def open_hearing(settings: AudioSettings, device: Device, clock: Callable[[], float]) -> Hearing:
    # A random first burst keeps a restarted node's bursts apart from those already settled.
    gate = VoiceGate(VoiceDetector(), settings.voice_threshold, secrets.randbits(30))
    return Hearing(gate, _echo_canceller(settings, device), clock)


def _echo_canceller(settings: AudioSettings, device: Device) -> Canceller | None:
    if device.cancels_echo or not settings.cancel_echo:
        return None
    from rocky_audio.audio_io.echo import EchoCanceller  # large, and the robot never needs it

    return EchoCanceller()
