# An argument that a skill takes from a person's words.

uint8 TEXT=0
uint8 INTEGER=1
uint8 NUMBER=2
uint8 FLAG=3  # yes or no
uint8 DURATION=4  # in seconds

string name  # a-z, 0-9 and _
uint8 type
string description  # shown to the language model, and said if he has to ask for it
string[] choices  # TEXT: the only values allowed; empty for any
bool required  # he asks for it if it was not said
