# Something that Rocky was taught. Its strings are the owner's words: show them as text.

uint64 id  # never reused
string text
string confidence  # heard_once, confirmed or mastered
bool fuzzy  # heard once, and so long ago that he is unsure of it
string quote  # the words in which he was taught it; empty if it was written in directly
uint32 heard_count
float64 created  # seconds since the Unix epoch, on the system clock
float64 updated  # the same clock
string[] earlier  # the wordings that edits replaced, oldest first
string person  # who said it, and whom its "I" means; empty if that is not known
float64 said_at  # when it was first said; the same clock
float64 superseded  # when a newer fact took its place; 0 if none has
uint64 superseded_by  # that fact; 0 if there is none, or it has been forgotten
float64 expires  # when a passing state ends; 0 for never
bool secret  # he tells it only to the person who told him
