# How much Rocky knows. Latched, and published again after any change, whichever process made it.

uint64 revision  # grows with every change: list again when it differs
uint32 facts  # current ones: neither superseded nor expired
uint32 confirmed  # of those facts
uint32 mastered  # of those facts
uint32 open_questions
uint32 objects
uint32 moves
string stage  # the name of his growth stage
uint32 next_stage_at  # the number of facts at which the next stage begins; 0 in the last
uint32 unsettled  # utterances and written facts that he has yet to think over
uint64 erasures  # grows with every forget: drop any copy of what was said when it differs
