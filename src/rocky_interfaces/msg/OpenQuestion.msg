# Something that Rocky wants to know, and has not been told.

uint64 id  # never reused
string text
bool asked  # he has asked it, and will not ask it again
