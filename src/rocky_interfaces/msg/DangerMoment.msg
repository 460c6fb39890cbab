# A turn in which Rocky sent someone for help, or refused to help with harm.

uint64 id  # 0 while the memory cannot be written, and the moment is held only by the running node
string kind  # a key of `kinds` in rocky_brain/data/safety/lines.yaml
string heard
string said
string person  # empty if unknown
float64 at  # s since the Unix epoch, by the wall clock
