# Where the time went between the end of the person's speech and the start of the reply.
# Seconds, each from the end of the stage before. A stage that did not happen is 0.

float32 end_of_speech  # the last voiced sample, until recognition began
float32 transcript     # until the words were known, or the typed text arrived
float32 first_token    # until the language model began its reply
float32 first_clause   # until there was enough of it to speak
float32 first_audio    # until that had been synthesised and began to leave the speaker
float32 total          # their sum
