# A timer or a reminder that has yet to be told.

uint64 id
bool is_timer
string text  # a timer's name, or what to remind of; may be empty
string person  # whom it is for; empty if that is not known
float64 due  # seconds since 1970, on the conversation's wall clock
string repeats  # in words, such as "every Monday"; empty if it is told once
