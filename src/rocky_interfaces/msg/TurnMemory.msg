# What one turn took from memory and gave to it. Published when the turn ends, and again
# once he has thought its words over.

std_msgs/Header header  # stamp: when it was published, on the publisher's ROS clock
uint64 turn_id
Fact[] recalled  # shown to the model, best first
Fact[] stored  # learned from its words or confirmed by them, as they now stand
bool held_back  # the naivety guard kept part of the reply from being spoken
