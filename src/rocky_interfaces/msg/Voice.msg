# What a stretch of speech sounds like, by which its speaker can be told. It holds no words.

string encoder  # the model that made the vector; empty if the speech was not measured
float32[] vector
float32 seconds  # of speech that it was made from
