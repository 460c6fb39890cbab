# What the listener makes of the speech so far.

uint8 PARTIAL=0  # the person is still speaking; text holds the words that are unlikely to change
uint8 DRAFT=1    # the person has paused and may have finished
uint8 FINAL=2    # the person has finished
uint8 NOTHING=3  # it was a noise, an "mm-hm" while Rocky spoke, or not for him; text is empty
uint8 FAILED=4   # recognition failed; the listener's diagnostics say why
uint8 ENDING=5   # it sounds finished, and the words are not known yet
uint8 BUSY=6     # recognition is taking long, and has not failed

std_msgs/Header header  # stamp: when it was published, on the publisher's ROS clock
uint32 burst  # the last VoiceActivity.burst that this covers
uint8 status
string text
float32 age  # s from the last voiced sample to this message; a duration, so clocks need not agree
float32 end_of_speech  # s from the last voiced sample until recognition began
float32 transcript  # s that recognition took
float32 duration  # DRAFT and FINAL: s from the first voiced sample to the last
Voice voice  # DRAFT and FINAL: what the speaker sounds like, by which the mind tells who it is
bool unsure  # DRAFT and FINAL: the words are too doubtful to act on or to keep, so he asks again
