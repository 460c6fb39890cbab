"""Looking, and taught objects. The pictures themselves are in `camera`."""

from std_srvs.srv import Trigger

from rocky_common.names import STATE, Action, Service, Topic
from rocky_interfaces import action, msg

#: The frame_id of pictures from a camera that does not turn with the head, such as a webcam.
FIXED_CAMERA_FRAME = "fixed_camera_optical"

CAMERA_STATE = Topic("rocky/camera/state", msg.CameraState, STATE)

LOOK = Action("rocky/look", action.Look)
LEARN_OBJECT = Action("rocky/learn_object", action.LearnObject)
NAME_OBJECT = Action("rocky/name_object", action.NameObject)
#: The message is what he would say of his last movement, by his joints and by the camera.
DESCRIBE_MOTION = Service("rocky/describe_motion", Trigger)
