# Whether Rocky may use pictures. Published by camera on each change, and latched.

bool enabled  # false: nothing is captured, and pictures that others publish are not read
string backend  # where pictures come from: reachy, webcam, topics, mujoco, gazebo or none
