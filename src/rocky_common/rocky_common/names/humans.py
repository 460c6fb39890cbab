"""The people around him, as ROS4HRI (REP-155) lays down. `{}` in a name stands for an id."""

from dataclasses import replace

from hri_msgs.msg import IdsList, IdsMatch, LiveSpeech, NormalizedRegionOfInterest2D
from sensor_msgs.msg import Image
from std_msgs.msg import Bool, Float32, String

from rocky_common.names import SAMPLES, STATE, Topic

#: The voice of whoever is not recognised, and of all words until the speaker has finished.
ANONYMOUS_VOICE = "anonymous_speaker"

FACES = Topic("humans/faces/tracked", IdsList, STATE)
FACE_REGION = Topic("humans/faces/{}/roi", NormalizedRegionOfInterest2D, SAMPLES)
FACE_PICTURE = Topic("humans/faces/{}/cropped", Image, SAMPLES)

VOICES = Topic("humans/voices/tracked", IdsList, STATE)
IS_SPEAKING = Topic("humans/voices/{}/is_speaking", Bool, SAMPLES)
SPEECH = Topic("humans/voices/{}/speech", LiveSpeech, SAMPLES)

KNOWN_PERSONS = Topic("humans/persons/known", IdsList, STATE)
TRACKED_PERSONS = Topic("humans/persons/tracked", IdsList, STATE)
IS_ANONYMOUS = Topic("humans/persons/{}/anonymous", Bool, STATE)
NAME = Topic("humans/persons/{}/name", String, STATE)
FACE_ID = Topic("humans/persons/{}/face_id", String, STATE)
VOICE_ID = Topic("humans/persons/{}/voice_id", String, STATE)
LOCATION_CONFIDENCE = Topic("humans/persons/{}/location_confidence", Float32, STATE)
MATCHES = Topic("humans/candidate_matches", IdsMatch, SAMPLES)


def of(topic: Topic, identifier: str) -> Topic:
    return replace(topic, name=topic.name.format(identifier))


def anonymous_person(face_or_voice: str) -> str:
    return f"anonymous_person_{face_or_voice}"
