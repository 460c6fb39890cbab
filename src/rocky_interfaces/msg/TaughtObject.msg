# A thing that Rocky was shown, and how it looked from several sides.

uint64 id  # never reused
string name
string model  # the image model that made the vectors; those of another model do not compare
uint32 views  # how many vectors he holds
float32[] vectors  # `views` vectors of equal length, end to end; empty unless asked for
float64 created  # seconds since the Unix epoch, on the system clock
