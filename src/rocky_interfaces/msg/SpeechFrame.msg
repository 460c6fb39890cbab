# Microphone audio from just before a person speaks until shortly after. The open microphone
# never leaves audio_io.

std_msgs/Header header  # stamp: when it was published, on the publisher's ROS clock
uint32 burst  # as in VoiceActivity
int16[] samples  # mono, 16 kHz; continues the previous frame, but for silence after a settled burst
float32 silence  # s of audio since the last voiced sample; 0 while the person speaks
bool over_rocky  # the burst began while Rocky was speaking
bool last  # nothing more follows until the person speaks again
