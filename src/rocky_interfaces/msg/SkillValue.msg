# The value of a SkillArgument. Only the field for its type is set.

string name
string text  # TEXT
float64 number  # INTEGER, NUMBER, and DURATION in seconds
bool flag  # FLAG
