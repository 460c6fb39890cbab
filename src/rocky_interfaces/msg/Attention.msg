# Whom he listens to. Published by the listener on each change, and latched.

uint8 ATTENDING=0  # he answers without being called; with listen:=open, whenever he is awake
uint8 WAITING=1    # he answers to his name, or to someone who faces him
uint8 STANDBY=2    # he rests. His name wakes him; with listen:=open, any words do

std_msgs/Header header  # stamp: when it was published, on the publisher's ROS clock
uint8 state
string name  # what to call him; empty with listen:=open, where he needs no calling
bool overhearing  # there is talk that is not for him, so VoiceActivity alone calls for no reaction
