"""The microphone and the speaker."""

from audio_common_msgs.msg import AudioDataStamped, AudioInfo
from std_srvs.srv import SetBool

from rocky_common.names import ANY_STREAM, EVENTS, NEWEST, SAMPLES, STATE, Service, Topic
from rocky_interfaces import msg

MIC_AUDIO = Topic("rocky/mic/audio", AudioDataStamped, EVENTS, ANY_STREAM)
MIC_INFO = Topic("rocky/mic/audio_info", AudioInfo, STATE)
# A latched reader does not match a publisher that is not latched, so audio_io has one of each.
MIC_INFO_UNLATCHED = Topic(MIC_INFO.name, AudioInfo, NEWEST)
SPEAKER_AUDIO = Topic("rocky/speaker/audio", AudioDataStamped, EVENTS)
SPEAKER_VOICE = Topic("rocky/speaker/voice", AudioDataStamped, EVENTS)
SOUND_DIRECTION = Topic("rocky/sound_direction", msg.SoundDirection, SAMPLES, NEWEST)
VOICE_ACTIVITY = Topic("rocky/voice_activity", msg.VoiceActivity, STATE)
PLAYBACK = Topic("rocky/playback", msg.Playback, SAMPLES)

MUTE = Service("rocky/mute", SetBool)
