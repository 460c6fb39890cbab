"""Motion and the body."""

from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import JointState
from std_msgs.msg import String
from std_srvs.srv import SetBool
from tf2_msgs.msg import TFMessage
from trajectory_msgs.msg import JointTrajectory
from visualization_msgs.msg import MarkerArray

from rocky_common.names import NEWEST, SAMPLES, STATE, Action, Service, Topic
from rocky_interfaces import action, msg, srv

# In a namespace, each frame id has a prefix: see Endpoints.frame and Endpoints.local_frame.
BASE_FRAME = "base_link"  # on the desk, under the body; x forward, y left, z up
HEAD_FRAME = "head"  # the same axes when neutral, 0.177 m higher
CAMERA_FRAME = "camera_optical"  # z forward, x right, y down

JOINT_COMMANDS = Topic("rocky/joint_commands", msg.JointCommand, SAMPLES, NEWEST)
BODY_STATE = Topic("rocky/body_state", msg.BodyState, SAMPLES)
JOINT_STATES = Topic("joint_states", JointState, SAMPLES)
TF = Topic("tf", TFMessage, SAMPLES)
TF_STATIC = Topic("tf_static", TFMessage, STATE)
ROBOT_DESCRIPTION = Topic("robot_description", String, STATE)
CLOCK = Topic("clock", Clock, SAMPLES)  # with body:=gazebo

GAZE = Topic("rocky/gaze", msg.Gaze, SAMPLES)
FACES = Topic("rocky/faces", msg.Faces, SAMPLES, NEWEST)
MARKERS = Topic("rocky/markers", MarkerArray, SAMPLES)
EMOTE_NAMES = Topic("rocky/emote_names", msg.EmoteNames, STATE)

#: A policy's future poses. The stamp is that of the joint state which they answer.
CHUNKS = Topic("rocky/policy/chunks", JointTrajectory, SAMPLES)
INSTRUCTION = Topic("rocky/policy/instruction", String, STATE)  # the task, in words

EMOTE = Action("rocky/emote", action.PlayEmote)
START_MOVE = Service("rocky/start_move", srv.StartMove)
RECORD_MOVE = Action("rocky/record_move", action.RecordMove)
STOP = Service("rocky/stop", SetBool)  # true holds him still, false releases him
