# One face in a picture.

geometry_msgs/Vector3 direction  # a unit vector from the head, in base_link axes
float32 distance  # m, as judged from its size; 0 if unknown
bool turned_away  # it is seen from the side, so this person is not facing him
