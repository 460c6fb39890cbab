"""The wire format: every message between the PC and the robot app, as MessagePack.

The PC asks and the app answers. It sends sound and joint angles only while they are asked for.
"""

from __future__ import annotations

from enum import Enum
from typing import Annotated, ClassVar

import msgspec
from msgspec import Meta

from rocky_link import LinkError

PROTOCOL = "rocky-link/1"  # TLS refuses a peer that speaks another
RATE = 16_000  # Hz, of mono 16-bit little-endian sound
FRAME = 320  # samples
FRAME_SECONDS = FRAME / RATE
CARD_FRAMES = 3  # that a sound card holds between taking a frame and playing it
MAX_BYTES = 150_000  # of a message; only a picture comes near

Number = Annotated[float, Meta(ge=-1e6, le=1e6)]  # which also refuses NaN


class Message(msgspec.Struct, frozen=True, tag=True, array_like=True):
    #: A timely message is useless once it is late, so a lost one is not sent again.
    timely: ClassVar[bool] = False


# Opening a connection


class Hello(Message, frozen=True):
    token: bytes


class Unpair(Message, frozen=True):
    token: bytes


class SayCode(Message, frozen=True):
    pass


class CodeExchange(Message, frozen=True):
    """SPAKE2's one message, in either direction."""

    spake2: bytes


class CodeProof(Message, frozen=True):
    proof: bytes


class Paired(Message, frozen=True):
    proof: bytes
    token: bytes


class Accepted(Message, frozen=True):
    pass


class Refusal(Enum):
    """The names cross the wire. An unknown peer is not trusted to word an error."""

    NOT_PAIRED = "not_paired"
    NO_CODE = "no_code"
    WRONG_CODE = "wrong_code"
    LOCKED = "locked"
    NOT_SAVED = "not_saved"

    @property
    def explanation(self) -> str:
        return {
            Refusal.NOT_PAIRED: "the robot is no longer paired with this PC: run `./rocky pair`",
            Refusal.NO_CODE: "the robot has no code waiting: ask him to say one",
            Refusal.WRONG_CODE: "that is not the code that the robot said",
            Refusal.LOCKED: "too many wrong codes: restart the Rocky app on the robot",
            Refusal.NOT_SAVED: "the robot cannot write its pairing down: is its disk full?",
        }[self]


class Refused(Message, frozen=True):
    why: Refusal


class Goodbye(Message, frozen=True):
    """The PC is stopping on purpose."""


class Fault(Message, frozen=True):
    """In place of an answer: the camera has failed, or the link is down."""

    problem: str


# Sound


class Frame(msgspec.Struct, frozen=True, array_like=True):
    number: int
    samples: Annotated[bytes, Meta(min_length=2 * FRAME, max_length=2 * FRAME)]
    previous: Annotated[bytes, Meta(min_length=FRAME, max_length=FRAME)]  # a coarse copy


class Speak(Message, frozen=True):
    """With each frame for the speaker, and five times a second in a silence."""

    timely = True
    stream: int  # chosen anew whenever the numbering starts again
    frame: Frame | None
    sent: int  # the newest frame's number
    flushed: int  # frames up to this one must not be played
    listening: bool


class Direction(msgspec.Struct, frozen=True, array_like=True):
    azimuth: Number  # rad in the head's frame, left positive
    speech: bool


class Heard(Message, frozen=True):
    """Every 20 ms."""

    timely = True
    stream: int
    played: int  # the newest frame that has left the speaker
    frame: Frame | None
    direction: Direction | None
    problem: str = ""  # of the sound card


# Motion


class Target(msgspec.Struct, frozen=True, array_like=True):
    head: Annotated[list[Number], Meta(min_length=16, max_length=16)]  # its matrix, by rows
    antennas: Annotated[list[Number], Meta(min_length=2, max_length=2)]  # rad, right and left
    body_yaw: Number  # rad


class Drive(Message, frozen=True):
    """With each target, and five times a second without one."""

    timely = True
    number: int
    target: Target | None
    stopped: bool  # by the owner, so he stays as he is even if the PC goes


class Order(Enum):
    STOP_MOVES = "stop_moves"  # whatever the daemon is playing
    TAKE_CHARGE = "take_charge"  # end its head tracking and wobbling too
    POWER_ON = "power_on"
    GO_LIMP = "go_limp"
    POWER_OFF = "power_off"


class Command(Message, frozen=True):
    order: Order
    hold: Target | None  # the target that must be in force first, in case its `Drive` was lost


class Joints(Message, frozen=True):
    """Every 20 ms."""

    timely = True
    head: Annotated[list[float], Meta(min_length=7, max_length=7)]  # rad: body yaw, then the neck
    antennas: Annotated[list[float], Meta(min_length=2, max_length=2)]  # rad, right and left
    powered: bool
    age: float  # s since they were measured
    fault: str = ""  # as the daemon reports it
    obeying: bool = True  # false until `STOP_MOVES`, and again once the app has laid him down


# Sight


class Look(Message, frozen=True):
    """Asks for one picture. The camera is closed soon after the last request."""


class Picture(Message, frozen=True):
    jpeg: bytes
    age: float  # s since it was taken
    size: tuple[int, int]  # the width and height, in pixels, for which `matrix` holds
    matrix: Annotated[list[float], Meta(min_length=9, max_length=9)]  # intrinsics, by rows
    distortion: list[float]  # in OpenCV's order


class NoPicture(Message, frozen=True):
    """The camera is open, but has nothing new."""


_Opening = Hello | Unpair | SayCode | CodeExchange | CodeProof | Paired | Accepted | Refused
_Running = Speak | Heard | Drive | Command | Joints | Look | Picture | NoPicture | Fault | Goodbye
_decoder: msgspec.msgpack.Decoder[Message] = msgspec.msgpack.Decoder(_Opening | _Running)
encode = msgspec.msgpack.Encoder().encode


def decode(data: bytes) -> Message:
    try:
        return _decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise LinkError(f"a message is not in the format {PROTOCOL}") from error
