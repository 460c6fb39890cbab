# Something that he can be asked to do. A node offers one by publishing this, latched, on
# rocky/skills/offers, and serving RunSkill at rocky/skills/run/NAME.

string name  # up to 40 of a-z, 0-9 and _, a letter first
string does  # completes "He can ...", such as "switch the lamp on or off"
string[] examples  # requests, as a person would say them
SkillArgument[] arguments
string topic  # the heading under which it is listed, such as "Time"; may be empty
