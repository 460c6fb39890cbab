# A request for an emote (to motion), or for a chord or a recorded line (to audio_io).

uint8 EMOTE=0
uint8 CHORD=1
uint8 CLIP=2
uint8 HALT=3  # a person said "stop": end every move, policy, lesson and look; name is empty

std_msgs/Header header  # stamp: when it was published, on the publisher's ROS clock
uint64 turn_id  # dropped if this turn is dead; 0 belongs to no turn and always plays
uint8 kind
string name
