# A persona file that the owner can choose. Its strings may be the owner's words: show them as text.

string name
string prompt  # who he is, as the language model is told it; {name} stands for his name
string text  # the whole file, as YAML
bool shipped  # it comes with Rocky, and the owner has not edited it
bool in_use
