"""The head camera."""

from sensor_msgs.msg import CameraInfo, CompressedImage

from rocky_common.names import NEWEST, SAMPLES, Topic

IMAGE = Topic("rocky/camera/image_raw/compressed", CompressedImage, SAMPLES, NEWEST)
CAMERA_INFO = Topic("rocky/camera/camera_info", CameraInfo, SAMPLES, NEWEST)
