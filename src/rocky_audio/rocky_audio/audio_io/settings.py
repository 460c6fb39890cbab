"""The parameters of audio_io."""

from dataclasses import dataclass

from rocky_common.parameters import parameter

BACKENDS = ("topics", "soundcard", "reachy")


@dataclass(frozen=True)
class AudioSettings:
    backend: str = parameter("topics", "Where sound goes.", choices=BACKENDS, from_launch=True)
    robot_host: str = parameter("", "The robot's daemon, or its app.", from_launch=True)
    pc: str = parameter("", "The other host's address, if there is one.", from_launch=True)
    input_device: str = parameter("", "Part of the microphone's name; empty for the default.")
    output_device: str = parameter("", "Part of the speaker's name; empty for the default.")
    volume: float = parameter(0.8, "Gain on everything that he plays.", (0, 2), live=True)
    chord_volume: float = parameter(0.3, "Gain on the chords.", (0, 1), live=True)
    ring_modulation: float = parameter(
        0.2, "The share of the voice that is ring-modulated.", (0, 1), live=True
    )
    ring_frequency: float = parameter(55.0, "The ring modulator's carrier, in Hz.", (10, 1000))
    barge_in: str = parameter(
        "auto",
        "Whether he listens while he speaks. auto does with audio:=topics, and once "
        "`rocky doctor`'s echo test has passed.",
        choices=("auto", "always", "never"),
        live=True,
    )
    cancel_echo: bool = parameter(True, "Cancel echo in software where the device does not.")
    voice_threshold: float = parameter(
        0.5, "The probability above which a sound counts as speech.", (0.2, 0.95)
    )
