# Synthesised speech on its way to the mixer, in the order in which it is to be played.

std_msgs/Header header  # stamp: when it was published, on the publisher's ROS clock
uint64 turn_id
uint32 clause  # Clause.index
uint32 clause_samples  # the length of the whole clause, which may span several chunks
int16[] samples  # mono, 16 kHz
bool last  # the reply has no more audio
