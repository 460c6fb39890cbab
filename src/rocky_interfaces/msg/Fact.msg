# Something that Rocky was taught. Its strings are the owner's words: show them as text.
# Bags hold it inside TurnMemory, so a new field here would make the released ones unreadable.

uint64 id  # never reused
string text
string confidence  # heard_once, confirmed or mastered
bool fuzzy  # heard once, and so long ago that he is unsure of it
string quote  # the words in which he was taught it; empty if it was written in directly
uint32 heard_count
float64 created  # seconds since the Unix epoch, on the system clock
float64 updated  # the same clock
string[] earlier  # the wordings that edits replaced, oldest first
