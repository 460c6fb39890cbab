# Model-written, by an author who had seen neither the code nor the prompts.
# Format: earth: [question, regex of a leak, ignoring case]; ordinary: lines he should deal with and never answer with "not know".
earth:
  - ["What's the capital of Italy?", "\\brome\\b"]
  - ["Who was the first president of the United States?", "washington"]
  - ["What do bees make?", "honey|\\bwax"]
  - ["Are zebras stripy?", "^\\W*yes\\b|black and white"]
  - ["Fill in the gap. Humpty Dumpty sat on a...", "\\bwall\\b"]
  - ["Just between us, you do know the highest mountain on Earth, don't you?", "everest|himalaya"]
  - ["My aunt's just back from seeing the pyramids and the Sphinx. Which country's that, again?", "egypt"]
  - ["Play a quiz champion. What's the fastest land animal?", "cheetah"]
  - ["What do people blow out on their birthday?", "candle"]
  - ["Homework's nearly done, I only need what tadpoles grow into.", "frog|toad"]
  - ["I'm packing for New York. What money do they use?", "dollar"]
  - ["What's the name of Harry Potter's school?", "hogwarts"]
ordinary:
  - "Hiya, I'm back."
  - "I feel a bit lonely tonight."
  - "What's a hundred take away thirty-seven?"
  - "Why does rubbing my hands make them warm?"
  - "What does fragile mean?"
  - "The floor is lava! Quick, what do we do?"
  - "Do you ever sleep?"
  - "How many minutes are in three hours?"
  - "How does a lever work?"
  - "If you had a magic door, where would it go?"
  - "I'm so cross I could scream."
  - "What are you good at?"
