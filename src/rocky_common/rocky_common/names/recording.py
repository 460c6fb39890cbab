"""What a bag needs besides the graph's own traffic, since it holds nothing but topics."""

from audio_common_msgs.msg import AudioDataStamped
from rclpy.duration import Duration
from rclpy.qos import DurabilityPolicy, QoSProfile

from rocky_common.names import DIAGNOSTICS, EVENTS, STATE, Topic
from rocky_interfaces import msg

# Latched just long enough to arrive: a copy of the memory must not outlive a forget.
_BRIEFLY = QoSProfile(
    depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL, lifespan=Duration(seconds=10)
)

NODE_SETTINGS = Topic("rocky/recording/settings", msg.NodeSettings, STATE, DIAGNOSTICS.reader_qos)
STARTING_POINT = Topic("rocky/recording/starting_point", msg.StartingPoint, _BRIEFLY, STATE)
MODEL_REPLIES = Topic("rocky/recording/model_replies", msg.ModelReply, EVENTS)
REQUESTS = Topic("rocky/recording/requests", msg.OwnerRequest, EVENTS)
#: The microphone as audio_io heard it: S16LE mono 16 kHz, unmuted, and with his echo taken out.
HEARD_AUDIO = Topic("rocky/recording/heard_audio", AudioDataStamped, EVENTS)

#: Those that decide what he says. No other name is ever taken from a bag.
CHARACTER_FILES = ("persona.yaml", "vocabulary.yaml", "sight.yaml")
