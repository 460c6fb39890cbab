"""The parameters of the console node."""

from dataclasses import dataclass

from rocky_common.parameters import parameter


@dataclass(frozen=True)
class ConsoleSettings:
    port: int = parameter(8042, "The page's port; 0 picks one.", (0, 65535), from_launch=True)
    lan: bool = parameter(False, "Serve the local network, with a token.", from_launch=True)
    plays_audio: bool = parameter(True, "The page is his microphone and speaker.", from_launch=True)
    outranked: str = parameter(
        "", "The saved settings that this launch does not use, split by spaces.", from_launch=True
    )
