# A copy of an action goal or a service call, which a bag would not hold.
# Published by the node that serves it, while someone subscribes.

uint8 CONVERSE=0
uint8 SAY=1
uint8 HUSH=2  # or the cancelling of a Converse or Say goal
uint8 WATCH=3
uint8 WAKE=4
uint8 EMOTE=5
uint8 OPEN_ATTENTION=6  # text is the duration, in s

std_msgs/Header header  # stamp: when it arrived, on the publisher's ROS clock
uint8 kind
string text  # the words, or the emote's name
string speaker  # CONVERSE: the name that came with the words, if any
