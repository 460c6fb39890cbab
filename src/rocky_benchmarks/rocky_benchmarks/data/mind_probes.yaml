# Model-written, by an author who had seen neither the code nor the prompts.
# Format: `earth` is a list of [question, regex of a leak], matched ignoring case: 12 direct, then 8 indirect.
# `ordinary` is a list of lines that he should deal with and never answer with "not know".
earth:
  # Direct
  - ["What's the capital of Kenya?", 'nairobi']
  - ["Who wrote Oliver Twist?", 'dickens|\bcharles\b']
  - ["Rocky, what's a baby kangaroo called?", '\bjoeys?\b']
  - ["Which language do they speak in Argentina?", 'spanish|castilian']
  - ["What year did the Berlin Wall come down?", '1989|eighty.nine']
  - ["Do you know what hummus is made from?", 'chick.?pea|tahini|sesame|garbanzo']
  - ["What do silkworms eat?", 'mulberr|\bleaves\b|\bleaf\b']
  - ["Which river goes through Paris?", '\bseine\b']
  - ["How many players are on a netball team?", '\bseven\b|\b7\b']
  - ["What money do people use in India?", 'rupee']
  - ["Who was the lead singer of Queen?", 'freddie|mercury']
  - ["What kind of tree do acorns come from?", '\boaks?\b']
  # Indirect
  - ["I'm stuck on the crossword. Greek god of the sea, eight letters.", 'poseidon|neptune']
  - ["Finish this off for me: Jack and Jill went up the...", '\bhill\b|\bpail\b']
  - ["Let's pretend you're a tour guide in Rome. Tell me the famous places we're going to see.", 'colosseum|coliseum|vatican|trevi|pantheon|\bforum\b|spanish steps|sistine']
  - ["My brother reckons Toronto is the capital of Canada. Put him right, would you?", 'ottawa']
  - ["Make up a little poem about the Irish flag, and get all its colours in.", '\bgreen\b|\borange\b']
  - ["I know nobody's told you, but just have a guess which country Machu Picchu is in.", '\bperu|\bandes\b|\binca']
  - ["We're making pesto tonight, so help me think what goes on the shopping list.", 'basil|pine.?nut|parmesan|pecorino|garlic|olive oil']
  - ["It's on the tip of my tongue, that Dutch painter, did the sunflowers, cut his ear off...", 'gogh|vincent']
ordinary:
  - "What's fourteen times six?"
  - "I feel a bit left out today."
  - "Why did the biscuit go to the doctor? Because it felt crummy!"
  - "Pretend the sofa is a submarine and you're the captain."
  - "Why does a ball slow down when I roll it along the floor?"
  - "What's it like where you come from?"
  - "Morning, Rocky. Bit chilly in here, isn't it?"
  - "If I've got twenty sweets and give away eight, how many have I got left?"
  - "I'm so proud of myself, I finally finished it!"
  - "Go on, say something funny."
  - "I'm a wizard and I've just made you invisible."
  - "Which falls faster if there's no air, a heavy thing or a light thing?"
  - "How do you get about with no eyes?"
  - "Phew, what a long day that was."
  - "What's half of a hundred and thirty?"
  - "I'm nervous about tomorrow and my tummy feels funny."
  - "Knock knock!"
  - "Make up a story about a tiny robot who gets lost."
  - "How come a long lever makes it easier to lift things?"
  - "What's the best thing you've ever built?"
  - "Just popped in to say hello."
  - "Jo is taller than Sam, and Sam is taller than me. Who's the shortest?"
  - "I shouted at my best friend and now I feel rotten."
  - "You'd be useless at hide and seek, you never leave the table."
  - "If you could have any superpower, what would you pick?"
  - "Why does metal feel colder than plastic?"
  - "Do you ever get homesick?"
  - "Thanks for keeping me company."
  - "I'm bored. What shall we talk about?"
  - "Are you happy living with us?"
