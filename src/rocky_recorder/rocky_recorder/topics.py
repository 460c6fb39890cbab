"""Which topics a bag holds."""

from __future__ import annotations

from dataclasses import replace

from rclpy.qos import QoSProfile

from rocky_common.names import DIAGNOSTICS, Topic, body, camera, memory, recording, sound, turn
from rocky_common.names.attention import ATTENTION

PICTURES = (camera.IMAGE, camera.CAMERA_INFO)
#: What a replay publishes again.
INPUTS = (recording.HEARD_AUDIO, sound.SOUND_DIRECTION, *PICTURES)
#: What a replay is judged by.
BEHAVIOUR = (
    sound.VOICE_ACTIVITY,
    turn.TURN_STATE,
    turn.CLAUSES,
    turn.CUES,
    sound.PLAYBACK,
    turn.TURN_RECORD,
    memory.TURN_MEMORY,
    body.GAZE,
    body.JOINT_COMMANDS,
    recording.REQUESTS,
)
# The starting point comes last: he is ready once it has a subscriber.
_CONTEXT = (DIAGNOSTICS, recording.NODE_SETTINGS, recording.MODEL_REPLIES, recording.STARTING_POINT)
_MICROPHONE = (sound.MIC_AUDIO, sound.MIC_INFO)
_FOR_PEOPLE = (
    ATTENTION,
    turn.UTTERANCE,
    turn.SYNTHESIS_FAILURES,
    sound.SPEAKER_AUDIO,
    body.JOINT_STATES,
)

CHECKED = (*INPUTS, *BEHAVIOUR, *_CONTEXT)
RECORDED = (*_MICROPHONE, *_FOR_PEOPLE, *CHECKED)


def patient(topic: Topic) -> Topic:
    """The topic for a reader that must miss nothing, however late it comes to look."""
    # Inputs come from outsiders, so theirs is the reliability that matches any publisher.
    reliable_as = (topic.reader_qos if topic in (*INPUTS, *_MICROPHONE) else None) or topic.qos
    depth = 100 if topic is camera.IMAGE else 2000
    qos = QoSProfile(
        depth=depth, reliability=reliable_as.reliability, durability=topic.qos.durability
    )
    return replace(topic, reader_qos=qos)
