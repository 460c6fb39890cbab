"""Motion and the body."""

from sensor_msgs.msg import JointState
from std_msgs.msg import String
from tf2_msgs.msg import TFMessage

from rocky_common.names import NEWEST, SAMPLES, STATE, Action, Topic
from rocky_interfaces import action, msg

JOINT_COMMANDS = Topic("/rocky/joint_commands", msg.JointCommand, SAMPLES, NEWEST)
JOINT_STATES = Topic("/joint_states", JointState, SAMPLES)
TF = Topic("/tf", TFMessage, SAMPLES)
TF_STATIC = Topic("/tf_static", TFMessage, STATE)
ROBOT_DESCRIPTION = Topic("/robot_description", String, STATE)

EMOTE = Action("/rocky/emote", action.PlayEmote)
