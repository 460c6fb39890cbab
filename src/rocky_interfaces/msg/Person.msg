# A member of the household.

string name
uint32 facts  # current ones that they taught him
float32 voice_seconds  # of speech in their voiceprint; 0 if he does not know their voice
bool teacher  # what is typed or added with no name is theirs
