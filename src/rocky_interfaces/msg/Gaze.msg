# Where to look. A request beats a fresh face, which beats the direction of a voice.

uint8 FACE=0     # a face was seen there; it stays fresh for a moment
uint8 REQUEST=1  # look there for `hold`, whatever is seen or heard; a zero hold ends a request

std_msgs/Header header  # stamp: when it was published, on the publisher's ROS clock; frame_id: base_link
uint8 source
geometry_msgs/Vector3 direction  # from the head, in base_link axes, of any length
builtin_interfaces/Duration age  # FACE: how old the picture was; a duration, since clocks may differ
builtin_interfaces/Duration hold  # REQUEST: for how long, at most a minute
