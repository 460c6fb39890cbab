"""The parameters of the vision node."""

from dataclasses import dataclass

from rocky_common.parameters import parameter

SCRIPTED = "scripted"


@dataclass(frozen=True)
class VisionSettings:
    face_model: str = parameter("", "YuNet's file; empty for the Haar cascade", from_launch=True)
    object_model: str = parameter(SCRIPTED, "DINOv2's folder, or scripted", from_launch=True)
    no_object_model: str = parameter("", "why there is none, if so", from_launch=True)
    vision_model: str = parameter(SCRIPTED, "a folder, or an Ollama model", from_launch=True)
    no_vision_model: str = parameter("", "why there is none, if so", from_launch=True)
    face_rate: float = parameter(10.0, "pictures a second that are searched for faces", (1, 30))
    field_of_view: float = parameter(
        70.0, "assumed from side to side until camera info arrives, in °", (20, 150)
    )
    least_similarity: float = parameter(
        0.85, "to a taught object, below which he does not know a thing", (0, 1), live=True
    )
    least_margin: float = parameter(
        0.02, "by which the nearest taught object must beat the next", (0, 1), live=True
    )
    look_timeout: float = parameter(90.0, "s that the vision model has for a picture", (1, 900))
    look_on_gpu: bool = parameter(
        False, "on Ollama: faster, but it unloads the conversation's model unless both fit"
    )
