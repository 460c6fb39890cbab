# How many danger moments there are. Latched, and published again after any change. It holds no words.

uint32 moments
uint32 unsaved  # of those, how many wait for the memory to become writable
float64 newest_at  # s since the Unix epoch, by the wall clock; 0 if there is none
