"""The parameters of the motion node."""

from dataclasses import dataclass

from rocky_common.chance import seed_parameter
from rocky_common.parameters import parameter


@dataclass(frozen=True)
class MotionSettings:
    head_speed: float = parameter(240.0, "the head's top speed, in °/s", (10, 360))
    head_acceleration: float = parameter(3000.0, "the head's top acceleration, °/s²", (100, 4500))
    shift_speed: float = parameter(0.12, "top speed of the head's position, m/s", (0.01, 0.18))
    shift_acceleration: float = parameter(1.5, "and its top acceleration, m/s²", (0.1, 2.25))
    body_speed: float = parameter(120.0, "the body's top speed, in °/s", (10, 180))
    body_acceleration: float = parameter(600.0, "the body's top acceleration, °/s²", (50, 900))
    antenna_speed: float = parameter(720.0, "the antennas' top speed, in °/s", (30, 1080))
    antenna_acceleration: float = parameter(14400.0, "their top acceleration, °/s²", (500, 21600))
    breathing: float = parameter(1.0, "how deeply he breathes; 0 for not at all", (0, 2))
    wobble: float = parameter(1.0, "how much his own speech moves his head", (0, 2))
    glance_interval: float = parameter(25.0, "mean s between idle glances; 0 for none", (0, 3600))
    face_fresh: float = parameter(1.5, "s for which a seen face beats a heard voice", (0.1, 10))
    attention_span: float = parameter(20.0, "s after which he faces forward again", (1, 3600))
    follow_people: bool = parameter(True, "whether he turns to faces and voices", live=True)
    seed: int = seed_parameter("makes his glances repeatable; -1 for new ones")
