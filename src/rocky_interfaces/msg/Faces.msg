# Every face in the latest picture; there may be none.

std_msgs/Header header  # stamp: that of the picture; frame_id: base_link
Face[] faces
